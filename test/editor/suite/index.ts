import Mocha from 'mocha';
import { resetEditor } from './editor';

/** VS Code calls this in the extension host. */
export async function run() {
  const mocha = new Mocha({
    color: false,
    timeout: 300_000,
    slow: Infinity,
    grep: process.env.LOADOUT_TEST_GREP,
    rootHooks: { afterEach: resetEditor },
  });
  // The tests are bundled, so Mocha has no files to load. This gives them `describe` and `it`.
  mocha.suite.emit('pre-require', globalThis, '', mocha);
  if (process.env.LOADOUT_TEST_WORKSPACE === 'unrelated') await import('./unrelated.test');
  else await importExampleTests();

  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} editor tests failed.`);
}

async function importExampleTests() {
  await import('./activation.test');
  await import('./findings.test');
  await import('./instructions.test');
  await import('./skills.test');
  await import('./setup.test');
  await import('./authoring.test');
  await import('./templates.test');
  await import('./workspace.test');
  await import('./recovery.test');
}
