import { isUtf8 } from 'node:buffer';
import { isDeepStrictEqual } from 'node:util';
import type { EntryInfo, EntryKind, FolderEntry, Host } from './host';
import { Memo } from './memo';
import { ancestors, child, isImpossiblyLong, isWithin, nameOf, parentOf, resolvePath } from './paths';

/** Above any file that an agent takes whole, and above a long-lived ~/.claude.json. */
const MAX_READ_BYTES = 32 * 1024 * 1024;
const MAX_LINK_HOPS = 40;

export interface FileContent {
  /** Decoded as UTF-8, with its byte order mark. Empty if the file is too large or unreadable. */
  readonly text: string;
  readonly size: number;
  readonly fault?: 'not-utf8' | 'too-large' | 'unreadable';
}

export interface Resolved {
  /** With every link followed, as far as the path exists. */
  readonly real: string;
  readonly info?: EntryInfo;
  readonly fault?: 'link-loop' | 'leaves-untrusted-folder';
}

export interface WorkspaceOptions {
  /** Whether files will change while the workspace lives. */
  readonly live?: boolean;
  /** Folders whose files may not pull outside files into a view. */
  readonly untrustedFolders?: readonly string[];
}

/** The disk with unsaved buffers laid over it. Links are followed, and every answer is remembered until `refresh`. */
export class Workspace {
  readonly memo: Memo;
  private readonly openBuffers = new Map<string, { real: string; text: string }>();
  /** Each with its real path. */
  private readonly untrustedFolders = new Map<string, string>();

  constructor(
    readonly host: Host,
    { live = false, untrustedFolders = [] }: WorkspaceOptions = {},
  ) {
    this.memo = Memo.create(live);
    for (const folder of untrustedFolders) this.distrust(folder);
  }

  /** From now on, the files in this folder cannot pull in those outside it. */
  distrust(folder: string): void {
    if (this.untrustedFolders.has(folder)) return;
    this.untrustedFolders.set(folder, new Workspace(this.host).realPath(folder));
    this.memo.forget('untrusted', '');
  }

  resolve(path: string): Resolved {
    return this.memo.get('resolve', path, () => this.follow(path, { left: MAX_LINK_HOPS }));
  }

  realPath(path: string): string {
    return this.resolve(path).real;
  }

  exists(path: string): boolean {
    return this.resolve(path).info !== undefined;
  }

  isFile(path: string): boolean {
    return this.resolve(path).info?.kind === 'file';
  }

  isFolder(path: string): boolean {
    return this.resolve(path).info?.kind === 'folder';
  }

  /** Whether the last part of the path is a link, dead or alive. */
  isLink(path: string): boolean {
    const parent = this.resolve(parentOf(path));
    return parent.info?.kind === 'folder' && this.inspect(child(parent.real, nameOf(path)))?.kind === 'link';
  }

  /** Empty unless the folder can be listed. */
  list(folder: string): readonly FolderEntry[] {
    const { real, info } = this.resolve(folder);
    if (info?.kind !== 'folder') return [];
    return this.memo.get('list', this.keyOf(real), () => {
      this.inspect(real);
      return this.host.fileSystem.list(real) ?? [];
    });
  }

  /** The names of `list`, in the order in which a program that does not sort meets them. */
  namesInDiskOrder(folder: string): readonly string[] {
    return this.memo.get('disk order', folder, () =>
      this.list(folder).length > 0 ? (this.host.fileSystem.namesInDiskOrder(this.realPath(folder)) ?? []) : [],
    );
  }

  /** False if the folder has been listed and lacks the name. It spares a crawl one probe for each marker in each folder. */
  mayHold(folder: string, name: string): boolean {
    const entries = (this.memo.peek('list', this.keyOf(folder))?.value ?? []) as readonly FolderEntry[];
    // Some disks ignore case on any platform.
    const isNamed = (entry: FolderEntry): boolean =>
      entry.name.length === name.length && entry.name.toLowerCase() === name.toLowerCase();
    // An empty listing may be a locked folder's.
    if (entries.length === 0 || entries.some(isNamed)) return true;
    // The answer rests on that listing.
    this.list(folder);
    return false;
  }

  /** `undefined` unless this is a regular file or an open buffer. */
  read(path: string): FileContent | undefined {
    return this.memo.get('content', path, () => {
      const { real, info, fault } = this.resolve(path);
      if (fault) return undefined;
      const saved = info?.kind === 'file' ? this.readSaved(real, info) : undefined;
      const unsaved = this.bufferOf(real);
      if (unsaved === undefined || saved?.fault === 'too-large') return saved;
      // Editors hide the byte order mark and the encoding, and keep both on saving.
      const text = saved?.text.startsWith('\uFEFF') && !unsaved.startsWith('\uFEFF') ? `\uFEFF${unsaved}` : unsaved;
      return { text, size: Buffer.byteLength(text), fault: saved?.fault === 'not-utf8' ? saved.fault : undefined };
    });
  }

  text(path: string): string | undefined {
    return this.read(path)?.text;
  }

