import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually, fileUri, loadout, open } from './editor';

async function openNew(path: string) {
  writeFileSync(fileUri(path).fsPath, '');
  const document = await open(path);
  // This waits for the extensions that the file's language activates.
  await vscode.commands.executeCommand('vscode.executeDocumentSymbolProvider', document.uri);
}

describe('a workspace without agent files', () => {
  it('does not load the extension for text, TOML, JSON or code', async () => {
    for (const path of ['notes.txt', 'Cargo.toml', 'data.json', 'main.py']) await openNew(path);
    assert.throws(loadout, /not active/);
  });

  it('starts no server and shows nothing for Markdown or JSONC', async () => {
    for (const path of ['README.md', 'tsconfig.json']) await openNew(path);
    await eventually(loadout);
    await vscode.workspace.findFiles('**/*');
    assert.equal(loadout().serverProcessId(), undefined);
    assert.equal(loadout().status(), undefined);
  });

  it("starts the server for an agent's personal file", async () => {
    await vscode.window.showTextDocument(vscode.Uri.file(join(homedir(), '.codex/config.toml')));
    await eventually(() => assert.ok(loadout().serverProcessId()));
  });
});
