import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { eventually, loadout } from './editor';

describe('activation', () => {
  it('wakes up by itself in a workspace with agent files', async () => {
    await eventually(loadout);
  });

  it("takes the agents' files away from VS Code's own validator, but not those in .github", async () => {
    const languageOf = async (path: string) => {
      const fsPath = join(homedir(), 'languages', path);
      mkdirSync(dirname(fsPath), { recursive: true });
      writeFileSync(fsPath, '');
      return (await vscode.workspace.openTextDocument(fsPath)).languageId;
    };
    try {
      for (const path of [
        '.claude/skills/a/SKILL.md',
        '.claude/agents/a.md',
        '.claude/rules/deep/a.md',
        '.agents/skills/a/SKILL.md',
        '.codex/skills/a/SKILL.md',
        'plugin/skills/a/SKILL.md',
        'plugins/one/skills/a/SKILL.md',
        '.dotfiles/plugin/skills/a/SKILL.md',
      ]) {
        assert.equal(await languageOf(path), 'markdown', path);
      }
      const ownLanguage = (await vscode.languages.getLanguages()).includes('skill') ? 'skill' : 'markdown';
      for (const folder of ['.github', '.github/plugin', '.github/plugins/one'])
        assert.equal(await languageOf(`${folder}/skills/a/SKILL.md`), ownLanguage, folder);
    } finally {
      rmSync(join(homedir(), 'languages'), { recursive: true });
    }
  });
});
