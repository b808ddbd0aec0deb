import { AGENTS } from '../../agents';
import type { Session } from '../../model/session';
import { below, foldersBetween, parentOf } from '../../workspace/paths';
import { holdsFilesOf } from '../projects';
import type { Subject } from '../scan';

/** Starting elsewhere matters on the way to the open file, and wherever agents have files of their own. */
export function startFolders(
  { workspace, root }: Session,
  file: string | undefined,
  subjects: readonly Subject[],
): string[] {
  // Nobody starts an agent in a hidden folder or inside a skill.
  const isForWork = (folder: string): boolean => !/(?:^|\/)(?:\.|skills(?:\/|$))/.test(below(root, folder) ?? '');
  const foldersAbove = (path: string): string[] => foldersBetween(root, parentOf(path)).filter(isForWork);
  const isConfigured = (folder: string): boolean => AGENTS.some((agent) => holdsFilesOf(agent, workspace, folder));
  const aboveSubjects = new Set(subjects.flatMap(({ path }) => foldersAbove(path)));
  return [...(file === undefined ? [] : foldersAbove(file)), ...[...aboveSubjects].filter(isConfigured).sort()];
}
