// Bundles the recorder, and the programs that it runs inside the sandbox, and starts it.
import { build } from 'esbuild';

const folder = 'test/conformance/recorder';
const common = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  logLevel: 'warning',
};

await build({ ...common, entryPoints: [`${folder}/main.ts`], outfile: 'out/recorder/main.cjs', format: 'cjs' });
await build({
  ...common,
  entryPoints: ['claude-requests', 'claude-models', 'codex-requests', 'codex-inspect', 'codex-config'].map(
    (name) => `${folder}/sandboxed/${name}.ts`,
  ),
  outdir: 'out/recorder/sandboxed',
  outExtension: { '.js': '.mjs' },
  format: 'esm',
});
await import('../../../out/recorder/main.cjs');
