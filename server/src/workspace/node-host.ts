import { type Dirent, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { homedir } from 'node:os';
import type { EntryKind, FileSystem, Host } from './host';
import { resolvePath } from './paths';

export function nodeHost(): Host {
  const platform = process.platform === 'win32' || process.platform === 'darwin' ? process.platform : 'linux';
  return {
    fileSystem,
    platform,
    ignoresCase: platform !== 'linux',
    home: resolvePath(homedir()),
    env: process.env,
    now: Date.now,
  };
}

const fileSystem: FileSystem = {
  inspect: (path) =>
    attempt(() => {
      const stats = lstatSync(path, { throwIfNoEntry: false });
      return (
        stats && {
          kind: kindOf(stats),
          size: stats.size,
          executable: process.platform === 'win32' || (stats.mode & 0o111) !== 0,
          linkTarget: stats.isSymbolicLink() ? readlinkSync(path) : undefined,
        }
      );
    }),
  list: (folder) =>
    attempt(() =>
      readdirSync(folder, { withFileTypes: true }).map((entry) => ({ name: entry.name, kind: kindOf(entry) })),
    ),
  read: (path) => attempt(() => readFileSync(path)),
};

function kindOf(entry: Dirent | Stats): EntryKind {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'folder';
  return entry.isSymbolicLink() ? 'link' : 'other';
}

/** Files vanish and folders are locked while we read them. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
