import * as vscode from 'vscode';
import { linkToRuleReference } from './rule-reference';

type Publish = (uri: vscode.Uri, diagnostics: vscode.Diagnostic[]) => void;

/**
 * VS Code reports JSON syntax errors too, and cannot be stopped for single files. While it does, ours becomes a hint:
 * the mistake is listed and counted once, and the hover still says what the agent loses.
 */
export class DiagnosticDisplay {
  /** By URI, for the files with a syntax error. */
  private readonly watchers = new Map<string, vscode.Disposable>();

  show(uri: vscode.Uri, diagnostics: vscode.Diagnostic[], publish: Publish): void {
    const key = uri.toString();
    this.watchers.get(key)?.dispose();
    this.watchers.delete(key);
    diagnostics.forEach(linkToRuleReference);

    const syntaxError = diagnostics.find(({ code }) => typeof code === 'object' && code.value === 'syntax-error');
    if (syntaxError) {
      const ownSeverity = syntaxError.severity;
      const severity = (): vscode.DiagnosticSeverity =>
        isReportedByEditor(uri, syntaxError) ? vscode.DiagnosticSeverity.Hint : ownSeverity;
      syntaxError.severity = severity();
      const watcher = vscode.languages.onDidChangeDiagnostics(() => {
        if (syntaxError.severity === severity()) return;
        syntaxError.severity = severity();
        publish(uri, diagnostics);
      });
      this.watchers.set(key, watcher);
    }
    publish(uri, diagnostics);
  }

  forget(): void {
    for (const watcher of this.watchers.values()) watcher.dispose();
    this.watchers.clear();
  }
}

/** A missing comma can be marked at the end of one line or at the start of the next. */
function isReportedByEditor(uri: vscode.Uri, ours: vscode.Diagnostic): boolean {
  return vscode.languages
    .getDiagnostics(uri)
    .some(
      ({ source, severity, range }) =>
        (source === 'json' || source === 'jsonc') &&
        severity === vscode.DiagnosticSeverity.Error &&
        Math.abs(range.start.line - ours.range.start.line) <= 1,
    );
}
