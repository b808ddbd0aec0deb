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

  getParent(row: Row): Row | undefined {
    return pathTo(this.rows, ({ id }) => id === row.id).at(-2);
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
    const isNewFile = params.uri !== this.shown?.params.uri;
    this.shown = { params, rows: unchanged ? this.rows : rows };
    if (this.name === 'instructions') this.view.description = file ? vscode.workspace.asRelativePath(file) : '';
    void vscode.commands.executeCommand('setContext', `loadout.${this.name}.answered`, answer !== undefined);
    if (!unchanged) {
      this.hasFetchedChildren = false;
      this.changed.fire();
    }
    if (this.name === 'skills' && file && isNewFile) this.select(file);
  }

  /** Scrolls to the open skill, as the Explorer does to the open file. */
  private select(file: vscode.Uri): void {
    const opensFile = ({ action }: Row): boolean =>
      action?.kind === 'open' && vscode.Uri.file(action.path).fsPath === file.fsPath;
    const row = pathTo(this.rows, opensFile).at(-1);
    // Revealing would also open a view that was closed while the rows were on their way.
    if (row && this.view.visible && !this.view.selection.some(opensFile))
      this.view.reveal(row).then(undefined, () => undefined);
  }
}

/** The first row that is wanted, after its ancestors. Empty if there is none. */
function pathTo(rows: readonly Row[], isWanted: (row: Row) => boolean): Row[] {
  for (const row of rows) {
    if (isWanted(row)) return [row];
    const below = pathTo(row.children ?? [], isWanted);
    if (below.length > 0) return [row, ...below];
  }
  return [];
}
