// Photographs the packaged extension. See docs/editor.md.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { openWorkbench, THEMES } from './workbench.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    folder: { type: 'string' },
    file: { type: 'string' },
    theme: { type: 'string', default: 'dark' },
    command: { type: 'string', multiple: true, default: [] },
    'wait-for': { type: 'string', multiple: true, default: [] },
  },
});
if (positionals.length !== 1 || !Object.hasOwn(THEMES, values.theme)) {
  const themes = Object.keys(THEMES).join('|');
  console.error(
    `usage: screenshot.mjs OUT.png [--folder DIR] [--file PATH] [--theme ${themes}] [--command TITLE]... [--wait-for TEXT]...`,
  );
  process.exit(2);
}

const workbench = await openWorkbench({ ...values, folder: values.folder && resolve(values.folder) });
try {
  await workbench.showViews(440);
  for (const title of values.command) await workbench.runCommand(title);
  for (const text of values['wait-for']) await workbench.page.getByText(text).first().waitFor();
  await workbench.page.mouse.move(0, 0);
  await workbench.screenshot(positionals[0]);
} finally {
  await workbench.close();
}
