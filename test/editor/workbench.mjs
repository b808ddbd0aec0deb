// Drives the packaged extension in code-server as a user would, with keyboard and mouse.
import { basename, join } from 'node:path';
import { installExtension, startCodeServer } from './code-server.mjs';
import { createSandbox, projectRoot } from './sandbox.mjs';

export const THEMES = {
  dark: 'Dark Modern',
  light: 'Light Modern',
  'high-contrast': 'Default High Contrast',
};

const SIDE_BAR_WIDTH = 440;

/** Without `folder`, a copy of the example is opened. */
export async function openWorkbench({ folder, theme, restricted }) {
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
  const page = await editor.browser.newPage({ viewport: { width: 1600, height: 940 } });
  page.setDefaultTimeout(120_000);
  await page.goto(editor.url(root, {}));
  // A bare Linux has only DejaVu Sans, which is much wider than any desktop's own font.
  await page.addStyleTag({ content: '.monaco-workbench { font-family: Arial, sans-serif !important }' });
  // The workbench adds this last, when it is idle.
  await page.locator('[id="status.problems"]').waitFor();

  return {
    page,
    root,
    async runCommand(title) {
      await page.keyboard.press('F1');
      await page.locator('.quick-input-box input').fill(`>${title}`);
      await page.locator('.quick-input-list .monaco-list-row', { hasText: title }).first().click();
    },
    /** `path` may end in `:LINE:COLUMN`. */
    async openFile(path) {
      const name = basename(path).split(':')[0];
      await page.keyboard.press('F1');
      await page.locator('.quick-input-box input').fill(join(root, path));
      await page.locator('.quick-input-list .monaco-list-row', { hasText: name }).first().click();
      await page.locator(`.monaco-editor.focused[data-uri$="/${name}"]`).waitFor();
    },
    async showViews() {
      await page.locator('.activitybar a[aria-label^="Agent Loadout"]').click();
      await page.locator('.sidebar .customview-tree .monaco-list-row').first().waitFor();
      const { x, y, width } = await page.locator('.part.sidebar').boundingBox();
      await page.mouse.move(x + width, y + 300);
      await page.mouse.down();
      await page.mouse.move(x + SIDE_BAR_WIDTH, y + 300, { steps: 3 });
      await page.mouse.up();
    },
    /** Waits until two pictures, half a second apart, are the same. */
    async screenshot(path) {
      // Syntax colours arrive late on a busy machine, and never for plain text.
      const uncoloured = page.locator(
        '.editor-instance .view-lines:has(.view-line):not(:has(span[class^=mtk]:not(.mtk1)))',
      );
      await uncoloured
        .first()
        .waitFor({ state: 'detached', timeout: 30_000 })
        .catch(() => undefined);
      let previous;
      for (let tries = 0; tries < 20; tries++) {
        const picture = await page.screenshot({ path, animations: 'disabled', style: '.cursor { display: none }' });
        if (previous?.equals(picture)) return;
        previous = picture;
        await page.waitForTimeout(500);
      }
    },
    async close() {
      await editor.stop();
      sandbox.remove();
    },
  };
}
