// Inside the server every path is absolute and has forward slashes, on Windows too: `C:/repo/CLAUDE.md`.
import { resolve } from 'pathe';

export { isAbsolute as isAbsolutePath, relative as relativePath, resolve as resolvePath } from 'pathe';

/** `relative` must be clean already. For a path that a user wrote, use `resolvePath`. */
export function child(folder: string, relative: string): string {
  return folder.endsWith('/') ? folder + relative : `${folder}/${relative}`;
}

const ROOT = /^(?:\/|[A-Za-z]:\/|\/\/[^/]+\/[^/]+\/?)$/;

/** No system opens a longer path, and walking up one would exhaust the stack. */
export function isImpossiblyLong(path: string): boolean {
  return path.length > 4096 || (path.length > 1000 && path.split('/').length > 500);
}

/** A root is its own parent. */
export function parentOf(path: string): string {
  if ((path.length <= 3 || path.startsWith('//')) && ROOT.test(path)) return path;
  const slash = path.lastIndexOf('/');
  return path.slice(0, slash === 0 || (slash === 2 && path[1] === ':') ? slash + 1 : slash);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The path itself, then each folder above it. */
export function ancestors(path: string): string[] {
  const found = [path];
  for (let parent = parentOf(path); parent !== found.at(-1); parent = parentOf(parent)) found.push(parent);
  return found;
}

/** From `top` down to `bottom`, both included. Empty if `bottom` is not within `top`. */
export function foldersBetween(top: string, bottom: string): string[] {
  return ancestors(bottom)
    .filter((folder) => isWithin(top, folder))
    .reverse();
}

/** A folder is within itself. */
export function isWithin(folder: string, path: string): boolean {
  return (
    path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/' || folder.endsWith('/'))
  );
}

/** The rest of `path` below `folder`, if it lies there. */
export function below(folder: string, path: string): string | undefined {
  return path !== folder && isWithin(folder, path) ? path.slice(child(folder, '').length) : undefined;
}

/** Resolves a path that a user wrote, where `~` stands for the home folder. */
export function resolveUserPath(home: string, base: string, written: string): string {
  return written === '~' || /^~[/\\]/.test(written) ? resolve(home, `.${written.slice(1)}`) : resolve(base, written);
}
