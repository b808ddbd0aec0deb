import type { Span } from '../span';
import type { Node } from '../tree';

/** What is being typed at a cursor. It is found without a full parse, since a half-typed file is rarely valid. */
export interface Slot {
  /** `item` is a YAML list item that may still become a value or a key. */
  readonly role: 'key' | 'value' | 'item' | 'header';
  /** From the root down to the map that gets the key, or to the key that gets the value. List items add nothing. */
  readonly keys: readonly string[];
  /** The word that a completion replaces, with its quotes. */
  readonly span: Span;
  /** The word up to the cursor, without its opening quote. */
  readonly typed: string;
  readonly isQuoted: boolean;
  readonly inList: boolean;
  /** The key is followed by its separator already. */
  readonly hasValue: boolean;
  /** The rest of the file, as far as it parses. */
  readonly root?: Node;
}

/** The text with a part blanked out, so that the rest parses and keeps its offsets. */
export function blanked(text: string, { start, end }: Span): string {
  return text.slice(0, start) + ' '.repeat(end - start) + text.slice(end);
}

/** The word that starts at `start`: a string up to its closing quote, or else what `rest` matches after the cursor. */
export function wordAt(
  text: string,
  start: number,
  offset: number,
  rest: RegExp,
): Pick<Slot, 'span' | 'typed' | 'isQuoted'> {
  const quote = start < offset ? /^["']/.exec(text.charAt(start))?.[0] : undefined;
  const after = text.slice(offset, offset + 2000);
  const tail = (quote === '"' ? /^(?:[^"\\\r\n]|\\.)*"/ : quote ? /^[^'\r\n]*'/ : rest).exec(after)?.[0] ?? '';
  return {
    span: { start, end: offset + tail.length },
    typed: text.slice(quote ? start + 1 : start, offset),
    isQuoted: quote !== undefined,
  };
}
