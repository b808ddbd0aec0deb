// Runs the suite in desktop VS Code, or in code-server if LOADOUT_CODE_SERVER is set. An argument picks tests by title.
import { join } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { createSandbox, projectRoot } from './sandbox.mjs';

const suite = join(projectRoot, 'out/editor-suite.js');
await build({
  entryPoints: [join(projectRoot, 'test/editor/suite/index.ts')],
  outfile: suite,
  bundle: true,
  platform: 'node',
  external: ['vscode', 'mocha'],
});

// An extension cannot be put back to sleep, so what must not wake it has a window of its own.
for (const kind of ['example', 'unrelated']) {
  const sandbox = createSandbox();
  try {
    const workspace = kind === 'example' ? sandbox.copyExample() : sandbox.emptyFolder();
    sandbox.setUpUser(workspace);
    await runTests({
      vscodeExecutablePath: process.env.LOADOUT_CODE_SERVER && join(projectRoot, 'test/editor/code-server-shim.mjs'),
      extensionDevelopmentPath: projectRoot,
      extensionTestsPath: suite,
      extensionTestsEnv: { ...sandbox.env, LOADOUT_TEST_WORKSPACE: kind, LOADOUT_TEST_GREP: process.argv[2] },
      launchArgs: [workspace, ...sandbox.profileArgs],
    });
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  } finally {
    sandbox.remove();
  }
}
