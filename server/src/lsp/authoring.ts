import {
  type ClientCapabilities,
  type CompletionItem,
  CompletionItemKind,
  type Connection,
  type DocumentSymbol,
  InsertTextFormat,
  MarkupKind,
  SymbolKind,
} from 'vscode-languageserver/node';
import { type Completion, completionsAt } from '../features/authoring/completion';
import { hoverAt } from '../features/authoring/hover';
import { outlineOf } from '../features/authoring/outline';
import { snippetToText } from '../features/authoring/snippets';
import type { OutlineItem } from '../model/agent-file';
import { visibleLine } from '../model/wording';
import { atCaret, type Caret } from './caret';
import type { Editor } from './editor';

const COMPLETION_KINDS = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.Value,
  file: CompletionItemKind.File,
  folder: CompletionItemKind.Folder,
  snippet: CompletionItemKind.Snippet,
};

const SYMBOL_KINDS = { table: SymbolKind.Namespace, key: SymbolKind.Property, call: SymbolKind.Function };

export function serveAuthoring(connection: Connection, editor: Editor, capabilities: ClientCapabilities): void {
  connection.onCompletion(
    atCaret(editor, (caret) =>
      completionsAt(caret.subject, caret.offset).map((each) => completionItem(each, caret, capabilities, editor)),
    ),
  );
  connection.onHover(
    atCaret(editor, ({ subject, offset, rangeOf }) => {
      const hover = hoverAt(subject, offset);
      return hover && { range: rangeOf(hover.span), contents: { kind: MarkupKind.Markdown, value: hover.markdown } };
    }),
  );
  connection.onDocumentSymbol(
    atCaret(editor, ({ subject, rangeOf }) => outlineOf(subject).map((item) => symbolOf(item, rangeOf))),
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
