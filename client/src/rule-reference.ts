import * as vscode from 'vscode';

const COMMAND = 'loadout.showRule';

/** The server links a finding to `rules.md#rule-id`, which VS Code would open as source text, at the top. */
export function linkToRuleReference(diagnostic: vscode.Diagnostic): void {
  if (typeof diagnostic.code !== 'object') return;
  const query = JSON.stringify([diagnostic.code.target.fragment]);
  diagnostic.code.target = vscode.Uri.from({ scheme: 'command', path: COMMAND, query });
}

export function registerRuleReference(context: vscode.ExtensionContext): vscode.Disposable {
  const reference = vscode.Uri.joinPath(context.extensionUri, 'docs', 'rules.md');
  // An unlocked preview would turn to the next Markdown file that gets the focus.
  return vscode.commands.registerCommand(COMMAND, (rule?: string) =>
    vscode.commands.executeCommand('markdown.showLockedPreviewToSide', reference.with({ fragment: rule })),
  );
}
