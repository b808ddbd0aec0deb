import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { Row, RowsParams, ViewName } from '../../../server/src/protocol';
import type { ActiveFile } from '../active-file';
import { oneAtATime } from '../one-at-a-time';
import type { Server } from '../server';
import { toTreeItem } from './tree-item';

/** One view. It fetches its rows before it tells VS Code, so that typing causes no flicker and no progress bar. */
export class RowTree implements vscode.TreeDataProvider<Row>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly view: vscode.TreeView<Row>;
  private readonly subscriptions: vscode.Disposable;
  private shown: { params: RowsParams; rows: Row[] } | undefined;
  /** Rows that were fetched on expansion can change while their parents stay the same. */
  private hasFetchedChildren = false;

  readonly onDidChangeTreeData = this.changed.event;
  readonly refresh = oneAtATime(() => this.fetch());

  constructor(
    private readonly name: ViewName,
    private readonly server: Server,
    private readonly activeFile: ActiveFile,
    private readonly sort?: () => RowsParams['sort'],
  ) {
    this.view = vscode.window.createTreeView(`loadout.${name}`, { treeDataProvider: this });
    this.subscriptions = vscode.Disposable.from(
      this.changed,
      this.view,
      this.view.onDidChangeVisibility(this.refresh),
      server.onDidChange(this.refresh),
      activeFile.onDidChange(this.refresh),
    );
    this.refresh();
  }

  get rows(): Row[] {
    return this.shown?.rows ?? [];
  }

  getTreeItem(row: Row): vscode.TreeItem {
    return toTreeItem(row);
  }

  async getChildren(parent?: Row): Promise<Row[]> {
    if (!parent || !this.shown) return this.rows;
    if (parent.children) return parent.children;
    this.hasFetchedChildren = true;
    return (await this.server.request('loadout/rows', { ...this.shown.params, parent: parent.id })) ?? [];
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async fetch(): Promise<void> {
    if (!this.view.visible) return;
    const file = this.activeFile.uri;
    const params = { view: this.name, uri: file?.toString(), sort: this.sort?.() };
    const answer = await this.server.request('loadout/rows', params);
    // While the server restarts, the last rows stay.
    if (!answer && this.server.state === 'starting') return;

    const rows = answer ?? [];
    const unchanged = !this.hasFetchedChildren && isDeepStrictEqual(rows, this.shown?.rows);
    this.shown = { params, rows: unchanged ? this.rows : rows };
    if (this.name === 'instructions') this.view.description = file ? vscode.workspace.asRelativePath(file) : '';
    void vscode.commands.executeCommand('setContext', `loadout.${this.name}.answered`, answer !== undefined);
    if (unchanged) return;
    this.hasFetchedChildren = false;
    this.changed.fire();
  }
}
