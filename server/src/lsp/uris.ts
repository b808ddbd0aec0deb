import { URI } from 'vscode-uri';

/** Only files on disk have a path. */
export function pathOf(uri: string): string | undefined {
  const { scheme, authority, path } = URI.parse(uri);
  if (scheme !== 'file') return undefined;
  // Editors write the drive letter in lower case, and the agents' configuration has it in upper case.
  const full = authority
    ? `//${authority}${path}`
    : path.replace(/^\/([a-z]:)/i, (_, drive: string) => drive.toUpperCase());
  return full.replace(/(?<=[^:])\/$/, '');
}

export function uriOf(path: string): string {
  return URI.file(path).toString();
}
