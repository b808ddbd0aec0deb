import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parentOf } from './paths';

/** Replaces a file in one step, keeping its mode. Fails if it no longer holds the text that the change was based on. */
export function replaceFile(path: string, before: string, after: string): void {
  if (!readFileSync(path).equals(Buffer.from(before)))
    throw new Error(`${path} has changed on disk, so it was left alone`);
  // It loads several of Node's larger modules, which a plain check can do without.
  (require('write-file-atomic') as typeof import('write-file-atomic')).sync(path, after);
}

/** Fails rather than overwrite. */
export function createFile(path: string, text: string): void {
  mkdirSync(parentOf(path), { recursive: true });
  writeFileSync(path, text, { flag: 'wx' });
}
