import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually, fileUri, findings, open, replace, run } from './editor';

describe('findings', () => {
  it('reports each mistake that the example lists, in closed files, and nothing else', async () => {
    const readme = readFileSync(fileUri('README.md').fsPath, 'utf8');
    const listed = [...readme.matchAll(/^\| `(.+?)`/gm)].map((match) => match[1]!);
    await eventually(() => {
      const reported = vscode.languages
        .getDiagnostics()
        .filter(([uri]) => vscode.workspace.getWorkspaceFolder(uri))
        .flatMap(([uri]) => findings(uri).map(() => vscode.workspace.asRelativePath(uri)));
      assert.deepEqual(reported.sort(), listed.sort());
    });
  });

  it('raises a diagnostic for a typo, and clears it on repair', async () => {
    const skill = await open('.claude/skills/release-notes/SKILL.md');
    await replace(skill, 'allowed-tools', 'allowed_tools');
    await eventually(() =>
      assert.deepEqual(
        findings(skill.uri).map(({ range }) => skill.getText(range)),
        ['allowed_tools'],
      ),
    );
    await replace(skill, 'allowed_tools', 'allowed-tools');
    await eventually(() => assert.deepEqual(findings(skill.uri), []));
  });

  it('lists a JSON syntax error once, and keeps an error that VS Code only warns about', async () => {
    const settings = await open('.claude/settings.json');
    const shown = (severity: vscode.DiagnosticSeverity) =>
      vscode.languages
        .getDiagnostics(settings.uri)
        .filter((diagnostic) => diagnostic.severity === severity)
        .map(({ source }) => (source === 'loadout' ? source : 'editor'));
    await replace(settings, '",\n', '"\n');
    await eventually(() => {
      assert.deepEqual(shown(vscode.DiagnosticSeverity.Error), ['editor']);
      assert.deepEqual(shown(vscode.DiagnosticSeverity.Hint), ['loadout']);
    });
    await replace(settings, settings.getText(), '{ "model": "opus", }');
    await eventually(() => {
      assert.deepEqual(shown(vscode.DiagnosticSeverity.Warning), ['editor']);
      assert.deepEqual(shown(vscode.DiagnosticSeverity.Error), ['loadout']);
    });
  });

  it("opens the rule reference from a finding's code", async () => {
    const { value, target } = await eventually(() => {
      const code = findings(fileUri('.claude/settings.json'))[0]?.code;
      assert.ok(typeof code === 'object');
      return code;
    });
    const { extensionPath } = vscode.extensions.getExtension('agent-loadout.agent-loadout')!;
    assert.match(readFileSync(join(extensionPath, 'docs/rules.md'), 'utf8'), new RegExp(`^#+ \`?${value}\`?$`, 'm'));
    assert.deepEqual(JSON.parse(target.query), [value]);
    await run(target.path, value);
    await eventually(() => assert.match(vscode.window.tabGroups.activeTabGroup.activeTab?.label ?? '', /rules\.md/));
  });
});
