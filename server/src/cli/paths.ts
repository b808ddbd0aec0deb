import { below, relativePath, resolvePath } from '../workspace/paths';
import type { Workspace } from '../workspace/workspace';
import { UsageError } from './command';

export function existingPath(
  workspace: Workspace,
  cwd: string,
  written: string,
  kind: 'folder' | 'file or folder',
): string {
  const path = resolvePath(cwd, written);
  if (!(kind === 'folder' ? workspace.isFolder(path) : workspace.exists(path)))
    throw new UsageError(`There is no ${kind} "${written}".`);
  return path;
}

/** As a shell in `cwd` would take it. */
export function pathFrom(cwd: string, path: string): string {
  const relative = below(cwd, path) ?? relativePath(cwd, path);
  return relative.startsWith('../../') ? path : relative || '.';
}