  /** The bytes that an agent would get, which `text` cannot give back for invalid UTF-8. */
  bytes(path: string): Buffer | undefined {
    const content = this.read(path);
    if (content?.fault !== 'not-utf8') return content && Buffer.from(content.text);
    const bytes = this.host.fileSystem.read(this.realPath(path));
    return bytes && Buffer.from(bytes);
  }

  /** False if `from` lies in an untrusted folder and `to` does not. */
  mayPull(from: string, to: string): boolean {
    return !this.leavesUntrusted(this.realPath(parentOf(from)), this.realPath(to));
  }

  /** Equal for two spellings of one path on a disk that ignores case. */
  keyOf(path: string): string {
    return this.host.ignoresCase ? path.toLowerCase() : path;
  }

  /** `undefined` closes the buffer. Returns whether the old text had been looked at. */
  setBuffer(path: string, text: string | undefined): boolean {
    const real = this.keyOf(this.realPath(path));
    const previous = this.openBuffers.get(path);
    if (previous?.real === real && previous.text === text) return this.memo.peek('buffer', real) !== undefined;
    const forgotten = [previous?.real ?? real, real].map((key) => this.memo.forget('buffer', key));
    if (text === undefined) this.openBuffers.delete(path);
    else this.openBuffers.set(path, { real, text });
    return forgotten.includes(true);
  }

  /** Takes in paths that were created, changed or deleted on disk. Returns whether any had been looked at. */
  refresh(paths: readonly string[]): boolean {
    const changed = new Set(paths.map((path) => child(this.realPath(parentOf(path)), nameOf(path))));
    const above = new Set([...changed].flatMap((path) => ancestors(parentOf(path))));
    let seen = false;
    for (const path of changed) seen = this.forgetEntry(path) || seen;
    // Watchers may report a file without the folders that came or went with it.
    for (const folder of above) {
      const { fileSystem } = this.host;
      const key = this.keyOf(folder);
      const info = this.probeOf(folder);
      const listed = this.memo.peek('list', key);
      const moved = info && info.value?.kind !== fileSystem.inspect(folder)?.kind;
      if (moved) seen = this.forgetEntry(folder) || seen;
      else if (listed && !isDeepStrictEqual(listed.value, fileSystem.list(folder))) {
        seen = this.memo.forget('list', key) || seen;
      }
    }
    for (const [path, { text }] of this.openBuffers) this.setBuffer(path, text);
    return seen;
  }

  /** Whether the path was looked at, and if `kind` is given, found to be one. */
  hasProbed(path: string, kind?: EntryKind): boolean {
    const probe = this.probeOf(path);
    return probe !== undefined && (kind === undefined || probe.value?.kind === kind);
  }

  private probeOf(real: string): { value?: EntryInfo } | undefined {
    return this.memo.peek('inspect', this.keyOf(real)) as { value?: EntryInfo } | undefined;
  }

  private leavesUntrusted(from: string, to: string): boolean {
    const folders = this.memo.get('untrusted', '', () => [...this.untrustedFolders.values()]);
    return folders.some((folder) => isWithin(folder, from) && !isWithin(folder, to));
  }

  private forgetEntry(path: string): boolean {
    return this.memo.forget('inspect', this.keyOf(path));
  }

  /** Rests on the folder above, so that a folder which is moved or replaced takes all below it along. */
  private inspect(real: string): EntryInfo | undefined {
    return this.memo.get('inspect', this.keyOf(real), () => {
      const parent = parentOf(real);
      if (parent !== real) this.inspect(parent);
      return this.host.fileSystem.inspect(real);
    });
  }

  private bufferOf(real: string): string | undefined {
    const key = this.keyOf(real);
    return this.memo.get(
      'buffer',
      key,
      () => [...this.openBuffers.values()].findLast((open) => open.real === key)?.text,
    );
  }

  private readSaved(real: string, { size }: EntryInfo): FileContent {
    return this.memo.get('saved', this.keyOf(real), () => {
      this.inspect(real);
      if (size > MAX_READ_BYTES) return { text: '', size, fault: 'too-large' };
      const bytes = this.host.fileSystem.read(real);
      if (!bytes) return { text: '', size, fault: 'unreadable' };
      return { text: bytes.toString(), size: bytes.length, fault: isUtf8(bytes) ? undefined : 'not-utf8' };
    });
  }

  private follow(path: string, hops: { left: number }): Resolved {
    if (isImpossiblyLong(path)) return { real: path };
    const parentPath = parentOf(path);
    if (parentPath === path) return { real: path, info: this.inspect(path) };
    // Once inside a link, the memo is passed by: a loop would otherwise ask it for an answer that is still open.
    const parent = hops.left === MAX_LINK_HOPS ? this.resolve(parentPath) : this.follow(parentPath, hops);
    const real = parent.real === parentPath ? path : child(parent.real, nameOf(path));
    if (parent.info?.kind !== 'folder') return { real, fault: parent.fault };
    const info = this.inspect(real);
    if (info?.linkTarget === undefined) return { real, info };
    if (hops.left-- <= 0) return { real, fault: 'link-loop' };
    const target = this.follow(resolvePath(parent.real, info.linkTarget), hops);
    if (target.fault) return { real, fault: target.fault };
    return this.leavesUntrusted(real, target.real) ? { real, fault: 'leaves-untrusted-folder' } : target;
  }
}
