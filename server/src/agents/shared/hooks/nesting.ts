// Edits that move entries into a "hooks" key, or out of one, in the layout that the file has.
import { removeEntry, writeKey } from '../../../syntax/edits';
import { insert, lineAt, lineEndOf, replace, type TextEdit } from '../../../syntax/span';
import { type Document, type Entry, isTable, type MapNode } from '../../../syntax/tree';

/** No indentation is this deep, but a minified file is all one line. */
const MAX_LEAD = 1000;

/** `as` says what "hooks" holds: the moved entries themselves, or a list whose one item they are. */
export function nestUnderHooks(
  document: Document,
  map: MapNode,
  moved: readonly Entry[],
  as: 'map' | 'list',
): TextEdit | undefined {
  const { text, format } = document;
  const [first, last] = [map.entries[0], map.entries.at(-1)];
  if (!first || !last || !isSelfContained(document, map)) return undefined;
  const span = { start: first.key.start, end: first.key.start + sourceOf(text, first.key.start, last).length };
  const lineEnd = lineEndOf(text);
  const isMoved = new Set(moved);
  const kept = map.entries.filter((entry) => !isMoved.has(entry)).map((entry) => entrySource(text, entry));
  const nested = moved.map((entry) => entrySource(text, entry));
  const lead = leadOf(text, first.key.start);
  const newline = lineEnd + lead.replace(/\S/g, ' ');
  if (map.layout === 'table') {
    const header = text.slice(map.start, map.end).replace(/(?<!\s)\s*\]\]$/, '.hooks]]');
    return replace(span, [...kept, header, ...nested].join(newline));
  }
  if (map.layout === 'block') {
    const body = indent(nested.join(newline), as === 'list' ? '    ' : '  ');
    return replace(span, [...kept, 'hooks:', `  ${as === 'list' ? '- ' : ''}${body}`].join(newline));
  }
  const key = `${writeKey(format, 'hooks')}${format === 'toml' ? ' =' : ':'}`;
  const isSpread = lead.trim() === '';
  const step = /^[ \t]+/m.exec(text.slice(0, MAX_LEAD))?.[0] ?? '  ';
  const enclose = (open: string, body: string, close: string): string =>
    isSpread ? `${open}${newline}${step}${indent(body, step)}${newline}${close}` : `${open} ${body} ${close}`;
  const comma = isSpread ? `,${newline}` : ', ';
  const inner = enclose('{', nested.join(comma), '}');
  return replace(span, [...kept, `${key} ${as === 'list' ? enclose('[', inner, ']') : inner}`].join(comma));
}

/** Moves one entry of a JSON object into another object there. */
export function moveInto(document: Document, from: MapNode, entry: Entry, to: MapNode): TextEdit[] | undefined {
  const { text } = document;
  const removal = removeEntry(document, from, entry);
  if (!removal || document.format !== 'json') return undefined;
  const source = entrySource(text, entry);
  const first = to.entries[0]?.key;
  if (!first) return [removal, insert(to.start + 1, ` ${source} `)];
  const lead = leadOf(text, first.start);
  if (lead.trim() !== '') return [removal, insert(first.start, `${source}, `)];
  const deeper = indent(source, lead.slice(leadOf(text, entry.key.start).length));
  return [removal, insert(first.start, `${deeper},${lineEndOf(text)}${lead}`)];
}

/** Replaces a map by the value of its only entry. */
export function unwrap({ text }: Document, map: MapNode): TextEdit | undefined {
  const [only, second] = map.entries;
  if (!only || second || map.layout !== 'flow') return undefined;
  const depthAt = (offset: number): number => leadOf(text, offset).search(/\S|$/);
  const surplus = new RegExp(`\\n[ \\t]{0,${Math.max(0, depthAt(only.key.start) - depthAt(map.start))}}`, 'g');
  return replace(map, text.slice(only.value.start, only.value.end).replace(surplus, '\n'));
}

/** Whether the entries can be rearranged with nothing lost: no comments between them, and no TOML tables below. */
function isSelfContained({ text }: Document, { entries, layout }: MapNode): boolean {
  return (
    layout !== 'implied' &&
    entries.every(({ key, value }, index) => {
      const gap = text.slice(entries[index - 1]?.value.end ?? key.start, key.start);
      return !gap.includes('#') && !isTable(value);
    })
  );
}

function entrySource(text: string, entry: Entry): string {
  return sourceOf(text, entry.key.start, entry);
}

function sourceOf(text: string, start: number, last: Entry): string {
  return text.slice(start, last.value.end).trimEnd();
}

function leadOf(text: string, offset: number): string {
  return text.slice(Math.max(lineAt(text, offset).start, offset - MAX_LEAD), offset);
}

/** All lines but the first. */
function indent(source: string, by: string): string {
  return source.replace(/\n(?=[^\r\n])/g, `\n${by}`);
}
