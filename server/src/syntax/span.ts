/** UTF-16 offsets into a file's text, its byte order mark included. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface TextEdit extends Span {
  readonly text: string;
}

export const BOM = '\uFEFF';

/** The end counts, since a cursor there still touches the span. */
export function touches(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

/** How many items pass `isBefore`, in a list where those come first. */
export function countBefore<Item>(sorted: readonly Item[], isBefore: (item: Item) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(sorted[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A minified file is one line, whose ends would be searched for anew for each of its values. */
let lastLongLine: { readonly text: string; readonly line: Span } | undefined;
const LONG_LINE = 10_000;

/** The line that holds `offset`, without its line end. */
export function lineAt(text: string, offset: number): Span {
  if (lastLongLine?.text === text && touches(lastLongLine.line, offset)) return lastLongLine.line;
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const newline = text.indexOf('\n', offset);
  const end = newline < 0 ? text.length : newline;
  const line = { start, end: end > start && text[end - 1] === '\r' ? end - 1 : end };
  if (end - start > LONG_LINE) lastLongLine = { text, line };
  return line;
}

/** What stands before `offset` on its line. */
export function lineBefore(text: string, offset: number): string {
  return text.slice(lineAt(text, offset).start, offset);
}

const MAX_MARKED_LENGTH = 200;

/** Where a finding about a whole file goes: its first line that is not blank, or the start of that if it is long. */
export function firstLine(text: string): Span {
  const ink = text.search(/\S/);
  if (ink < 0) return { start: 0, end: 0 };
  const { start, end } = lineAt(text.slice(0, ink + MAX_MARKED_LENGTH), ink);
  return { start: text[start] === BOM ? start + 1 : start, end };
}

export function lineEndOf(text: string): string {
  return text.slice(0, LONG_LINE).includes('\r\n') ? '\r\n' : '\n';
}

export function replace(span: Span, text: string): TextEdit {
  return { start: span.start, end: span.end, text };
}

export function insert(offset: number, text: string): TextEdit {
  return { start: offset, end: offset, text };
}

/** The edits must not overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

/** The one edit that turns `before` into `after`, without their common start and end. */
export function editBetween(before: string, after: string): TextEdit {
  const shared = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shared && before[head] === after[head]) head++;
  // An edit must not split a line end or a surrogate pair.
  if (/[\r\uD800-\uDBFF]/.test(before.charAt(head - 1))) head--;
  while (tail < shared - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (tail > 0 && /[\n\uDC00-\uDFFF]/.test(before.charAt(before.length - tail))) tail--;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}
