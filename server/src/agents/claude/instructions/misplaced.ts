// Instruction files in places, or under names, that Claude Code never reads (unread-locations, rules-discovery).
import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import type { Session } from '../../../model/session';
import { below, child, nameOf, parentOf } from '../../../workspace/paths';
import type { FileKind } from '../../agent';
import { wrongLetterCase } from '../../shared/instruction-files';
import { neverRead } from '../../shared/misplaced';
import { locate, managedFolder, userFolder } from '../locations';
import { ownerOf } from './folders';
import { isLoaded } from './part';
import { partsForFolder } from './suppression-checks';

interface Misplacement {
  readonly reason: string;
  readonly rightPath?: string;
}

export const misplacedKind: FileKind = {
  pattern: /\/claude(?:\.local)?\.md$|\/(?:\.claude|claude-?code)\/rules?\/.*\.(?:md|mdc|markdown)$/i,
  claims: (session, path) => misplacementOf(session, path) !== undefined || /\/claude(?:\.local)?\.md$/i.test(path),
  check,
};

function check(file: AgentFile): Problem[] {
  const { session, path } = file;
  const { workspace } = session;
  const misplacement = misplacementOf(session, path);
  const rightName = /local/i.test(nameOf(path)) ? 'CLAUDE.local.md' : 'CLAUDE.md';
  const problems = misplacement
    ? [neverRead(file, misplacement.reason, misplacement.rightPath)]
    : wrongLetterCase(file, rightName);
  // An import or a link may bring it in all the same.
  const isUsed = (): boolean =>
    partsForFolder(session, ownerOf(path)).some(
      (part) => isLoaded(part) && workspace.realPath(part.path) === workspace.realPath(path),
    );
  return problems.length > 0 && !isUsed() ? problems : [];
}

function misplacementOf(session: Session, path: string): Misplacement | undefined {
  const folder = parentOf(path);
  const name = nameOf(path);
  const managed = managedFolder(session);
  const managedRule = managed && below(child(managed, 'rules'), path);
  if (managed && managedRule)
    return {
      reason: 'managed rules belong in .claude/rules of this folder',
      rightPath: child(managed, `.claude/rules/${managedRule}`),
    };
  if ((folder === managed || folder === userFolder(session)) && name === 'CLAUDE.local.md') {
    return { reason: 'this folder has only a CLAUDE.md', rightPath: child(folder, 'CLAUDE.md') };
  }
  const location = locate(session, path);
  if (!location) return undefined;
  const { rest } = location;
  if (rest === 'CLAUDE.local.md')
    return { reason: 'CLAUDE.local.md belongs beside the .claude folder', rightPath: child(parentOf(folder), name) };
  if (/^rule\/.*\.md$/.test(rest))
    return {
      reason: 'the folder must be called "rules"',
      rightPath: child(location.folder, rest.replace('rule', 'rules')),
    };
  if (!rest.startsWith('rules/') || name.endsWith('.md')) return undefined;
  return { reason: 'the name of a rule must end in ".md"', rightPath: path.replace(/\.\w+$/, '.md') };
}
