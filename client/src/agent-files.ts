import * as vscode from 'vscode';

const WORKSPACE_EVENT = 'workspaceContains:';

/**
 * VS Code can activate on a language but not on a file name, so any Markdown or JSONC file wakes the extension.
 * It stays idle until a file matches the manifest's `workspaceContains` patterns.
 */
export function startWhenNeeded(context: vscode.ExtensionContext, start: () => void): vscode.Disposable {
  const { activationEvents } = context.extension.packageJSON as { activationEvents: string[] };
  const patterns = activationEvents
    .filter((event) => event.startsWith(WORKSPACE_EVENT))
    .map((event) => event.slice(WORKSPACE_EVENT.length));
  const globs = patterns.filter((pattern) => pattern.includes('*'));
  const rootNames = patterns.filter((pattern) => !pattern.includes('*'));
  const selector = globs.map((pattern) => ({ scheme: 'file', pattern }));

  let started = false;
  const startOnce = (): void => {
    started = true;
    start();
  };
  const considerDocument = (document: vscode.TextDocument): void => {
    if (!started && vscode.languages.match(selector, document) > 0) startOnce();
  };
  const considerWorkspace = async (): Promise<void> => {
    if (!started && ((await existsInAnyRoot(rootNames)) || (await existsAnywhere(globs)))) startOnce();
  };

  vscode.workspace.textDocuments.forEach(considerDocument);
  void considerWorkspace();
  return vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument(considerDocument),
    vscode.workspace.onDidChangeWorkspaceFolders(considerWorkspace),
  );
}

async function existsInAnyRoot(names: string[]): Promise<boolean> {
  const probes = (vscode.workspace.workspaceFolders ?? []).flatMap((folder) =>
    names.map((name) => vscode.workspace.fs.stat(vscode.Uri.joinPath(folder.uri, name))),
  );
  return (await Promise.allSettled(probes)).some((probe) => probe.status === 'fulfilled');
}

async function existsAnywhere(globs: string[]): Promise<boolean> {
  for (const glob of globs) {
    if ((await vscode.workspace.findFiles(glob, '**/node_modules/**', 1)).length > 0) return true;
  }
  return false;
}
