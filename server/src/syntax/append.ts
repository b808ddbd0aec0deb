// Adds to a JSON or TOML file after what is there, laid out like its neighbours. All else stays byte for byte.
import { stringify as stringifyToml } from 'smol-toml';
import { addEntry, appendItem } from './edits';
import { insert, lineBefore, lineEndOf, type TextEdit } from './span';
import { type Document, entryOf, type ListNode, type MapNode, type Value } from './tree';

/** A new entry at `keys`, or with `asItem` a new item of the list there. Missing maps and lists on the way are made. */
export interface Addition {
  readonly keys: readonly string[];
  readonly value: Value;
  readonly asItem?: boolean;
}

/** The text of a file that holds nothing but the value. */
export function writeFile(format: Document['format'], value: Value): string {
  return `${(format === 'toml' ? stringifyToml(value) : JSON.stringify(value, null, 2)).trimEnd()}\n`;
}

/** `undefined` if something else stands in the way. */
export function append(document: Document, { keys, value, asItem }: Addition): TextEdit | undefined {
  const below = (depth: number): Value =>
    keys.slice(depth).reduceRight((inner, key) => ({ [key]: inner }), asItem ? [value] : value);
  let node = document.root;
  for (const [depth, key] of keys.entries()) {
    if (node?.kind !== 'map') return undefined;
    const next = entryOf(node, key)?.value;
    if (!next) {
      if (node.layout !== 'flow') return appendTables(document, below(0));
      return appendIndented(document, node, below(depth + 1), key) ?? addEntry(document, node, key, below(depth + 1));
    }
    node = next;
  }
  if (!asItem || node?.kind !== 'list') return undefined;
  if (node.layout !== 'flow') return appendTables(document, below(0));
  return appendIndented(document, node, value) ?? appendItem(document, node, value);
}

function appendTables({ text }: Document, tables: Value): TextEdit {
  const gap = text.trim() === '' || /\n\r?\n$/.test(text.slice(-3)) ? '' : text.endsWith('\n') ? '\n' : '\n\n';
  return insert(text.length, (gap + writeFile('toml', tables)).replaceAll('\n', lineEndOf(text)));
}

/** `undefined` where the neighbours share a line, and for TOML. */
function appendIndented(
  { format, text }: Document,
  parent: MapNode | ListNode,
  value: Value,
  key?: string,
): TextEdit | undefined {
  if (format !== 'json') return undefined;
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const written = (indent: string): string =>
    `\n${key === undefined ? '' : `${JSON.stringify(key)}: `}${JSON.stringify(value, null, unit)}`.replaceAll(
      '\n',
      lineEndOf(text) + indent,
    );
  const children =
    parent.kind === 'list' ? parent.items : parent.entries.map((entry) => ({ ...entry.key, end: entry.value.end }));
  const last = children.at(-1);
  const lead = lineBefore(text, (last ?? parent).start);
  if (last) return lead.trim() === '' ? insert(last.end, `,${written(lead)}`) : undefined;
  const outer = /^[ \t]*/.exec(lead)?.[0] ?? '';
  const spansLines = text.slice(parent.start, parent.end).includes('\n');
  return insert(parent.start + 1, written(outer + unit) + (spansLines ? '' : lineEndOf(text) + outer));
}
