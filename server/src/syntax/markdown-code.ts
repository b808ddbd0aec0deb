// Where a Markdown text holds code. The Markdown parser gives no offsets, and is too slow to run on every skill.
import { countBefore, type Span } from './span';

export interface CodeRegion extends Span {
  readonly kind: 'fence' | 'span' | 'comment';
}

const OPENING = /^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?=[^`\n]*$)|~{3,})|`+|<!--/gm;

/** In source order. A fence may be indented to any depth, since lists are not followed. */
function codeRegions(text: string, from: number): CodeRegion[] {
  const regions: CodeRegion[] = [];
  const opening = new RegExp(OPENING);
  opening.lastIndex = from;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const { 0: mark, 1: fence, index: start } = match;
    const kind = fence ? 'fence' : mark === '<!--' ? 'comment' : 'span';
    const after = opening.lastIndex;
    const end = fence
      ? fenceEnd(text, after, fence)
      : kind === 'span'
        ? spanEnd(text, after, mark)
        : commentEnd(text, after);
    if (end === undefined) continue;
    regions.push({ kind, start, end });
    opening.lastIndex = end;
  }
  return regions;
}

function fenceEnd(text: string, from: number, fence: string): number {
  const closing = new RegExp(`\\n[ \\t>]*${fence.charAt(0)}{${fence.length},}[ \\t]*$`, 'gm');
  closing.lastIndex = from;
  return closing.test(text) ? closing.lastIndex : text.length;
}

const MAX_SPAN_LENGTH = 1000;

function spanEnd(text: string, from: number, ticks: string): number | undefined {
  for (const { 0: mark, index } of text.slice(from, from + MAX_SPAN_LENGTH).matchAll(/`+|\n\s*(?:\n|```)/g)) {
    if (mark === ticks) return from + index + mark.length;
    if (mark.startsWith('\n')) break;
  }
  return undefined;
}

function commentEnd(text: string, from: number): number {
  const end = text.indexOf('-->', from);
  return end < 0 ? text.length : end + '-->'.length;
}

/** Finds the region at an offset. The text is scanned only once someone asks. */
export function codeFinder(text: string, from: number): (offset: number) => CodeRegion | undefined {
  let regions: CodeRegion[] | undefined;
  return (offset) => {
    regions ??= codeRegions(text, from);
    const region = regions[countBefore(regions, ({ end }) => end <= offset)];
    return region && region.start <= offset ? region : undefined;
  };
}
