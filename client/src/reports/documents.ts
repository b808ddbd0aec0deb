import * as vscode from 'vscode';
import type { Report } from '../../../server/src/protocol';
import { oneAtATime } from '../one-at-a-time';
import type { Server } from '../server';
import { toRange } from '../to-range';
import { REPORT_SCHEME, reportParams } from './uri';

const NO_ANSWER: Report = {
  text: 'The Agent Loadout server gave no answer. "Loadout: Show Output" says why.\n',
  links: [],
  marks: [],
};

/** The read-only documents. Those on screen are kept current; the others catch up when they are shown. */
export class ReportDocuments implements vscode.TextDocumentContentProvider, vscode.DocumentLinkProvider {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  private readonly reports = new Map<string, Report>();
  private readonly markStyles = {
    heading: vscode.window.createTextEditorDecorationType({
      isWholeLine: true,
      backgroundColor: new vscode.ThemeColor('loadout.reportHeadingBackground'),
      overviewRulerColor: new vscode.ThemeColor('editorOverviewRuler.infoForeground'),
      overviewRulerLane: vscode.OverviewRulerLane.Left,
    }),
    cut: vscode.window.createTextEditorDecorationType({
      isWholeLine: true,
      fontStyle: 'italic',
      color: new vscode.ThemeColor('editorWarning.foreground'),
      overviewRulerColor: new vscode.ThemeColor('editorOverviewRuler.warningForeground'),
      overviewRulerLane: vscode.OverviewRulerLane.Right,
    }),
  };
  private readonly subscriptions: vscode.Disposable;

  readonly onDidChange = this.changed.event;

  constructor(private readonly server: Server) {
    const refresh = oneAtATime(() => this.refreshVisible());
    this.subscriptions = vscode.Disposable.from(
      this.changed,
      ...Object.values(this.markStyles),
      server.onDidChange(refresh),
      vscode.window.onDidChangeVisibleTextEditors(refresh),
      vscode.workspace.registerTextDocumentContentProvider(REPORT_SCHEME, this),
      vscode.languages.registerDocumentLinkProvider({ scheme: REPORT_SCHEME }, this),
      vscode.workspace.onDidChangeTextDocument(({ document }) => document.uri.scheme === REPORT_SCHEME && this.mark()),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.reports.delete(uri.toString())),
    );
  }

  async provideTextDocumentContent(uri: vscode.Uri): Promise<string> {
    const key = uri.toString();
    const report =
      this.reports.get(key) ?? (await this.server.request('loadout/report', reportParams(uri))) ?? NO_ANSWER;
    this.reports.set(key, report);
    return report.text;
  }

  provideDocumentLinks(document: vscode.TextDocument): vscode.DocumentLink[] {
    return (this.reports.get(document.uri.toString())?.links ?? []).map(({ range, path, line }) => ({
      range: toRange(range),
      target: vscode.Uri.file(path).with({ fragment: `L${line + 1}` }),
      tooltip: 'Open the source',
    }));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async refreshVisible(): Promise<void> {
    this.mark();
    for (const { document } of visibleReports()) {
      const report = await this.server.request('loadout/report', reportParams(document.uri));
      if (!report || document.isClosed) continue;
      const previous = this.reports.get(document.uri.toString());
      this.reports.set(document.uri.toString(), report);
      if (report.text !== previous?.text) this.changed.fire(document.uri);
    }
  }

  private mark(): void {
    for (const editor of visibleReports()) {
      const marks = this.reports.get(editor.document.uri.toString())?.marks ?? [];
      for (const [kind, style] of Object.entries(this.markStyles)) {
        const lines = marks.filter((mark) => mark.kind === kind && mark.line < editor.document.lineCount);
        editor.setDecorations(
          style,
          lines.map(({ line }) => editor.document.lineAt(line).range),
        );
      }
    }
  }
}

function visibleReports(): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter(({ document }) => document.uri.scheme === REPORT_SCHEME);
}
