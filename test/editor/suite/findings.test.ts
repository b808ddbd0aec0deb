import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { eventually, fileUri, findings, open, replace } from './editor';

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
});
