// Photographs the packaged extension after some steps, which run in the order given. See CONTRIBUTING.md.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { openWorkbench, THEMES } from './workbench.mjs';

const STEPS = {
  open: (workbench, file) => workbench.openFile(file),
  command: (workbench, title) => workbench.runCommand(title),
  type: ({ page }, text) => page.keyboard.insertText(text),
  press: ({ page }, key) => page.keyboard.press(key),
  click: ({ page }, text) => page.getByText(text, { exact: true }).first().click(),
  'wait-for': ({ page }, text) => page.getByText(text).first().waitFor(),
};

const { values, positionals, tokens } = parseArgs({
  allowPositionals: true,
  tokens: true,
  options: {
    folder: { type: 'string' },
    theme: { type: 'string', default: 'dark' },
    restricted: { type: 'boolean' },
    ...Object.fromEntries(Object.keys(STEPS).map((name) => [name, { type: 'string', multiple: true }])),
  },
});
if (positionals.length !== 1 || !Object.hasOwn(THEMES, values.theme)) {
  const [themes, steps] = [THEMES, STEPS].map((table) => Object.keys(table).join('|'));
  console.error(
    `usage: screenshot.mjs OUT.png [--folder DIR] [--theme ${themes}] [--restricted] [--(${steps}) TEXT]...`,
  );
  process.exit(2);
}

const workbench = await openWorkbench({ ...values, folder: values.folder && resolve(values.folder) });
try {
  await workbench.showViews();
  for (const { name, value } of tokens) await STEPS[name]?.(workbench, value);
  await workbench.page.mouse.move(0, 0);
  await workbench.screenshot(positionals[0]);
} finally {
  await workbench.close();
}
