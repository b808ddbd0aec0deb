import { isInReach, type Session } from '../../../model/session';
import { asOpened, reallyLiesIn, spelledWithin } from './folders';
import type { Obstacle, Origin } from './part';
import { denialOf, exclusionOf } from './policy';
import { instructionSource } from './source';
import { extensionOf, isLoadableType } from './text-extensions';

/** (size-limit) */
const MAX_INSTRUCTION_BYTES = 4 * 1024 * 1024;

export const UNTRUSTED: Obstacle = { cause: 'untrusted', reason: 'not shown: it lies outside this untrusted folder' };

/** What keeps a file from loading, however it was reached. */
export function obstacleTo(session: Session, path: string, scope: Origin['scope']): Obstacle | undefined {
  const { workspace } = session;
  const { info, fault } = workspace.resolve(path);
  if (fault === 'leaves-untrusted-folder') return UNTRUSTED;
  if (!info && !workspace.read(path)) {
    return { cause: 'missing', reason: workspace.isLink(path) ? 'the link leads to no file' : 'no such file' };
  }
  if (info && info.kind !== 'file')
    return { cause: 'missing', reason: info.kind === 'folder' ? 'it is a folder' : 'it is no regular file' };
  const excluded = scope === 'managed' || scope === 'memory' ? undefined : exclusionOf(session, path);
  if (excluded) return { cause: 'excluded', reason: excluded };
  const denied = scope === 'project' || scope === 'local' ? denialOf(session, path) : undefined;
  if (denied) return { cause: 'denied', reason: denied };
  if (!isLoadableType(path)) return { cause: 'file-type', reason: `${extensionOf(path)} files are not loaded` };
  const content = workspace.read(path);
  if (!content || content.fault === 'unreadable') return { cause: 'unreadable', reason: 'it cannot be read' };
  if (content.size > MAX_INSTRUCTION_BYTES) return { cause: 'too-large', reason: 'it is larger than 4 MiB' };
  if (instructionSource(workspace, path).text !== '') return undefined;
  return {
    cause: 'blank',
    reason: content.text.trim() === '' ? 'it is empty' : 'it holds only frontmatter or comments',
  };
}

/** What keeps the file `from` from importing, or linking to, the place where `target` lies (import-external). */
export function obstacleToReach(session: Session, from: string, target: string, origin: Origin): Obstacle | undefined {
  const { workspace, cwd, root } = session;
  const { folder, reach } = origin;
  // An import must lie inside both as it is written and with links followed (import-link-from-outside).
  const isReachedFrom = (start: string): boolean =>
    reallyLiesIn(session, start, target) &&
    (from === target || spelledWithin(session, asOpened(session, workspace.realPath(start)), target) !== undefined);
  if (reach !== 'anywhere' && !isReachedFrom(cwd)) {
    const why =
      reach === 'needs-approval'
        ? 'and outside imports are not approved'
        : 'which a file that loads on a read cannot leave';
    const starts =
      folder !== undefined && workspace.isFile(target) && reallyLiesIn(session, root, folder) ? [folder, root] : [];
    return {
      cause: 'outside',
      reason: `it lies outside the start folder, ${why}`,
      loadsFrom: starts.find(isReachedFrom),
    };
  }
  const isHidden =
    !workspace.mayPull(from, target) || !isInReach(session, asOpened(session, workspace.realPath(target)));
  return isHidden ? UNTRUSTED : undefined;
}
