import * as vscode from 'vscode';

const CODEX_TOML = { language: 'plaintext', pattern: '**/{.codex,etc/codex,OpenAI/Codex}/**/*.toml' };

/**
 * A file pattern in the manifest would win over the user's TOML extension.
 * So the language is set here, and only for files that nothing else has claimed.
 */
export function highlightUnclaimedToml(): vscode.Disposable {
  // A change of language reopens the same document, and the user's choice of plain text must stand.
  const seen = new WeakSet<vscode.TextDocument>();
  const consider = (document: vscode.TextDocument): void => {
    if (!seen.has(document) && vscode.languages.match(CODEX_TOML, document) > 0)
      vscode.languages.setTextDocumentLanguage(document, 'codex-toml').then(undefined, () => undefined);
    seen.add(document);
  };
  vscode.workspace.textDocuments.forEach(consider);
  return vscode.workspace.onDidOpenTextDocument(consider);
}
