import {
  type ClientCapabilities,
  type CompletionItem,
  CompletionItemKind,
  type Connection,
  type DocumentSymbol,
  InsertTextFormat,
  type Location,
  LSPErrorCodes,
  MarkupKind,
  type Position,
  type Range,
  ResponseError,
  SymbolKind,
} from 'vscode-languageserver/node';
import { type Completion, completionsAt } from '../features/authoring/completion';
import { hoverAt } from '../features/authoring/hover';
import { referenceAt, referencesOf, usesOf } from '../features/authoring/navigation';
import { outlineOf } from '../features/authoring/outline';
import { rename } from '../features/authoring/rename';
import { snippetToText } from '../features/authoring/snippets';
import type { Subject } from '../features/scan';
import { linesOf } from '../features/views/viewpoint';
import type { OutlineItem } from '../model/agent-file';
import { visibleLine } from '../model/wording';
import type { Span } from '../syntax/span';
import type { Diagnostics } from './diagnostics';
import type { Editor } from './editor';
import { slicer } from './slices';
import { pathOf } from './uris';
import { workspaceEditOf } from './workspace-edit';

const COMPLETION_KINDS = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.Value,
  file: CompletionItemKind.File,
  folder: CompletionItemKind.Folder,
  snippet: CompletionItemKind.Snippet,
};

const SYMBOL_KINDS = { table: SymbolKind.Namespace, key: SymbolKind.Property, call: SymbolKind.Function };

interface Caret {
  readonly subject: Subject;
  readonly offset: number;
  readonly rangeOf: (span: Span) => Range;
}

interface AtPosition {
  readonly textDocument: { readonly uri: string };
  readonly position?: Position;
}

export function serveAuthoring(
  connection: Connection,
  editor: Editor,
  diagnostics: Diagnostics,
  capabilities: ClientCapabilities,
): void {
  const at =
    <Params extends AtPosition, Result>(handle: (caret: Caret, params: Params) => Result) =>
    (params: Params): Result | null => {
      const path = pathOf(params.textDocument.uri);
      if (path === undefined) return null;
      const lines = linesOf(editor.workspace, path);
      const offset = params.position ? lines.offsetAt(params.position) : 0;
      return handle({ subject: editor.subjectAt(path), offset, rangeOf: (span) => lines.rangeOf(span) }, params);
    };
  const locationOf = (path: string, span: Span): Location => ({
    uri: editor.uriOf(path),
    range: linesOf(editor.workspace, path).rangeOf(span),
  });
  const inSlices = slicer(editor);
  const everySubject = async (origin: Subject, target: string): Promise<Subject[]> => {
    await diagnostics.settled();
    const all = [editor.subjectAt(origin.path), ...editor.subjects.all(), editor.subjectAt(target)];
    const seen = new Set<string>();
    const distinct = all.filter(({ path }) => seen.size < seen.add(editor.workspace.realPath(path)).size);
    // The first search reads every file's references, which must not hold up typing.
    await inSlices(() => distinct.forEach(referencesOf));
    return distinct;
  };

  connection.onCompletion(
    at((caret) =>
      completionsAt(caret.subject, caret.offset).map((each) => completionItem(each, caret, capabilities, editor)),
    ),
  );
  connection.onHover(
    at(({ subject, offset, rangeOf }) => {
      const hover = hoverAt(subject, offset);
      return hover && { range: rangeOf(hover.span), contents: { kind: MarkupKind.Markdown, value: hover.markdown } };
    }),
  );
  connection.onDocumentSymbol(at(({ subject, rangeOf }) => outlineOf(subject).map((item) => symbolOf(item, rangeOf))));
  connection.onDocumentLinks(
    at(({ subject, rangeOf }) =>
      referencesOf(subject)
        .filter(({ path, names, offset }) => !names && !offset && editor.workspace.isFile(path))
        .map(({ span, path }) => ({ range: rangeOf(span), target: editor.uriOf(path) })),
    ),
  );
  connection.onDefinition(
    at(({ subject, offset }) => {
      const { path, offset: start = 0 } = referenceAt(subject, offset) ?? {};
      return path !== undefined && editor.workspace.isFile(path) ? locationOf(path, { start, end: start }) : null;
    }),
  );
  connection.onReferences(
    at(async ({ subject, offset }) => {
      const target = referenceAt(subject, offset)?.path ?? subject.path;
      return usesOf(target, await everySubject(subject, target)).map(({ from, span }) => locationOf(from, span));
    }),
  );
  connection.onPrepareRename(
    at(({ subject, offset, rangeOf }) => {
      const reference = referenceAt(subject, offset);
      return reference?.names ? rangeOf(reference.span) : null;
    }),
  );
  connection.onRenameRequest(
    at(async ({ subject, offset }, { newName }) => {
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

function completionItem(
  completion: Completion,
  { rangeOf }: Caret,
  { textDocument }: ClientCapabilities,
  { runsCommands }: Editor,
): CompletionItem {
  const { label, kind = 'value', detail, documentation, span, snippet, filterText, leadsToValues } = completion;
  const takesSnippets = textDocument?.completion?.completionItem?.snippetSupport === true;
  return {
    label: visibleLine(label),
    kind: COMPLETION_KINDS[kind],
    detail: detail && visibleLine(detail),
    documentation: documentation === undefined ? undefined : { kind: MarkupKind.Markdown, value: documentation },
    filterText,
    insertTextFormat: takesSnippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    textEdit: { range: rangeOf(span), newText: takesSnippets ? snippet : snippetToText(snippet) },
    command:
      runsCommands && (leadsToValues || kind === 'folder')
        ? { title: 'Suggest', command: 'editor.action.triggerSuggest' }
        : undefined,
  };
}

function symbolOf({ name, detail, kind, span, children }: OutlineItem, rangeOf: Caret['rangeOf']): DocumentSymbol {
  const range = rangeOf(span);
  const selectionRange = { start: range.start, end: range.start };
  return {
    name: visibleLine(name),
    detail,
    kind: SYMBOL_KINDS[kind],
    range,
    selectionRange,
    children: children?.map((child) => symbolOf(child, rangeOf)),
  };
}
