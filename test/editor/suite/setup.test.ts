import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { eventually, open, row, run, visibleReport } from './editor';

describe('setup', () => {
  it('lists what is active, and greys what is dropped', async () => {
    await open('apps/api/src/orders.ts');
    await run('loadout.setup.focus');
    await eventually(() => {
      assert.equal(row('setup', 'Claude Code', 'Subagents', 'code-reviewer').tone, undefined);
      assert.equal(row('setup', 'Claude Code', 'Subagents', /migration-checker/).tone, 'inactive');
      assert.equal(row('setup', 'Codex', 'MCP servers', 'issues').action?.kind, 'open');
    });
  });

  it('follows the profile that is picked', async () => {
    const profile = join(homedir(), '.codex/review.config.toml');
    const pickUntilShown = (moves: number, shown: RegExp) =>
      eventually(async () => {
        const picking = run('loadout.pickProfile');
        await setTimeout(300);
        for (let move = 0; move < moves; move++) await run('workbench.action.quickOpenSelectNext');
        await run('workbench.action.acceptSelectedQuickOpenItem');
        await Promise.race([picking, setTimeout(1000)]);
        assert.match(row('setup', 'Codex', /^Started in/).description ?? '', shown);
      });
    await run('loadout.setup.focus');
    writeFileSync(profile, 'model_verbosity = "low"\n');
    try {
      await pickUntilShown(1, /profile review/);
      await eventually(() => row('setup', 'Codex', 'Settings', 'model_verbosity'));
    } finally {
      await pickUntilShown(0, /^(?!.*profile)/);
      rmSync(profile);
    }
  });

  it('explains a command with the deciding rule and the hook that fires', async () => {
    await open('apps/api/src/orders.ts');
    await run('loadout.explain', { kind: 'command', command: 'pnpm test && git push --force origin' });
    const text = (await eventually(() => visibleReport(/Tool Call/))).getText();
    assert.match(text, /den(y|ie[sd])[^]*Bash\(git push --force \*\)[^]*prefer-pnpm\.mjs/i);
  });

  it('compares the agents in a report and in the diff editor', async () => {
    await open('apps/web/src/checkout.ts');
    await run('loadout.compare');
    assert.match((await eventually(() => visibleReport(/Comparison/))).getText(), /debug-checkout/);

    const diff = await eventually(() => {
      const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
      const tab = tabs.find(({ input }) => input instanceof vscode.TabInputTextDiff);
      assert.equal(tab?.isActive, false);
      return tab.input as vscode.TabInputTextDiff;
    });
    const claude = (await vscode.workspace.openTextDocument(diff.original)).getText();
    const codex = (await vscode.workspace.openTextDocument(diff.modified)).getText();
    assert.match(claude, /Money is an integer[^]*design tokens/);
    assert.match(codex, /Money is an integer/);
    assert.doesNotMatch(codex, /design tokens/);
  });
});
