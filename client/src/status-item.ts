import * as vscode from 'vscode';
import type { ActiveFile } from './active-file';
import { oneAtATime } from './one-at-a-time';
import { escapeIcons } from './plain-text';
import type { Server } from './server';

/** The size of the active file's context, or the news that the server has stopped. */
export class StatusItem implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem('loadout.status', vscode.StatusBarAlignment.Right, 99);
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly activeFile: ActiveFile,
  ) {
    this.item.name = 'Agent Loadout';
    const refresh = oneAtATime(() => this.refresh());
    this.subscriptions = vscode.Disposable.from(
      this.item,
      server.onDidChange(refresh),
      activeFile.onDidChange(refresh),
    );
  }

  get text(): string | undefined {
    return this.item.text || undefined;
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async refresh(): Promise<void> {
    if (this.server.state === 'failed') {
      return this.show(
        '$(error) Loadout',
        'The Agent Loadout server has stopped. Click to restart it.',
        'loadout.restart',
      );
    }
    if (this.server.state !== 'running') return;
    const status = await this.server.request('loadout/status', { uri: this.activeFile.uri?.toString() });
    if (status) {
      const icon = status.warning ? '$(warning)' : '$(layers)';
      this.show(`${icon} ${escapeIcons(status.text)}`, status.tooltip, 'workbench.view.extension.loadout');
    } else {
      this.item.text = '';
      this.item.hide();
    }
  }

  private show(text: string, tooltip: string, command: string): void {
    Object.assign(this.item, { text, tooltip, command }).show();
  }
}
