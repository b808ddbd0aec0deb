import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { eventually, fileUri, open, replace, run } from './editor';

const saved = (path: string) => readFileSync(fileUri(path).fsPath, 'utf8');
const remove = (path: string) => rmSync(fileUri(path).fsPath, { recursive: true, force: true });

describe('templates', () => {
  it('asks, then saves and opens the new skill', async () => {
    let isDone = false;
    const asking = run('loadout.new').then(() => (isDone = true));
    try {
      // Enter takes the first template, the project's agents and the suggested name.
      await eventually(async () => {
        await run('workbench.action.acceptSelectedQuickOpenItem');
        assert.ok(isDone);
      });
      await asking;
      assert.equal(vscode.window.activeTextEditor?.document.uri.path, fileUri('.claude/skills/my-skill/SKILL.md').path);
      assert.match(saved('.claude/skills/my-skill/SKILL.md'), /^---\r?\nname: my-skill/);
      assert.ok(existsSync(fileUri('.agents/skills/my-skill/SKILL.md').fsPath));
    } finally {
      ['.claude/skills/my-skill', '.agents/skills/my-skill'].forEach(remove);
    }
  });

  it('merges into unsaved text, and leaves the saving to the user', async () => {
    const before = saved('.claude/settings.json');
    const settings = await open('.claude/settings.json');
    await replace(settings, '{', '{\n  "language": "Welsh",');
    try {
      await run('loadout.new', { template: 'log-tool-calls', agents: ['claude'] });
      assert.match(settings.getText(), /Welsh[^]*log-tool-calls\.mjs/);
      assert.equal(saved('.claude/settings.json'), before);
      assert.match(saved('.claude/hooks/log-tool-calls.mjs'), /appendFileSync/);
    } finally {
      remove('.claude/hooks/log-tool-calls.mjs');
    }
  });
});

describe('highlighting', () => {
  it("gives Codex's files a language, and no one else's", async () => {
    try {
      for (const [path, language] of Object.entries({
        '.codex/rules/a.rules': 'codex-rules',
        '.codex/config.toml': 'codex-toml',
        '.codex/agents/a.toml': 'codex-toml',
        '.codex/hooks.json': 'json',
        '.mcp.json': 'json',
        'firestore.rules': 'plaintext',
        'udev/rules.d/50-a.rules': 'plaintext',
        'Cargo.toml': 'plaintext',
      })) {
        const { fsPath } = fileUri(`grammars/${path}`);
        mkdirSync(dirname(fsPath), { recursive: true });
        writeFileSync(fsPath, '');
        const document = await open(`grammars/${path}`);
        await eventually(() => assert.equal(document.languageId, language, path));
      }
    } finally {
      remove('grammars');
    }
  });

  it('still serves a TOML file after giving it a language', async () => {
    const config = await open('.codex/config.toml');
    await eventually(() => assert.equal(config.languageId, 'codex-toml'));
    await replace(config, config.lineAt(0).text, `unsaved_key = 1\n${config.lineAt(0).text}`);
    await eventually(async () => {
      const symbols = await run<vscode.DocumentSymbol[]>('vscode.executeDocumentSymbolProvider', config.uri);
      assert.equal(symbols?.[0]?.name, 'unsaved_key');
    });
  });
});
