import { chmodSync, copyFileSync } from 'node:fs';
import { build } from 'esbuild';
import { writeBytecode } from './bytecode.mjs';
import { writeNotices } from './notices.mjs';

const debug = process.argv.includes('--debug');

// `loadout lsp` starts the server's own bundle, so that the other commands need not load it.
const serverBundle = {
  name: 'server-bundle',
  setup: (bundler) => bundler.onResolve({ filter: /\/lsp\/main$/ }, () => ({ path: './server.js', external: true })),
};

const { metafile } = await build({
  entryPoints: {
    extension: 'client/src/extension.ts',
    'language-client': 'client/src/language-client.ts',
    server: 'server/src/lsp/main.ts',
    commands: 'server/src/cli/main.ts',
  },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // jsonc-parser's CommonJS build loads its parts in a way that cannot be bundled.
  mainFields: ['module', 'main'],
  external: ['vscode', './language-client'],
  supported: {
    // VS Code hands out its API through `require` alone.
    'dynamic-import': false,
    // Node 20 gives each result of `{ ...a, b }` a hidden class of its own, which slows all code that reads it.
    'object-rest-spread': false,
    // As a literal, /\p{RGI_Emoji}/v is built whenever its bundle is parsed.
    'regexp-set-notation': false,
  },
  plugins: [serverBundle],
  minify: !debug,
  sourcemap: debug,
  logLevel: 'warning',
  metafile: true,
});

writeNotices(metafile, 'dist/THIRD-PARTY-NOTICES.txt');

writeBytecode('dist/commands.js', 'dist/commands.bytecode');
copyFileSync('scripts/launcher.cjs', 'dist/cli.js');
chmodSync('dist/cli.js', 0o755);

// rregex reads this from the folder of whichever bundle it is in.
copyFileSync(new URL('lib/rregex.wasm', import.meta.resolve('rregex/package.json')), 'dist/rregex.wasm');
