import {
  closeSync,
  type Dirent,
  lstatSync,
  opendirSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  type Stats,
} from 'node:fs';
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
  namesInDiskOrder: (folder) => attempt(() => namesInDiskOrder(folder)),
  read: (path) => attempt(() => read(path)),
};

function namesInDiskOrder(folder: string): string[] {
  const handle = opendirSync(folder);
  try {
    const names: string[] = [];
    for (let entry = handle.readSync(); entry; entry = handle.readSync()) names.push(entry.name);
    return names;
  } finally {
    handle.closeSync();
  }
}

/** One buffer for all ordinary files spares an allocation and a `stat` for each. */
const reused = Buffer.allocUnsafeSlow(256 * 1024);

function read(path: string): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    for (let length = 0; length < reused.length;) {
      const added = readSync(descriptor, reused, length, reused.length - length, null);
      if (added === 0) return reused.subarray(0, length);
      length += added;
    }
    return Buffer.concat([reused, readFileSync(descriptor)]);
  } finally {
    closeSync(descriptor);
  }
}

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
