// One positioned tree for YAML, TOML and JSON.
import type { Span, TextEdit } from './span';

export const MAX_NESTING = 100;

export type Node = StringNode | NumberNode | BooleanNode | NullNode | ListNode | MapNode;

/** The span includes the quotes. */
export interface StringNode extends Span {
  readonly kind: 'string';
  readonly value: string;
  readonly style: 'plain' | 'quoted' | 'block';
}

export interface NumberNode extends Span {
  readonly kind: 'number';
  readonly value: number;
  /** As written: `1.0` is none. */
  readonly isInteger: boolean;
}

export interface BooleanNode extends Span {
  readonly kind: 'boolean';
  readonly value: boolean;
}

export interface NullNode extends Span {
  readonly kind: 'null';
  readonly value: null;
}

/** `flow` is in brackets or braces. A TOML `table` spans only its header, and an `implied` one only its key. */
export type Layout = 'flow' | 'block' | 'table' | 'implied';

export interface ListNode extends Span {
  readonly kind: 'list';
  readonly items: Node[];
  readonly layout: Layout;
}

export interface MapNode extends Span {
  readonly kind: 'map';
  /** In source order, repeated keys included. */
  readonly entries: Entry[];
  readonly layout: Layout;
}

export interface Entry {
  readonly key: StringNode;
  readonly value: Node;
}

export interface SyntaxProblem {
  /** After a `comment` or a `trailing-comma` the tree is still whole. */
  readonly kind: 'invalid' | 'comment' | 'trailing-comma' | 'limit';
  readonly span: Span;
  /** A clause in lower case, to follow a colon. */
  readonly message: string;
  readonly repair?: { readonly title: string; readonly edits: readonly TextEdit[] };
}

export interface Document {
  readonly format: 'json' | 'toml' | 'yaml';
  /** The whole file, even if only its frontmatter was parsed. */
  readonly text: string;
  /** The part of the file that was parsed. */
  readonly span: Span;
  /** May be partial, or absent, if there is a `problem`. */
  readonly root?: Node;
  /** The first only: later ones tend to follow from it. */
  readonly problem?: SyntaxProblem;
}

/** `written` is the scalar's text, before a parser gave it a type. */
export function scalarNode(
  value: unknown,
  written: string,
  style: StringNode['style'],
  start: number,
  end: number,
): Node {
  if (typeof value === 'number')
    return { kind: 'number', start, end, value, isInteger: Number.isInteger(value) && !written.includes('.') };
  if (typeof value === 'boolean') return { kind: 'boolean', start, end, value };
  if (value === null) return { kind: 'null', start, end, value };
  return { kind: 'string', start, end, value: typeof value === 'string' ? value : written, style };
}

export function tooDeep(offset: number): SyntaxProblem {
  return {
    kind: 'limit',
    span: { start: offset, end: offset + 1 },
    message: `it is nested over ${MAX_NESTING} levels deep`,
  };
}

/** The YAML, TOML and Starlark parsers need up to a kilobyte for each value. No skill can be larger than this. */
const MAX_PARSED_LENGTH = 1024 * 1024;
const MAX_PUNCTUATION = 200_000;

export function sizeProblem(text: string, { start, end }: Span): SyntaxProblem | undefined {
  const limit = (message: string): SyntaxProblem => ({ kind: 'limit', span: { start, end: start + 1 }, message });
  if (end - start > MAX_PARSED_LENGTH) return limit('it has over 1 MiB to parse');
  const isDense =
    end - start > MAX_PUNCTUATION &&
    text.slice(start, end).split(/[\n,.:;=+*[{(]/, MAX_PUNCTUATION).length === MAX_PUNCTUATION;
  return isDense ? limit('it has over 200,000 lines and punctuation marks to parse') : undefined;
}

/** A larger map gets an index, or looking up each of its keys would take quadratic time. */
const MAX_SEARCHED_ENTRIES = 50;
const indexes = new WeakMap<readonly Entry[], ReadonlyMap<string, Entry>>();

/** Of repeated keys, the last. */
export function entryOf(node: Node | undefined, key: string): Entry | undefined {
  if (node?.kind !== 'map') return undefined;
  const { entries } = node;
  if (entries.length <= MAX_SEARCHED_ENTRIES) return entries.findLast((entry) => entry.key.value === key);
  if (!indexes.has(entries)) indexes.set(entries, new Map(entries.map((entry) => [entry.key.value, entry])));
  return indexes.get(entries)?.get(key);
}

/** One entry for each key: of repeated keys, the last. */
export function entriesOf(node: Node | undefined): Entry[] {
  if (node?.kind !== 'map') return [];
  return [...new Map(node.entries.map((entry) => [entry.key.value, entry])).values()];
}

/** A TOML table or list of tables outside braces, whose span does not cover what it holds. */
export function isTable(node: Node): boolean {
  return 'layout' in node && (node.layout === 'table' || node.layout === 'implied');
}

export function itemsOf(node: Node | undefined): readonly Node[] {
  return node?.kind === 'list' ? node.items : [];
}

export function nodeAt(node: Node | undefined, ...keys: readonly string[]): Node | undefined {
  return keys.reduce((parent, key) => entryOf(parent, key)?.value, node);
}

export function stringAt(node: Node | undefined, ...keys: readonly string[]): string | undefined {
  const found = nodeAt(node, ...keys);
  return found?.kind === 'string' ? found.value : undefined;
}

export function numberAt(node: Node | undefined, ...keys: readonly string[]): number | undefined {
  const found = nodeAt(node, ...keys);
  return found?.kind === 'number' ? found.value : undefined;
}

export function booleanAt(node: Node | undefined, ...keys: readonly string[]): boolean | undefined {
  const found = nodeAt(node, ...keys);
  return found?.kind === 'boolean' ? found.value : undefined;
}

/** The strings of a list, or a single string as a list of one. */
export function stringsAt(node: Node | undefined, ...keys: readonly string[]): StringNode[] {
  const found = nodeAt(node, ...keys);
  return (found?.kind === 'list' ? found.items : [found]).filter((item) => item?.kind === 'string');
}

export type Value = string | number | boolean | null | readonly Value[] | { readonly [key: string]: Value };

export function valueOf(node: Node): Value {
  if (node.kind === 'list') return node.items.map(valueOf);
  if (node.kind === 'map') return Object.fromEntries(node.entries.map(({ key, value }) => [key.value, valueOf(value)]));
  return node.value;
}

/** One string may hold a long list, each of whose parts is looked for. */
const valueOffsets = new WeakMap<StringNode, number>();

/** Where `node.value.slice(start, end)` stands in the file. Past escapes or folded lines, the best match or else the whole string. */
export function spanInString(text: string, node: StringNode, start = 0, end = node.value.length): Span {
  const source = text.slice(node.start, node.end);
  const whole = valueOffsets.get(node) ?? source.indexOf(node.value, node.style === 'quoted' ? 1 : 0);
  valueOffsets.set(node, whole);
  if (whole >= 0) return { start: node.start + whole + start, end: node.start + whole + end };
  const part = node.value.slice(start, end);
  for (const spelling of [part, JSON.stringify(part).slice(1, -1)]) {
    const found = source.indexOf(spelling, start);
    if (found >= 0) return { start: node.start + found, end: node.start + found + spelling.length };
  }
  return node;
}
