import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import { eventually, fileUri, findings, open, rangeOf, replace, run } from './editor';

describe('authoring', () => {
  it('completes a half-typed key in frontmatter', async () => {
    const skill = await open('.claude/skills/product-copy/SKILL.md');
    await replace(skill, 'name: product-copy', 'name: product-copy\nuser-inv');
    await eventually(async () => {
      const { items } = await run<vscode.CompletionList>(
        'vscode.executeCompletionItemProvider',
        skill.uri,
        rangeOf(skill, 'user-inv').end,
      );
      assert.ok(items.some(({ label }) => (typeof label === 'string' ? label : label.label) === 'user-invocable'));
    });
  });

  it('keeps a name that looks like an icon as text in the outline', async () => {
    const config = await open('.codex/config.toml');
    await replace(config, config.lineAt(0).text, `"$(zap)" = 1\n${config.lineAt(0).text}`);
    await eventually(async () => {
      const symbols = await run<vscode.DocumentSymbol[]>('vscode.executeDocumentSymbolProvider', config.uri);
      assert.equal(symbols?.[0]?.name, '$\u2060(zap)');
    });
  });

  it('repairs a misspelt key with a quick fix', async () => {
    const skill = await open('.claude/skills/deploy/SKILL.md');
    const edit = await eventually(async () => {
      const range = rangeOf(skill, 'disable_model_invocation');
      const [fix] = await run<vscode.CodeAction[]>('vscode.executeCodeActionProvider', skill.uri, range, 'quickfix', 1);
      assert.ok(fix?.edit);
      return fix.edit;
    });
    assert.ok(await vscode.workspace.applyEdit(edit));
    assert.match(skill.getText(), /^disable-model-invocation: true$/m);
    await eventually(() => assert.deepEqual(findings(skill.uri), []));
  });

  it("renames a skill's folder along with its name", async () => {
    const rename = async (from: string, to: string) => {
      const skill = await open(`.claude/skills/${from}/SKILL.md`);
      const edit = await eventually(() =>
        run<vscode.WorkspaceEdit>('vscode.executeDocumentRenameProvider', skill.uri, rangeOf(skill, from).start, to),
      );
      // Unlike F2, this command puts the move before the text edits, whatever order the server gave.
      const textEdits = new vscode.WorkspaceEdit();
      for (const [uri, edits] of edit.entries()) {
        textEdits.set(uri, edits);
        edit.set(uri, undefined!);
      }
      assert.ok(await vscode.workspace.applyEdit(textEdits));
      await vscode.workspace.saveAll();
      assert.ok(await vscode.workspace.applyEdit(edit));
      assert.match((await open(`.claude/skills/${to}/SKILL.md`)).getText(), new RegExp(`^name: ${to}$`, 'm'));
      assert.ok(!existsSync(fileUri(`.claude/skills/${from}`).fsPath));
    };
    await rename('product-copy', 'shop-voice');
    await rename('shop-voice', 'product-copy');
  });
});
