// Names in a list, or in one string with commas or spaces between them.
import type { Cursor } from '../../../schema/schema';
import type { Span } from '../../../syntax/span';

export function wordAtCursor({ typed, offset }: Cursor): Span {
  const start = Math.max(typed.lastIndexOf(' '), typed.lastIndexOf(',')) + 1;
  return { start: offset - (typed.length - start), end: offset };
}
