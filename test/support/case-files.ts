// How a conformance case spells its files. The tests lay them out in memory, and the recorder on a disk.

/** A string, or a list of strings and `{ repeat, times }` runs, in which `{i}` counts from 1. */
export type Text = string | Text[] | { repeat: string; times: number };

interface FileOptions {
  text?: Text;
  /** `{n}` in the path and the text counts from 001. */
  copies?: number;
  executable?: boolean;
  symlink?: string;
  base64?: string;
  dir?: true;
  git?: true;
}

export type FileSpec = Text | FileOptions;

export type Files = Record<string, FileSpec>;

export type Entry =
  | { kind: 'git' | 'folder'; path: string }
  | { kind: 'link'; path: string; linkTarget: string }
  | { kind: 'file'; path: string; bytes: Buffer; executable?: boolean };

function expand(text: Text): string {
  if (typeof text === 'string') return text;
  if (Array.isArray(text)) return text.map(expand).join('');
  return Array.from({ length: text.times }, (_, i) => text.repeat.replaceAll('{i}', String(i + 1))).join('');
}

export function entriesOf(pattern: string, spec: FileSpec): Entry[] {
  const isText = typeof spec === 'string' || Array.isArray(spec) || 'repeat' in spec;
  const { text = '', copies, executable, symlink, base64, dir, git }: FileOptions = isText ? { text: spec } : spec;
  return Array.from({ length: copies ?? 1 }, (_, i): Entry => {
    const numbered = (each: string): string => (copies ? each.replaceAll('{n}', String(i + 1).padStart(3, '0')) : each);
    const path = numbered(pattern);
    if (git || dir) return { kind: git ? 'git' : 'folder', path };
    if (symlink) return { kind: 'link', path, linkTarget: symlink };
    const bytes = base64 ? Buffer.from(base64, 'base64') : Buffer.from(numbered(expand(text)));
    return { kind: 'file', path, bytes, executable };
  });
}
