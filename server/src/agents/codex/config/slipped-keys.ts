// In TOML, whatever follows a table header belongs to that table, blank lines or not (config-slipped-under-tui).
import type { ParsedFile } from '../../../model/agent-file';
import { type Fix, isOnlyMissing, type Problem } from '../../../model/finding';
import { lossIn, quote } from '../../../model/wording';
import { faultsOf } from '../../../schema/faults';
import { hasForm, keysOf, placesOf } from '../../../schema/places';
import { fieldOf, type MapSchema, type Place, type Schema } from '../../../schema/schema';
import { removeEntry } from '../../../syntax/edits';
import { BOM, insert, lineAt, lineEndOf } from '../../../syntax/span';
import { type Document, entriesOf, type Entry, entryOf, type MapNode, type Node } from '../../../syntax/tree';

const TAKE_ANY_KEY = new Set(['profiles', 'desktop']);

/** Replaces what `problems` say about each slipped key with the one finding that explains them. */
export function withSlippedKeys(schema: MapSchema, file: ParsedFile, problems: readonly Problem[]): Problem[] {
  const { document } = file;
  let result = [...problems];
  for (const place of document.root ? placesOf(schema, document.root) : []) {
    const { node: table } = place;
    if (!place.parent || table.kind !== 'map' || table.layout !== 'table' || TAKE_ANY_KEY.has(keysOf(place)[0] ?? ''))
      continue;
    for (const entry of table.entries.filter((each) => hasSlipped(schema, place, each, document))) {
      const { key, value } = entry;
      const isAbout = (problem: Problem): boolean =>
        (problem.span.start >= key.start &&
          problem.span.end <= value.end &&
          problem.rule !== 'mcp-credential-in-clear') ||
        (problem.span.start === 0 && isOnlyMissing(key.value, problem));
      const error = result.find((problem) => isAbout(problem) && problem.severity === 'error');
      const effect = error ? lossIn(error.message) : 'Codex does not apply this setting';
      const header = document.text.slice(table.start, table.end);
      result = result.filter((problem) => !isAbout(problem));
      result.push({
        rule: 'config-key-under-table',
        severity: error ? 'error' : 'warning',
        span: key,
        message: `${effect}: ${quote(key.value)} is a top-level key, but here it belongs to ${header}. Move it above the first table.`,
        fixes: moveFixes(document, table, entry),
      });
    }
  }
  return result;
}

function hasSlipped(top: MapSchema, { schema, key: table }: Place, { key, value }: Entry, document: Document): boolean {
  const meant = fieldOf(top, key.value);
  if (!meant || schema.form !== 'map' || isTable(value) || !hasForm(meant, value)) return false;
  if (schema.foreignKeys && Object.hasOwn(schema.foreignKeys, key.value)) return false;
  const own = fieldOf(schema, key.value);
  const fits = (field: Schema): boolean => faultsOf(field, document, value).length === 0;
  if (Object.hasOwn(schema.fields, key.value)) return own !== undefined && !fits(own) && fits(meant);
  // Codex writes [notice] at the end of the file, where people add their own keys.
  if (!own || !hasForm(own, value) || table?.value === 'notice') return true;
  // The table takes any name, as `env` does (config-slipped-under-env), so only an unmistakable one counts.
  const isUnmistakable = /^(?:model|sandbox|approvals?|project|developer|default|web|hide|show)_/.test(key.value);
  const isSetApart = /\n[ \t]*\r?\n[ \t]*$/.test(document.text.slice(Math.max(0, key.start - 80), key.start));
  if (own.form === 'any') return isUnmistakable && isSetApart;
  return value.kind !== 'map' && (isUnmistakable || isSetApart || own.form === 'boolean');
}

function isTable(node: Node): boolean {
  return 'layout' in node && node.layout !== 'flow';
}

function moveFixes(document: Document, table: MapNode, entry: Entry): Fix[] {
  const { text, root } = document;
  const removal = removeEntry(document, table, entry);
  if (!removal || entryOf(root, entry.key.value)) return [];
  const lines = text.slice(entry.key.start, lineAt(text, entry.value.end).end);
  const last = entriesOf(root).findLast(({ value }) => !isTable(value));
  const anchor = last?.value.end ?? (/^\uFEFF?#:schema/.test(text) ? 1 : undefined);
  const addition =
    anchor === undefined
      ? insert(text.startsWith(BOM) ? 1 : 0, lines + lineEndOf(text))
      : insert(lineAt(text, anchor).end, lineEndOf(text) + lines);
  return [{ title: `Move ${quote(entry.key.value)} to the top level`, edits: [addition, removal] }];
}
