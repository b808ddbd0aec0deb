import { type ClientCapabilities, type CodeAction, CodeActionKind, type Connection } from 'vscode-languageserver/node';
import { linesOf } from '../agents/shared/documents';
import { repairAutomatically } from '../features/fixes';
import { turnOff } from '../features/options/turn-off';
import type { Subject } from '../features/scan';
import type { Finding } from '../model/finding';
import { visibleLine } from '../model/wording';
import { editBetween } from '../syntax/span';
import type { Diagnostics } from './diagnostics';
import type { Editor } from './editor';
import { pathOf } from './uris';
import { type Change, workspaceEditOf } from './workspace-edit';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.loadout`;

export function serveCodeActions(
  connection: Connection,
  editor: Editor,
  diagnostics: Diagnostics,
  capabilities: ClientCapabilities,
): void {
  const action = (description: Omit<CodeAction, 'edit'>, change: Change): CodeAction[] => {
    const edit = workspaceEditOf(editor, capabilities, change);
    return edit ? [{ ...description, title: visibleLine(description.title), edit }] : [];
  };

  const quickFixes = ({ project, path }: Subject, finding: Finding): CodeAction[] => {
    const about = { kind: CodeActionKind.QuickFix, diagnostics: [diagnostics.describe(finding)] };
    const fixes = (finding.fixes ?? []).flatMap(({ title, edits, moveTo }, index) =>
      action(
        { ...about, title, isPreferred: index === 0 },
        { edits: new Map([[path, edits]]), move: moveTo ? { from: path, to: moveTo } : undefined },
      ),
    );
    const off = turnOff(project, finding);
    const title = `Turn off ${finding.rule} for this file`;
    return off ? [...fixes, ...action({ ...about, title }, { edits: new Map([[off.path, [off.edit]]]) })] : fixes;
  };

  const fixAll = (subject: Subject): CodeAction[] => {
    const { text, applied } = repairAutomatically(subject);
    if (applied.length === 0) return [];
    const edit = editBetween(editor.workspace.text(subject.path) ?? '', text);
    return action(
      { kind: FIX_ALL, title: 'Fix all that is safe to fix' },
      { edits: new Map([[subject.path, [edit]]]) },
    );
  };

  connection.onCodeAction(({ textDocument, range, context: { only = [CodeActionKind.QuickFix] } }) => {
    const path = pathOf(textDocument.uri);
    if (path === undefined) return [];
    const subject = editor.subjectAt(path);
    const isWanted = (kind: string): boolean => only.some((wanted) => `${kind}.`.startsWith(`${wanted}.`));
    const lines = linesOf(editor.workspace, path);
    const [start, end] = [lines.offsetAt(range.start), lines.offsetAt(range.end)];
    const findings = diagnostics.findingsOf(subject).filter(({ span }) => span.start <= end && start <= span.end);
    return [
      ...(isWanted(CodeActionKind.QuickFix) ? findings.flatMap((finding) => quickFixes(subject, finding)) : []),
      ...(isWanted(FIX_ALL) ? fixAll(subject) : []),
    ];
  });
}
