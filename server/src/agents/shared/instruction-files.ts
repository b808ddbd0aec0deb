import type { AgentFile } from '../../model/agent-file';
import type { Problem } from '../../model/finding';
import type { Cut } from '../../model/loadout';
import type { Session } from '../../model/session';
import { quote } from '../../model/wording';
import { firstLine, lineAt } from '../../syntax/span';
import { child, foldersBetween, nameOf, parentOf, resolvePath } from '../../workspace/paths';
import { neverRead } from './misplaced';

/** Without `core.symlinks`, the default on Windows, git writes a link's target into a plain file. */
export function linkWrittenAsText({ agent, session, path, text }: AgentFile): Problem | undefined {
  const written = text.length < 300 ? text.trim() : '';
  if (!/^[\w.][^\s@]*\.md$/i.test(written)) return undefined;
  const target = resolvePath(parentOf(path), written);
  if (target === path || !session.workspace.isFile(target)) return undefined;
  return {
    rule: 'link-checked-out-as-text',
    severity: 'warning',
    span: firstLine(text),
    message: `${agent.title} gets only the text ${quote(written)}: this looks like a symbolic link that git checked out as a plain file.`,
  };
}

/** Skills ship an AGENTS.md as a reference page, which is not meant to steer work in their own folder. */
export function liesInSkill({ workspace, root }: Session, path: string): boolean {
  return foldersBetween(root, parentOf(path))
    .slice(1)
    .some((folder) => workspace.isFile(child(folder, 'SKILL.md')));
}

/** A file that has `rightName` in other letter case. Below the start folder, `agents.md` is more likely a page about agents. */
export function wrongLetterCase(file: AgentFile, rightName: string): Problem[] {
  const { session, path } = file;
  const folder = parentOf(path);
  const isAttempt = folder === session.cwd || nameOf(path).startsWith(rightName.slice(0, 6));
  const rightPath = child(folder, rightName);
  if (!isAttempt || session.workspace.exists(rightPath)) return [];
  const reason = `the name must be ${rightName} on a disk that tells upper case from lower`;
  return [{ ...neverRead(file, reason, rightPath), severity: 'warning' }];
}

/** On the first line that is cut. */
export function cutProblem(text: string, { span, reason }: Cut, message = reason): Problem {
  const start = text.length - text.slice(span.start).trimStart().length;
  return {
    rule: 'instructions-cut',
    severity: 'warning',
    span: { start, end: Math.min(span.end, lineAt(text, start).end) },
    message,
  };
}
