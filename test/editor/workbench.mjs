// Drives the packaged extension in code-server as a user would, with keyboard and mouse.
import { join } from 'node:path';
import { installExtension, startCodeServer } from './code-server.mjs';
import { createSandbox, projectRoot } from './sandbox.mjs';

export const THEMES = {
  dark: 'Dark Modern',
  light: 'Light Modern',
  'high-contrast': 'Default High Contrast',
};

/** Without `folder`, a copy of the example is opened. */
export async function openWorkbench({ folder, file, theme, restricted, width = 1440, height = 860 }) {
  const sandbox = createSandbox({
    'workbench.colorTheme': THEMES[theme],
    'security.workspace.trust.startupPrompt': 'never',
  });
  const root = folder ?? sandbox.copyExample();
  sandbox.setUpUser(root);
  installExtension(join(projectRoot, 'agent-loadout.vsix'), sandbox.profileArgs, sandbox.env);
  const editor = await startCodeServer(
    [...sandbox.profileArgs, ...(restricted ? [] : ['--disable-workspace-trust'])],
    sandbox.env,
  );
  const page = await editor.browser.newPage({ viewport: { width, height } });
  page.setDefaultTimeout(120_000);
  await page.goto(editor.url(root, file ? { openFile: join(root, file) } : {}));
  // A bare Linux has only DejaVu Sans, which is much wider than any desktop's own font.
  await page.addStyleTag({ content: '.monaco-workbench { font-family: Arial, sans-serif !important }' });
  await page.locator('.activitybar [aria-label^="Agent Loadout"]').first().waitFor();

  return {
    page,
    root,
    async runCommand(title) {
      await page.keyboard.press('F1');
      await page.locator('.quick-input-box input').fill(`>${title}`);
      await page.locator('.quick-input-list .monaco-list-row', { hasText: title }).first().click();
    },
    async showViews(sideBarWidth) {
      await page.locator('.activitybar a[aria-label^="Agent Loadout"]').click();
      await page.locator('.sidebar .customview-tree .monaco-list-row').first().waitFor();
      const { x, y, width } = await page.locator('.part.sidebar').boundingBox();
      await page.mouse.move(x + width, y + 300);
      await page.mouse.down();
      await page.mouse.move(x + sideBarWidth, y + 300, { steps: 3 });
      await page.mouse.up();
    },
    /** Waits until two pictures in a row are the same. */
    async screenshot(path) {
      let previous;
      for (let tries = 0; tries < 20; tries++) {
        const picture = await page.screenshot({ path, animations: 'disabled', style: '.cursor { display: none }' });
        if (previous?.equals(picture)) return;
        previous = picture;
      }
    },
    async close() {
      await editor.stop();
      sandbox.remove();
    },
  };
}
