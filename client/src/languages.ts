import * as vscode from 'vscode';

interface Manifest {
  contributes?: { grammars?: { language?: string }[] };
}

/**
 * VS Code activates an extension on a language but not on a file name, so the manifest gives the agents' JSON and TOML
 * files languages of their own. Once open, each goes back to its usual one, with the user's formatter and schemas.
 */
export function handBackLanguages(): vscode.Disposable {
  // A change of language reopens the same document, and the user's own choice must stand.
  const seen = new WeakSet<vscode.TextDocument>();
  const consider = (document: vscode.TextDocument): void => {
    const usual = seen.has(document) ? undefined : usualLanguage(document);
    seen.add(document);
    if (usual) vscode.languages.setTextDocumentLanguage(document, usual).then(undefined, () => undefined);
  };
  vscode.workspace.textDocuments.forEach(consider);
  return vscode.workspace.onDidOpenTextDocument(consider);
}

function usualLanguage({ languageId }: vscode.TextDocument): string | undefined {
  if (languageId === 'agent-json') return 'json';
  return languageId === 'codex-toml' && hasTomlExtension() ? 'toml' : undefined;
}

/** An extension may declare the language without highlighting it. */
function hasTomlExtension(): boolean {
  return vscode.extensions.all.some(({ packageJSON }) =>
    (packageJSON as Manifest).contributes?.grammars?.some(({ language }) => language === 'toml'),
  );
}
