// Small edits to a parsed file, in its own format. All else, comments and line ends included, stays byte for byte.
import { stringify as stringifyYaml } from 'yaml';
import { BOM, insert, lineAt, lineBefore, lineEndOf, replace, type TextEdit } from './span';
import {
  type Document,
  type Entry,
  isTable,
  type ListNode,
  type MapNode,
  type Node,
  type StringNode,
  type Value,
} from './tree';

type Format = Document['format'];

export function writeKey(format: Format, key: string): string {
  return format !== 'json' && /^[\w-]+$/.test(key) ? key : JSON.stringify(key);
}

/** On one line. */
export function writeValue(format: Format, value: Value): string {
  if (typeof value === 'string' && format === 'yaml') {
    return stringifyYaml(value, { lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true }).trimEnd() === value
      ? value
      : JSON.stringify(value);
  }
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const nested = format === 'yaml' ? 'json' : format;
  if (Array.isArray(value)) return `[${value.map((item: Value) => writeValue(nested, item)).join(', ')}]`;
  const entries = Object.entries(value).map(([key, item]) => writeEntry(nested, key, item));
  return entries.length === 0 ? '{}' : `{ ${entries.join(', ')} }`;
}

function writeEntry(format: Format, key: string, value: Value): string {
  return `${writeKey(format, key)}${format === 'toml' ? ' =' : ':'} ${writeValue(format, value)}`;
}

export function renameKey({ format }: Document, key: StringNode, name: string): TextEdit {
  return replace(key, writeKey(format, name));
}

export function replaceValue({ format }: Document, node: Node, value: Value): TextEdit {
  const keepsQuotes = node.kind === 'string' && node.style === 'quoted' && typeof value === 'string';
  const needsQuotes = typeof value === 'string' && /[,[\]{}]/.test(value);
  return replace(node, writeValue(format === 'yaml' && (keepsQuotes || needsQuotes) ? 'json' : format, value));
}

/** Adds the entry as the map's first. An implied TOML table has no place for one. */
export function addEntry({ format, text }: Document, map: MapNode, key: string, value: Value): TextEdit | undefined {
  if (map.layout === 'implied') return undefined;
  const entry = writeEntry(format, key, value);
  const lineEnd = lineEndOf(text);
  if (map.layout === 'table') {
    return map.end === 0
      ? insert(text.startsWith(BOM) ? 1 : 0, entry + lineEnd)
      : insert(lineAt(text, map.end).end, lineEnd + entry);
  }
  const first = map.entries[0]?.key;
  if (!first) return insert(map.start + 1, ` ${entry} `);
  const before = lineBefore(text, first.start);
  if (map.layout === 'block') return insert(first.start, entry + lineEnd + before.replace(BOM, '').replace(/\S/g, ' '));
  return insert(first.start, before.trim() === '' ? `${entry},${lineEnd}${before}` : `${entry}, `);
}

/** `undefined` where the entry is a TOML table, which has no single span. */
export function removeEntry({ text }: Document, map: MapNode, { key, value }: Entry): TextEdit | undefined {
  if (isTable(value)) return undefined;
  if (map.layout === 'flow') return removeBetweenCommas(text, key.start, value.end);
  const { start } = lineAt(text, key.start);
  if (map.layout === 'block' && text.slice(start, key.start).trim() !== '') return undefined;
  return removeLines(text, start, value.end);
}

export function removeItem({ text }: Document, list: ListNode, item: Node): TextEdit | undefined {
  if (list.layout === 'flow') return removeBetweenCommas(text, item.start, item.end);
  return list.layout === 'block' ? removeLines(text, lineAt(text, item.start).start, item.end) : undefined;
}

function removeLines(text: string, start: number, end: number): TextEdit {
  const newline = text.indexOf('\n', end);
  return {
    start: text[start] === BOM ? start + 1 : start,
    end: newline < 0 ? text.length : newline + 1,
    text: '',
  };
}

function removeBetweenCommas(text: string, start: number, end: number): TextEdit {
  const commaAfter = /^\s*,\s*/.exec(text.slice(end));
  if (commaAfter) return { start, end: end + commaAfter[0].length, text: '' };
  const before = text.slice(0, start).trimEnd();
  return { start: before.endsWith(',') ? before.length - 1 : before.length, end, text: '' };
}

/** For a list in brackets. */
export function appendItem({ format, text }: Document, list: ListNode, value: Value): TextEdit {
  const item = writeValue(format === 'yaml' ? 'json' : format, value);
  const last = list.items.at(-1);
  if (!last) return insert(list.start + 1, item);
  const before = lineBefore(text, last.start);
  return insert(last.end, before.trim() === '' ? `,${lineEndOf(text)}${before}${item}` : `, ${item}`);
}
