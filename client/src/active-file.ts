import * as vscode from 'vscode';

/** The file that the views answer for. It stays while a report, an output, a terminal or a settings page has the focus. */
export class ActiveFile implements vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly subscriptions = vscode.Disposable.from(
    this.changed,
    vscode.window.tabGroups.onDidChangeTabs(() => this.update()),
    vscode.window.tabGroups.onDidChangeTabGroups(() => this.update()),
  );
  private current = fileInActiveTab();

  readonly onDidChange = this.changed.event;

  get uri(): vscode.Uri | undefined {
    return this.current;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private update(): void {
    const anyTabIsOpen = vscode.window.tabGroups.all.some((group) => group.tabs.length > 0);
    const next = fileInActiveTab() ?? (anyTabIsOpen ? this.current : undefined);
    if (next?.toString() === this.current?.toString()) return;
    this.current = next;
    this.changed.fire();
  }
}

// Tabs, unlike text editors, also cover images, notebooks and diffs.
function fileInActiveTab(): vscode.Uri | undefined {
  const uri = resourceOf(vscode.window.tabGroups.activeTabGroup.activeTab?.input);
  return uri?.scheme === 'file' ? uri : undefined;
}

export function resourceOf(input: unknown): vscode.Uri | undefined {
  if (input instanceof vscode.TabInputTextDiff || input instanceof vscode.TabInputNotebookDiff) return input.modified;
  const hasUri =
    input instanceof vscode.TabInputText ||
    input instanceof vscode.TabInputCustom ||
    input instanceof vscode.TabInputNotebook;
  return hasUri ? input.uri : undefined;
}
