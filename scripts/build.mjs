import { build } from 'esbuild';
import { writeNotices } from './notices.mjs';

const debug = process.argv.includes('--debug');

const { metafile } = await build({
  entryPoints: {
    extension: 'client/src/extension.ts',
    server: 'server/src/lsp/main.ts',
    cli: 'server/src/cli/main.ts',
  },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // jsonc-parser's CommonJS build loads its parts in a way that cannot be bundled.
  mainFields: ['module', 'main'],
  external: ['vscode'],
  minify: !debug,
  sourcemap: debug,
  logLevel: 'warning',
  metafile: true,
});

writeNotices(metafile, 'dist/THIRD-PARTY-NOTICES.txt');
