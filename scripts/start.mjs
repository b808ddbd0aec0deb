// A tour of the example: first in the terminal, then in VS Code if there is one.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

const example = resolve('examples');
const sourceFile = 'apps/web/src/checkout.ts';

console.log('A tour of examples/, a small shop with five deliberate mistakes. examples/README.md has things to try.');

for (const args of [['instructions', sourceFile], ['skills'], ['check']]) {
  console.log(`\n$ loadout ${args.join(' ')}\n`);
  const { status } = spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], { cwd: example, stdio: 'inherit' });
  // `check` exits with 1 for the example's deliberate mistakes.
  if (status !== 0 && !(args[0] === 'check' && status === 1)) process.exit(status ?? 1);
}

// A development window runs the extension without installing it. On Windows, `code` is a batch file and needs a shell.
const shell = process.platform === 'win32';
const args = [`--extensionDevelopmentPath=${resolve('.')}`, example, resolve(example, sourceFile)];
const { status } = spawnSync('code', shell ? args.map((arg) => `"${arg}"`) : args, { shell, stdio: 'ignore' });

console.log(
  status === 0
    ? '\nThe example is opening in VS Code. Click the Agent Loadout icon in the activity bar.'
    : '\nVS Code was not opened: `code` is not on PATH, or did not start.',
);
console.log('To install the extension: code --install-extension agent-loadout.vsix');
