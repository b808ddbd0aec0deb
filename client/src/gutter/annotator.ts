import * as vscode from 'vscode';
import type { Annotations, Gauge } from '../../../server/src/protocol';
import { oneAtATime } from '../one-at-a-time';
import { codeBlock, escapeMarkdown } from '../plain-text';
import type { Server } from '../server';
import { toRange } from '../to-range';
import { gaugeIcon, gaugeLevel } from './gauge-icon';

export interface ShownAnnotations extends Annotations {
  gaugeStyle?: vscode.TextEditorDecorationType;
}

/** A label does not wrap, so after a longer line than this it would be off screen. */
const LONGEST_LABELLED_LINE = 40;

/** Draws the budget gauge, the inline labels and the text that an agent cuts off, in every visible editor. */
export class Annotator implements vscode.Disposable {
  private readonly shown = new WeakMap<vscode.TextEditor, ShownAnnotations>();
  /** A gutter icon belongs to a decoration type, so there is one for each fate and level that has been seen. */
  private readonly gaugeStyles = new Map<string, vscode.TextEditorDecorationType>();
  private readonly hoverStyle = vscode.window.createTextEditorDecorationType({});
  private readonly dimStyle = vscode.window.createTextEditorDecorationType({
    opacity: '0.45',
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  private readonly labelStyle = vscode.window.createTextEditorDecorationType({
    after: { margin: '0 0 0 2em', fontStyle: 'italic', color: new vscode.ThemeColor('editorCodeLens.foreground') },
  });
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly server: Server) {
    const refresh = oneAtATime(() => this.refresh());
    this.subscriptions = vscode.Disposable.from(
      this.hoverStyle,
      this.dimStyle,
      this.labelStyle,
      server.onDidChange(refresh),
      vscode.window.onDidChangeVisibleTextEditors(refresh),
    );
  }

  shownIn(document: vscode.TextDocument): ShownAnnotations | undefined {
    const editor = vscode.window.visibleTextEditors.find((visible) => visible.document === document);
    return editor && this.shown.get(editor);
  }

  dispose(): void {
    this.subscriptions.dispose();
    for (const style of this.gaugeStyles.values()) style.dispose();
  }

  private async refresh(): Promise<void> {
    if (this.server.state !== 'running') return;
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      if (document.uri.scheme !== 'file') continue;
      const annotations = await this.server.request('loadout/annotations', { uri: document.uri.toString() });
      // Ranges for an older text are dropped: the edit that outdated them brings another refresh.
      if (annotations && (annotations.version ?? document.version) === document.version) this.draw(editor, annotations);
    }
  }

  private draw(editor: vscode.TextEditor, annotations: Annotations): void {
    const { document } = editor;
    const { gauge } = annotations;
    const lineAt = (line: number): vscode.Range => document.lineAt(Math.min(line, document.lineCount - 1)).range;
    const label = (line: number, contentText: string): vscode.DecorationOptions => ({
      range: lineAt(line).with({ start: lineAt(line).end }),
      renderOptions: { after: { contentText } },
    });

    const labels = annotations.labels.map(({ line, text }) => label(line, text));
    const hovers: vscode.DecorationOptions[] = [];
    const gaugeStyle = gauge && this.gaugeStyle(gauge);
    const previousStyle = this.shown.get(editor)?.gaugeStyle;
    if (previousStyle && previousStyle !== gaugeStyle) editor.setDecorations(previousStyle, []);
    if (gauge && gaugeStyle) {
      let labelLine = gauge.line;
      while (labelLine > 0 && lineAt(labelLine).end.character > LONGEST_LABELLED_LINE) labelLine--;
      const hoverMessage = gaugeHover(gauge);
      editor.setDecorations(gaugeStyle, [new vscode.Range(gauge.line, 0, gauge.line, 0)]);
      labels.push({ ...label(labelLine, gauge.label), ...(labelLine !== gauge.line && { hoverMessage }) });
      // The icon itself cannot have a hover.
      hovers.push({ range: lineAt(gauge.line), hoverMessage });
    }

    editor.setDecorations(this.labelStyle, labels);
    editor.setDecorations(this.hoverStyle, hovers);
    editor.setDecorations(
      this.dimStyle,
      annotations.dimmed.map(({ range, reason }) => ({
        range: toRange(range),
        hoverMessage: new vscode.MarkdownString(escapeMarkdown(reason)),
      })),
    );
    this.shown.set(editor, { ...annotations, gaugeStyle });
  }

  private gaugeStyle({ fate, fill }: Gauge): vscode.TextEditorDecorationType {
    const level = gaugeLevel(fill);
    const key = `${fate} ${level}`;
    const style =
      this.gaugeStyles.get(key) ??
      vscode.window.createTextEditorDecorationType({
        rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
        light: { gutterIconPath: vscode.Uri.parse(gaugeIcon(fate, level, 'light')) },
        dark: { gutterIconPath: vscode.Uri.parse(gaugeIcon(fate, level, 'dark')) },
      });
    this.gaugeStyles.set(key, style);
    return style;
  }
}

function gaugeHover({ details }: Gauge): vscode.MarkdownString {
  const parts = details.flatMap(({ heading, entry }) => [
    escapeMarkdown(heading),
    ...(entry ? [codeBlock(entry)] : []),
  ]);
  return new vscode.MarkdownString(parts.join('\n\n'));
}
