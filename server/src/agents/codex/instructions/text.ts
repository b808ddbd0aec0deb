import type { Workspace } from '../../../workspace/workspace';
import { maskSecretFile } from '../../shared/secret-files';

const WHITE_SPACE = /\p{White_Space}/u;

/** Rust's idea of white space, which leaves a byte order mark in place (encodings). */
export function trim(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && WHITE_SPACE.test(text.charAt(start))) start++;
  while (start < end && WHITE_SPACE.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

export function trimmedText(workspace: Workspace, path: string): string {
  return maskSecretFile(workspace, path, trim(workspace.text(path) ?? ''));
}
