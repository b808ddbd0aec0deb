import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Inspection } from '../../../client/src/extension';
import type { Row, ViewName } from '../../../server/src/protocol';

const PATIENCE_MS = 60_000;

export const run = vscode.commands.executeCommand;

/** Retries until the assertions hold. The last failure is the test's. */
export async function eventually<T>(check: () => T | PromiseLike<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(50);
    }
  }
}

export function loadout(): Inspection {
  const extension = vscode.extensions.getExtension<Inspection>('agent-loadout.agent-loadout');
  assert.ok(extension?.isActive, 'the extension is not active');
  return extension.exports;
}

export function fileUri(path: string) {
  return vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0]!.uri, path);
}

export async function open(path: string) {
  return (await vscode.window.showTextDocument(fileUri(path), { viewColumn: vscode.ViewColumn.One, preview: false }))
    .document;
}

export function rangeOf(document: vscode.TextDocument, text: string) {
  const offset = document.getText().indexOf(text);
  assert.notEqual(offset, -1, `"${text}" is not in ${document.uri.path}`);
  return new vscode.Range(document.positionAt(offset), document.positionAt(offset + text.length));
}

/** An unsaved edit. */
export async function replace(document: vscode.TextDocument, text: string, replacement: string) {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, rangeOf(document, text), replacement);
  assert.ok(await vscode.workspace.applyEdit(edit));
}

export function findings(uri: vscode.Uri) {
  return vscode.languages.getDiagnostics(uri).filter(({ source }) => source === 'loadout');
}

/** The row at the end of a path of labels. Levels may be left out. */
export function row(view: ViewName, ...labels: (string | RegExp)[]): Row {
  const descendants = (rows: readonly Row[]): Row[] =>
    rows.flatMap((each) => [each, ...descendants(each.children ?? [])]);
  let candidates = descendants(loadout().rows(view));
  let found: Row | undefined;
  for (const label of labels) {
    found = candidates.find((each) => (typeof label === 'string' ? each.label === label : label.test(each.label)));
    assert.ok(found, `no row ${label} among: ${candidates.map((each) => each.label).join(', ')}`);
    candidates = descendants(found.children ?? []);
  }
  return found!;
}

export function visibleReport(title: RegExp) {
  const editor = vscode.window.visibleTextEditors.find(
    ({ document: { uri } }) => uri.scheme === 'loadout' && title.test(uri.path),
  );
  assert.ok(editor, `no report ${title} is on screen`);
  return editor.document;
}

export async function resetEditor() {
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document);
    await run('workbench.action.revertAndCloseActiveEditor');
  }
  await run('workbench.action.closeAllEditors');
}
