import type { Workspace } from '../workspace/workspace';

/** A save or a branch switch arrives as a burst of events. */
const BURST_MS = 20;
const CHURN = /\/(?:\.git|node_modules)\/./;

/** Gathers events from the editor's watchers and our own, and refreshes the workspace once for each burst. */
export class DiskChanges {
  private readonly pending = new Map<string, { isEdit: boolean }>();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly workspace: () => Workspace,
    private readonly onRefreshed: () => void,
  ) {}

  add(path: string, isEdit: boolean): void {
    if (CHURN.test(path) && !this.workspace().hasProbed(path)) return;
    this.pending.set(path, { isEdit: isEdit && (this.pending.get(path)?.isEdit ?? true) });
    this.timer ??= setTimeout(() => this.flush(), BURST_MS);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const workspace = this.workspace();
    // An edited folder only means that one of its entries changed, which has an event of its own.
    const paths = [...this.pending].flatMap(([path, { isEdit }]) =>
      isEdit && workspace.hasProbed(path, 'folder') ? [] : [path],
    );
    this.pending.clear();
    if (paths.length > 0 && workspace.refresh(paths)) this.onRefreshed();
  }
}
