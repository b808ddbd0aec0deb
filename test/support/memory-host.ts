import type { Host } from '../../server/src/workspace/host';
import { nameOf, parentOf } from '../../server/src/workspace/paths';
import { entriesOf, type Files } from './case-files';

export type { Files };

class MemoryFileSystem {
  private readonly entries = new Map();

  constructor(private readonly ignoresCase = false) {}

  inspect(path) {
    const entry = this.entries.get(this.key(path));
    return (
      entry && {
        kind: entry.kind,
        size: entry.bytes?.length ?? 0,
        executable: !!entry.executable,
        linkTarget: entry.linkTarget,
      }
    );
  }

  list(folder) {
    const children = this.entries.get(this.key(folder))?.children;
    return children && [...children.values()].map(({ name, kind }) => ({ name, kind }));
  }

  namesInDiskOrder(folder) {
    return this.list(folder)?.map(({ name }) => name);
  }

  read(path) {
    return this.entries.get(this.key(path))?.bytes;
  }

  write(pattern: string, spec) {
    for (const { path, ...entry } of entriesOf(pattern, spec)) {
      if (entry.kind === 'git') this.write(`${path}/HEAD`, 'ref: refs/heads/main\n');
      else if (entry.kind === 'folder') this.folder(path);
      else this.put(path, entry);
    }
  }

  remove(path: string) {
    for (const { name } of this.list(path) ?? []) this.remove(`${path}/${name}`);
    this.entries.delete(this.key(path));
    this.entries.get(this.key(parentOf(path)))?.children.delete(this.key(nameOf(path)));
  }

  private folder(path) {
    return this.entries.get(this.key(path)) ?? this.put(path, { kind: 'folder', children: new Map() });
  }

  private put(path, content) {
    const entry = { name: nameOf(path), ...content };
    this.entries.set(this.key(path), entry);
    if (parentOf(path) !== path) this.folder(parentOf(path)).children.set(this.key(entry.name), entry);
    return entry;
  }

  private key(path) {
    return this.ignoresCase ? path.toLowerCase() : path;
  }
}

/** Linux, with the home folder at /home/user, unless `options` say otherwise. */
export function memoryHost(files: Files, options: Partial<Omit<Host, 'fileSystem'>> = {}) {
  const host = {
    platform: 'linux' as const,
    ignoresCase: false,
    home: '/home/user',
    env: {},
    now: () => Date.UTC(2027, 0, 2),
    ...options,
  };
  const fileSystem = new MemoryFileSystem(host.ignoresCase);
  fileSystem.write(host.home, { dir: true });
  for (const [path, spec] of Object.entries(files)) fileSystem.write(path, spec);
  return { ...host, fileSystem };
}
