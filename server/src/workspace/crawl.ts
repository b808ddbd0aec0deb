import { isIgnoredFolder } from './git';
import { memoize } from './memo';
import { child, isWithin, parentOf } from './paths';
import type { Workspace } from './workspace';

/** Agents read their own folders whether or not git ignores them, and follow the links in there. */
const AGENT_FOLDER = /\/\.(?:claude|codex|agents)(?:-plugin)?(?:\/|$)/;
const NEVER_ENTERED = /\/(?:\.git|node_modules|\.claude\/worktrees)$/;

export interface CrawledFolder {
  readonly path: string;
  /** Names. */
  readonly files: readonly string[];
  readonly subfolders: readonly string[];
}

export const crawlFolder = memoize((workspace: Workspace, path): CrawledFolder => {
  const files: string[] = [];
  const subfolders: string[] = [];
  for (const { name, kind } of workspace.list(path)) {
    if (kind === 'file' || kind === 'other') files.push(name);
    else if (kind === 'link' && !workspace.isFolder(child(path, name))) files.push(name);
    else if (isEntered(workspace, child(path, name), kind === 'link')) subfolders.push(child(path, name));
  }
  return { path, files, subfolders };
});

function isEntered(workspace: Workspace, folder: string, isLink: boolean): boolean {
  if (NEVER_ENTERED.test(folder)) return false;
  if (!AGENT_FOLDER.test(folder)) return !isLink && !isIgnoredFolder(workspace, folder);
  return !isLink || !isWithin(workspace.realPath(folder), workspace.realPath(parentOf(folder)));
}

/** Each folder of a project that is worth reading, one at a time so that a caller can pause between them. */
export function* crawl(workspace: Workspace, top: string): Generator<CrawledFolder> {
  // Links may lead to one folder from several agents' folders, but must not lead round in circles.
  const MAX_VISITS = 8;
  const visits = new Map<string, number>();
  const pending = [top];
  for (const path of pending) {
    const real = workspace.realPath(path);
    if (real !== path) {
      const count = (visits.get(real) ?? 0) + 1;
      visits.set(real, count);
      if (count > MAX_VISITS) continue;
    }
    const folder = crawlFolder(workspace, path);
    for (const subfolder of folder.subfolders) pending.push(subfolder);
    yield folder;
  }
}
