export type EntryKind = 'file' | 'folder' | 'link' | 'other';

export interface FolderEntry {
  readonly name: string;
  readonly kind: EntryKind;
}

export interface EntryInfo {
  readonly kind: EntryKind;
  readonly size: number;
  readonly executable: boolean;
  readonly linkTarget?: string;
}

/** Never follows a link and never throws: what cannot be had is `undefined`. */
export interface FileSystem {
  inspect(path: string): EntryInfo | undefined;
  list(folder: string): FolderEntry[] | undefined;
  /** As the disk gives them, where `list` may sort. */
  namesInDiskOrder(folder: string): string[] | undefined;
  /** The next call may overwrite the result. */
  read(path: string): Buffer | undefined;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** Everything that the core knows about the machine. */
export interface Host {
  readonly fileSystem: FileSystem;
  readonly platform: 'linux' | 'darwin' | 'win32';
  readonly ignoresCase: boolean;
  readonly home: string;
  readonly env: Environment;
  now(): number;
}

/** A path as programs on this machine write it. */
export function nativePath(host: Host, path: string): string {
  return host.platform === 'win32' ? path.replaceAll('/', '\\') : path;
}
