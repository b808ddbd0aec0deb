// Which folders Claude Code looks in.
import { isInReach, type Session } from '../../../model/session';
import { gitRootOf, mainCheckoutOf } from '../../../workspace/git';
import { memoize } from '../../../workspace/memo';
import { ancestors, below, child, isWithin, nameOf, parentOf } from '../../../workspace/paths';

export const CLAUDE_FILES = ['CLAUDE.md', '.claude/CLAUDE.md'];
export const LOCAL_FILE = 'CLAUDE.local.md';
export const AGENTS_FILES = ['AGENTS.md', '.claude/AGENTS.md'];
export const RULES_FOLDER = '.claude/rules';

/** ~/.claude is no project's folder, even once the personal files have moved elsewhere (config-dir). */
export function claudeFilesOf({ workspace }: Session, folder: string): readonly string[] {
  return folder === workspace.host.home ? ['CLAUDE.md'] : CLAUDE_FILES;
}

/** A real path as the user knows it, in case the project itself was opened through a link. */
export function asOpened({ workspace, root }: Session, real: string): string {
  const realRoot = workspace.realPath(root);
  if (realRoot === root || !isWithin(realRoot, real)) return real;
  const rest = below(realRoot, real);
  return rest === undefined ? root : child(root, rest);
}

/** `path` with the part that is `folder` spelt alike, if it lies there. They may differ in case where the disk ignores it. */
export function spelledWithin({ workspace }: Session, folder: string, path: string): string | undefined {
  return isWithin(workspace.keyOf(folder), workspace.keyOf(path)) ? folder + path.slice(folder.length) : undefined;
}

export function reallyLiesIn(session: Session, folder: string, path: string): boolean {
  const { workspace } = session;
  return spelledWithin(session, workspace.realPath(folder), workspace.realPath(path)) !== undefined;
}

/** From the outermost ancestor down to the start folder. The git root is no boundary (ancestors). */
export const startFolders = memoize((session: Session): readonly string[] =>
  ancestors(session.workspace.realPath(session.cwd))
    .map((folder) => asOpened(session, folder))
    .filter((folder) => isInReach(session, folder))
    .reverse(),
);

/** Whether the folder belongs to the main checkout around the worktree that the session is in (worktree-inside-repo). */
export function isOuterCheckout({ workspace, cwd }: Session, folder: string): boolean {
  const worktree = gitRootOf(workspace, cwd);
  if (worktree === undefined || isWithin(worktree, folder)) return false;
  const main = mainCheckoutOf(workspace, worktree);
  return main !== worktree && isWithin(main, folder);
}

/** The folder that an instruction file speaks for. */
export function ownerOf(path: string): string {
  const marker = path.lastIndexOf('/.claude/rules/');
  const folder = marker < 0 ? parentOf(path) : path.slice(0, marker + '/.claude'.length);
  return nameOf(folder) === '.claude' ? parentOf(folder) : folder;
}
