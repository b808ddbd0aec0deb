#!/usr/bin/env node
// Stands in for the VS Code executable: takes the arguments of @vscode/test-electron and runs the tests in code-server.
import { parseArgs } from 'node:util';
import { startCodeServer } from './code-server.mjs';

const GIVE_UP_AFTER_MS = 20 * 60_000;

const { values, positionals } = parseArgs({ strict: false });
const { extensionDevelopmentPath, extensionTestsPath } = values;
const editor = await startCodeServer([
  `--user-data-dir=${values['user-data-dir']}`,
  `--extensions-dir=${values['extensions-dir']}`,
  '--disable-workspace-trust',
]);

let finish;
const finished = new Promise((resolve) => (finish = resolve));
// A workbench that cannot load the tests says nothing.
setTimeout(() => finish(124), GIVE_UP_AFTER_MS);

const page = await editor.browser.newPage();
page.on('crash', () => finish(1));
await page.exposeFunction('codeAutomationLog', (level, args) => {
  // Mocha indents its lines. The rest is the workbench's own chatter.
  if (level === 'error' || /^(\s|$)/.test(String(args[0] ?? ''))) console.log(...args);
});
await page.exposeFunction('codeAutomationExit', finish);
await page.goto(editor.url(positionals[0], { extensionDevelopmentPath, extensionTestsPath }), { timeout: 0 });

const code = await finished;
await editor.stop();
process.exit(code);
