// A grammar cannot tell CLAUDE.md from README.md, nor an import from a mention, so the server colours imports.
import {
  type Connection,
  SemanticTokensBuilder,
  type SemanticTokensRegistrationOptions,
  SemanticTokenTypes,
} from 'vscode-languageserver/node';
import { linesOf } from '../agents/shared/documents';
import { referencesOf } from '../features/authoring/navigation';
import type { Editor } from './editor';
import { pathOf } from './uris';

export const SEMANTIC_TOKENS: SemanticTokensRegistrationOptions = {
  // An editor takes one provider's tokens for a file, so other files are left to their own.
  documentSelector: [{ scheme: 'file', pattern: '**/*.md' }],
  legend: { tokenTypes: [SemanticTokenTypes.namespace], tokenModifiers: [] },
  full: true,
};

export function serveSemanticTokens(connection: Connection, editor: Editor): void {
  connection.languages.semanticTokens.on(({ textDocument }) => {
    const path = pathOf(textDocument.uri);
    const imports = path === undefined ? [] : referencesOf(editor.subjectAt(path)).filter(({ isImport }) => isImport);
    if (path === undefined || imports.length === 0) return null;
    const lines = linesOf(editor.workspace, path);
    const tokens = new SemanticTokensBuilder();
    for (const { span } of imports.sort((a, b) => a.span.start - b.span.start)) {
      const { line, character } = lines.rangeOf(span).start;
      tokens.push(line, character, span.end - span.start, 0, 0);
    }
    return tokens.build();
  });
}
