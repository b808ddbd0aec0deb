import { ignoreRules } from './ignore-rules';
import { memoize } from './memo';
import { below, child, nameOf, parentOf, resolvePath } from './paths';
import type { Workspace } from './workspace';

/** The nearest folder at or above `folder` that holds a `.git`, be that a folder or a file. */
export const gitRootOf: (workspace: Workspace, folder: string) => string | undefined = memoize(
  (workspace: Workspace, folder) => {
    if (workspace.mayHold(folder, '.git') && workspace.exists(child(folder, '.git'))) return folder;
    const parent = parentOf(folder);
    return parent === folder ? undefined : gitRootOf(workspace, parent);
  },
);

/** For a linked worktree, the checkout that it was made from. Otherwise `gitRoot` itself. */
export function mainCheckoutOf(workspace: Workspace, gitRoot: string): string {
  const pointer = /^gitdir:(.+)/.exec(workspace.text(child(gitRoot, '.git')) ?? '')?.[1];
  if (pointer === undefined) return gitRoot;
  const gitDir = resolvePath(gitRoot, pointer.trim());
  // An untrusted folder can claim any checkout, so that one must name it in turn.
  if (!workspace.mayPull(child(gitRoot, '.git'), gitDir)) {
    const named = resolvePath(gitDir, workspace.text(child(gitDir, 'gitdir'))?.trim() ?? '');
    if (workspace.realPath(parentOf(named)) !== workspace.realPath(gitRoot)) return gitRoot;
  }
  const worktrees = parentOf(gitDir);
  const common = parentOf(worktrees);
  return nameOf(worktrees) === 'worktrees' && nameOf(common) === '.git' ? parentOf(common) : gitRoot;
}

interface IgnoreFile {
  readonly folder: string;
  readonly ignores: (relative: string) => boolean | undefined;
}

/** The .gitignore files that govern a folder's entries, nearest first. */
const ignoreFilesOf: (workspace: Workspace, folder: string) => readonly IgnoreFile[] = memoize(
  (workspace: Workspace, folder) => {
    const parent = parentOf(folder);
    const holds = (name: string): boolean => workspace.list(folder).some((entry) => entry.name === name);
    const isTop = parent === folder || holds('.git') || gitRootOf(workspace, parent) === undefined;
    const inherited = isTop ? [] : ignoreFilesOf(workspace, parent);
    const text = holds('.gitignore') ? workspace.text(child(folder, '.gitignore')) : undefined;
    if (text === undefined) return inherited;
    return [{ folder, ignores: ignoreRules(text.split(/\r?\n/), workspace.host.ignoresCase) }, ...inherited];
  },
);

export function isIgnoredFolder(workspace: Workspace, path: string): boolean {
  for (const { folder, ignores } of ignoreFilesOf(workspace, parentOf(path))) {
    const verdict = ignores(`${below(folder, path)}/`);
    if (verdict !== undefined) return verdict;
  }
  return false;
}
