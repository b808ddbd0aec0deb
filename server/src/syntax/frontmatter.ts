import type GrayMatter from 'gray-matter';
import { BOM, type Span } from './span';

// gray-matter would run `---js` frontmatter as code. It only splits here, so no engine does anything.
const inert = (): object => ({});
const SPLIT_ONLY = { engines: { yaml: inert, javascript: inert, json: inert } };

/** Loading it takes as long as checking a small project, and most runs never need it. */
export function grayMatter(): typeof GrayMatter {
  return require('gray-matter') as typeof GrayMatter;
}

export interface IntendedFrontmatter {
  /** The offset of the opening fence. */
  readonly fenceStart: number;
  readonly block: Span;
  readonly isClosed: boolean;
}

/** The frontmatter as its author meant it, even after blank lines. Where an agent reads it otherwise, that is a finding. */
export function intendedFrontmatter(text: string): IntendedFrontmatter | undefined {
  const fenceStart = text.length - text.trimStart().length;
  const fence = /^---[ \t]*\r?\n/.exec(text.slice(fenceStart, fenceStart + 200))?.[0];
  if (fence === undefined) return undefined;
  const blockStart = fenceStart + fence.length;
  // gray-matter copies all that it is given, so it gets no more than it could need.
  const nextFence = text.indexOf('\n---', blockStart - 1);
  const candidate = `---\n${text.slice(blockStart, nextFence < 0 ? undefined : nextFence + 4)}`;
  const blockLength = grayMatter()(candidate, SPLIT_ONLY).matter?.length ?? 0;
  return {
    fenceStart,
    block: { start: blockStart, end: blockStart + blockLength - (nextFence < 0 ? 1 : 0) },
    isClosed: nextFence >= 0,
  };
}

/** The offset of the first character after a byte order mark. */
export function contentStart(text: string): number {
  return text.startsWith(BOM) ? 1 : 0;
}
