import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Connection, type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver/node';
import { linesOf } from '../agents/shared/documents';
import { inOrder } from '../features/check';
import { fileFindings } from '../features/file-findings';
import { applyOptions } from '../features/options/options';
import { projectFindings } from '../features/project-findings';
import { projectAt } from '../features/projects';
import { type Subject, Subjects } from '../features/scan';
import type { Finding, Severity } from '../model/finding';
import { maskSecrets } from '../model/secrets';
import { visibleLine } from '../model/wording';
import { isWithin, resolvePath } from '../workspace/paths';
import type { Editor } from './editor';
import { uriOf } from './uris';

/** The longest that a request waits for the check of closed files. */
const SLICE_MS = 5;
const IDLE_MS = 200;
const PROGRESS_AFTER_MS = 300;

const SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

/** The reference ships beside the bundle, so that a diagnostic's code leads to it offline. */
const RULES_PAGE = uriOf(resolvePath(__dirname, '../docs/rules.md'));

/** Pushes the edited file's findings at once, and every other file's in short slices once typing pauses. */
export class Diagnostics {
  /** By URI, for the files that have any. */
  private readonly published = new Map<string, string>();
  /** Until the first scan ends, findings that need every file would hold up the open one. */
  private hasScanned = false;
  private timer?: NodeJS.Timeout;
  private running?: Promise<void>;
  private isStale = false;

  constructor(
    private readonly connection: Connection,
    private readonly editor: Editor,
    private readonly onScanned: () => void,
  ) {}

  findingsOf(subject: Subject): Finding[] {
    const { project, path } = subject;
    const shared = this.hasScanned ? (projectFindings(project).get(project.workspace.realPath(path)) ?? []) : [];
    return inOrder(
      applyOptions(project, [...fileFindings(subject), ...shared.map((finding) => ({ ...finding, path }))]),
    );
  }

  describe({ path, span, severity, rule, message }: Finding): Diagnostic {
    const range = linesOf(this.editor.workspace, path).rangeOf(span);
    return {
      range,
      severity: SEVERITIES[severity],
      source: 'loadout',
      code: rule,
      codeDescription: { href: `${RULES_PAGE}#${rule}` },
      message: visibleLine(message),
    };
  }

  edited(path: string): void {
    this.publish(this.editor.subjectAt(path), true);
    this.schedule(this.hasScanned ? IDLE_MS : undefined);
  }

  schedule(delay = 20): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.settled(), delay);
  }

  /** Resolves once every file's diagnostics are up to date. */
  settled(): Promise<void> {
    clearTimeout(this.timer);
    this.isStale = true;
    this.running ??= this.checkUntilFresh().finally(() => (this.running = undefined));
    return this.running;
  }

  private async checkUntilFresh(): Promise<void> {
    while (this.isStale) {
      this.isStale = false;
      const endProgress = this.showProgressIfSlow();
      try {
        let sliceStart = performance.now();
        for (const _ of this.checkAll()) {
          if (performance.now() - sliceStart < SLICE_MS) continue;
          await nextTurn();
          sliceStart = performance.now();
        }
      } catch (error) {
        const trace = error instanceof Error ? error.stack : undefined;
        this.connection.console.error(`Checking the workspace failed: ${maskSecrets(trace ?? String(error))}`);
      }
      endProgress();
    }
  }

  private *checkAll(): Generator<void> {
    const { editor } = this;
    const { scope, workspace } = editor;
    const subjects = new Subjects(scope);
    for (const folder of scope.folders) yield* subjects.addFolder(folder);
    const closed = subjects.all();
    if (!this.hasScanned) for (const subject of closed) yield this.publish(subject);
    editor.subjects = subjects;

    // Loaders also find fault with files that no agent claims by name, such as imported ones.
    for (const project of new Set([
      ...scope.folders.map((folder) => projectAt(scope, folder)),
      ...closed.map((each) => each.project),
    ])) {
      while (!workspace.memo.attempt(SLICE_MS, () => projectFindings(project))) yield;
      const paths = [...projectFindings(project).values()].flatMap(([first]) => first?.path ?? []);
      const unclaimed = paths.filter(
        (path) => !subjects.at(path) && scope.folders.some((folder) => isWithin(folder, path)),
      );
      for (const path of unclaimed) closed.push({ path, aliases: [], project });
      yield;
    }
    if (!this.hasScanned) this.onScanned();
    this.hasScanned = true;

    const open = [...editor.documents.keys()];
    const openFiles = new Set(open.map((path) => workspace.realPath(path)));
    const current = [
      ...open.map((path) => editor.subjectAt(path)),
      ...closed.filter(({ path }) => !openFiles.has(workspace.realPath(path))),
    ];
    for (const subject of current) yield this.publish(subject);
    const uris = new Set(
      [...current.map(({ path }) => path), ...editor.documents.keys()].map((path) => editor.uriOf(path)),
    );
    for (const uri of this.published.keys()) if (!uris.has(uri)) this.send(uri, []);
  }

  private publish(subject: Subject, evenIfSame = false): void {
    const { editor } = this;
    const document = editor.documents.get(subject.path);
    const findings = this.findingsOf(document ? editor.subjectAt(subject.path) : subject);
    this.send(
      editor.uriOf(subject.path),
      findings.map((finding) => this.describe(finding)),
      document?.version,
      evenIfSame,
    );
  }

  private send(uri: string, diagnostics: Diagnostic[], version?: number, evenIfSame = false): void {
    const content = diagnostics.length > 0 ? JSON.stringify(diagnostics) : undefined;
    if (content === this.published.get(uri) && !evenIfSame) return;
    if (content === undefined) this.published.delete(uri);
    else this.published.set(uri, content);
    void this.connection.sendDiagnostics({ uri, version, diagnostics });
  }

  /** Returns the function that ends it. */
  private showProgressIfSlow(): () => void {
    let shown: Promise<{ done(): void } | undefined> | undefined;
    const timer = setTimeout(() => {
      shown = this.connection.window.createWorkDoneProgress().then(
        (progress) => {
          progress.begin('Agent Loadout', undefined, 'checking the workspace');
          return progress;
        },
        () => undefined,
      );
    }, PROGRESS_AFTER_MS);
    return () => {
      clearTimeout(timer);
      void shown?.then((progress) => progress?.done());
    };
  }
}
