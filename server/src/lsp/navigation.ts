import {
  type ClientCapabilities,
  type Connection,
  type Location,
  LSPErrorCodes,
  ResponseError,
} from 'vscode-languageserver/node';
import { linesOf } from '../agents/shared/documents';
import { referenceAt, referencesOf, usesOf } from '../features/authoring/navigation';
import { rename } from '../features/authoring/rename';
import type { Subject } from '../features/scan';
import { groupBy } from '../model/groups';
import type { Span } from '../syntax/span';
import { atCaret } from './caret';
import type { Diagnostics } from './diagnostics';
import type { Editor } from './editor';
import { slicer } from './slices';
import { workspaceEditOf } from './workspace-edit';

export function serveNavigation(
  connection: Connection,
  editor: Editor,
  diagnostics: Diagnostics,
  capabilities: ClientCapabilities,
): void {
  const locationOf = (path: string, span: Span): Location => ({
    uri: editor.uriOf(path),
    range: linesOf(editor.workspace, path).rangeOf(span),
  });
  const inSlices = slicer(editor);
  const everySubject = async (origin: Subject, target: string): Promise<Subject[]> => {
    await diagnostics.settled();
    const all = [editor.subjectAt(origin.path), ...editor.subjects.all(), editor.subjectAt(target)];
    const byFile = groupBy(all, ({ path }) => editor.workspace.realPath(path));
    const distinct = [...byFile.values()].map(([first]) => first);
    // The first search reads every file's references, which must not hold up typing.
    await inSlices(() => distinct.forEach(referencesOf));
    return distinct;
  };

  connection.onDocumentLinks(
    atCaret(editor, ({ subject, rangeOf }) =>
      referencesOf(subject)
        .filter(({ path, names, offset }) => !names && !offset && editor.workspace.isFile(path))
        .map(({ span, path }) => ({ range: rangeOf(span), target: editor.uriOf(path) })),
    ),
  );
  connection.onDefinition(
    atCaret(editor, ({ subject, offset }) => {
      const { path, offset: start = 0 } = referenceAt(subject, offset) ?? {};
      return path !== undefined && editor.workspace.isFile(path) ? locationOf(path, { start, end: start }) : null;
    }),
  );
  connection.onReferences(
    atCaret(editor, async ({ subject, offset }) => {
      const target = referenceAt(subject, offset)?.path ?? subject.path;
      return usesOf(target, await everySubject(subject, target)).map(({ from, span }) => locationOf(from, span));
    }),
  );
  connection.onPrepareRename(
    atCaret(editor, ({ subject, offset, rangeOf }) => {
      const reference = referenceAt(subject, offset);
      return reference?.names ? rangeOf(reference.span) : null;
    }),
  );
  connection.onRenameRequest(
    atCaret(editor, async ({ subject, offset }, { newName }) => {
      const reference = referenceAt(subject, offset);
      if (!reference?.names) return null;
      const renaming = rename(subject, reference, newName, await everySubject(subject, reference.path));
      const edit = typeof renaming === 'string' ? undefined : workspaceEditOf(editor, capabilities, renaming);
      if (edit) return edit;
      throw new ResponseError(
        LSPErrorCodes.RequestFailed,
        typeof renaming === 'string' ? renaming : 'This editor cannot rename files.',
      );
    }),
  );
}
