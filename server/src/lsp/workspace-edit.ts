import type {
  ClientCapabilities,
  CreateFile,
  RenameFile,
  TextDocumentEdit,
  WorkspaceEdit,
} from 'vscode-languageserver/node';
import { linesOf } from '../agents/shared/documents';
import type { TextEdit } from '../syntax/span';
import type { Editor } from './editor';

/** One undoable step: edits by path, where a missing file is created first, and then a move. */
export interface Change {
  readonly edits: ReadonlyMap<string, readonly TextEdit[]>;
  readonly move?: { readonly from: string; readonly to: string };
}

/** `undefined` if the editor could not carry the change out. */
export function workspaceEditOf(
  editor: Editor,
  { workspace: abilities }: ClientCapabilities,
  { edits, move }: Change,
): WorkspaceEdit | undefined {
  const { workspace } = editor;
  const byFile = [...edits].flatMap(([path, own]): TextDocumentEdit[] => {
    const textDocument = { uri: editor.uriOf(path), version: editor.documents.get(path)?.version ?? null };
    // An edit to the byte order mark alone comes to nothing, since editors hide it.
    const visible = own.filter(
      ({ start, end, text }) => text !== '' || workspace.text(path)?.slice(start, end) !== '\uFEFF',
    );
    const converted = visible.map((edit) => ({ range: linesOf(workspace, path).rangeOf(edit), newText: edit.text }));
    return converted.length > 0 ? [{ textDocument, edits: converted }] : [];
  });
  const created = [...edits.keys()]
    .filter((path) => !workspace.read(path))
    .map((path): CreateFile => ({ kind: 'create', uri: editor.uriOf(path) }));
  const moved: RenameFile[] = move
    ? [{ kind: 'rename', oldUri: editor.uriOf(move.from), newUri: editor.uriOf(move.to) }]
    : [];
  const needs = [...created, ...moved].map(({ kind }) => kind);
  const { documentChanges, resourceOperations } = abilities?.workspaceEdit ?? {};
  if (byFile.length + moved.length === 0 || needs.some((kind) => !resourceOperations?.includes(kind))) return undefined;
  if (documentChanges || needs.length > 0) return { documentChanges: [...created, ...byFile, ...moved] };
  return {
    changes: Object.fromEntries(
      byFile.map((each) => [each.textDocument.uri, each.edits.filter((edit) => 'newText' in edit)]),
    ),
  };
}
