import { execFileSync } from 'node:child_process';
import { lstatSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { entriesOf, type Files } from '../../support/case-files';

/** Writes a case's files under `root`, which stands for `/`. */
export function layOut(files: Files, root: string): void {
  for (const entry of Object.entries(files).flatMap(([pattern, spec]) => entriesOf(pattern, spec))) {
    const path = pathUnder(root, entry.path);
    mkdirSync(entry.kind === 'folder' ? path : dirname(path), { recursive: true });
    if (entry.kind === 'git') execFileSync('git', ['init', '-q', dirname(path)]);
    if (entry.kind === 'link') symlinkSync(entry.linkTarget, path);
    if (entry.kind === 'file') writeFileSync(path, entry.bytes, { mode: entry.executable ? 0o755 : 0o644 });
  }
}

/** The files are written before the sandbox exists, when a link or a `..` would still lead to the real disk. */
function pathUnder(root: string, path: string): string {
  return path.split('/').reduce((parent, name) => {
    const child = join(parent, name);
    if (name === '..' || lstatSync(child, { throwIfNoEntry: false })?.isSymbolicLink()) {
      throw new Error(`${path} leads through a link or "..": name the file by its real path`);
    }
    return child;
  }, root);
}
