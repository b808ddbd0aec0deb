import type { Host } from '../../server/src/workspace/host';
import { nameOf, parentOf } from '../../server/src/workspace/paths';

export type Text = string | Text[] | { repeat: string; times: number };

/** The file format of the conformance cases. */
export type FileSpec =
  | Text
  | { text?: Text; copies?: number; executable?: boolean; symlink?: string; base64?: string; dir?: true; git?: true };

export type Files = Record<string, FileSpec>;

export function expand(text: Text): string {
  if (typeof text === 'string') return text;
  if (Array.isArray(text)) return text.map(expand).join('');
  return Array.from({ length: text.times }, (_, i) => text.repeat.replaceAll('{i}', String(i + 1))).join('');
}

export class MemoryFileSystem {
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

  read(path) {
    return this.entries.get(this.key(path))?.bytes;
  }

  write(pattern: string, spec) {
    for (let i = 1; i <= (spec.copies ?? 1); i++) {
      const number = (text) => (spec.copies ? text.replaceAll('{n}', String(i).padStart(3, '0')) : text);
      const path = number(pattern);
      if (spec.git) this.put(`${path}/HEAD`, { kind: 'file', bytes: Buffer.from('ref: refs/heads/main\n') });
      else if (spec.dir) this.folder(path);
      else if (spec.symlink) this.put(path, { kind: 'link', linkTarget: spec.symlink });
      else if (spec.base64) this.put(path, { kind: 'file', bytes: Buffer.from(spec.base64, 'base64') });
      else
        this.put(path, {
          kind: 'file',
          bytes: Buffer.from(number(expand(spec.text ?? spec))),
          executable: spec.executable,
        });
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
