import { getLocation } from 'jsonc-parser';
import { parseJson } from '../json';
import { lineAt } from '../span';
import { blanked, type Slot, wordAt } from './slot';

export function jsonSlot(text: string, offset: number): Slot | undefined {
  const lineStart = lineAt(text, offset).start;
  const before = text.slice(lineStart, offset);
  const last = [...before.matchAll(/"(?:[^"\\]|\\.)*(")?|[\w$.-]+/g)].at(-1);
  const touching = last && last.index + last[0].length === before.length ? last : undefined;
  if (touching?.[1]) return undefined;
  const start = touching ? lineStart + touching.index : offset;
  const word = wordAt(text, start, offset, /^[\w$.-]*/);
  const { root, problem } = parseJson(blanked(text, word.span));
  if (problem?.kind === 'limit') return undefined;

  // A whole empty string stands in for the word, which keeps an open quote from swallowing what follows.
  const { path, isAtPropertyKey } = getLocation(`${text.slice(0, start).replace(/^\uFEFF/, ' ')}""`, start + 1);
  const previous = text.slice(0, start).trimEnd().at(-1);
  const inList = typeof path.at(-1) === 'number';
  if (path.length === 0) return undefined;
  // After a finished member, the comma is often still to come.
  const isKey = isAtPropertyKey || (!inList && previous !== ':');
  const keys = (isKey ? path.slice(0, -1) : path).filter((key) => typeof key === 'string');
  const hasValue = /^\s*:/.test(text.slice(word.span.end, word.span.end + 100));
  return { ...word, role: isKey ? 'key' : 'value', keys, inList, hasValue, root };
}
