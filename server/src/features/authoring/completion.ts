import type { ParsedFile, Suggestion } from '../../model/agent-file';
import { describeSchema } from '../../schema/describe';
import { type Candidate, candidatesAt, itemsAmong, mapsAmong } from '../../schema/lookup';
import type { Schema } from '../../schema/schema';
import { writeKey, writeValue } from '../../syntax/edits';
import { intendedFrontmatter } from '../../syntax/frontmatter';
import { jsonSlot } from '../../syntax/slots/json-slot';
import type { Slot } from '../../syntax/slots/slot';
import { tomlSlot } from '../../syntax/slots/toml-slot';
import { yamlSlot } from '../../syntax/slots/yaml-slot';
import { type Span, touches } from '../../syntax/span';
import { entryOf } from '../../syntax/tree';
import type { Reading } from '../readings';
import { readingsOfSubject, type Subject } from '../scan';
import { entrySnippet, escapeSnippet, exampleSnippet } from './snippets';

export interface Completion extends Suggestion {
  readonly span: Span;
  readonly snippet: string;
  /** What the editor matches the typed text against, if that is not the label. */
  readonly filterText?: string;
  /** Values are on offer for the key that this inserts. */
  readonly leadsToValues?: boolean;
}

export function completionsAt(subject: Subject, offset: number): Completion[] {
  const all = readingsOfSubject(subject).flatMap((reading) => [
    ...ownCompletions(reading, offset),
    ...schemaCompletions(reading, offset),
  ]);
  const byLabel = new Map<string, Completion>();
  for (const completion of all) if (!byLabel.has(completion.label)) byLabel.set(completion.label, completion);
  return [...byLabel.values()];
}

function ownCompletions({ kind, file }: Reading, offset: number): Completion[] {
  return (kind.suggest?.(file, offset) ?? []).map((suggestion) =>
    asWritten(suggestion, { start: offset, end: offset }),
  );
}

function asWritten(suggestion: Suggestion, fallback: Span): Completion {
  return {
    ...suggestion,
    span: suggestion.span ?? fallback,
    snippet: suggestion.snippet ?? escapeSnippet(suggestion.label),
  };
}

function schemaCompletions({ kind, file: unparsed }: Reading, offset: number): Completion[] {
  if (!kind.data) return [];
  const file = { ...unparsed, document: kind.data.parse(unparsed) };
  const slot = slotAt(file, offset);
  if (!slot) return [];
  const candidates = candidatesAt(kind.data.schema(file), slot.root, slot.keys, offset);
  const values = slot.inList ? itemsAmong(candidates, offset) : candidates;
  return [
    ...(slot.role === 'value'
      ? []
      : mapsAmong(candidates, offset).flatMap((map) => keyCompletions(file, slot, map, offset))),
    ...(slot.role === 'value' || slot.role === 'item'
      ? values.flatMap(({ schema }) => valueCompletions(file, slot, schema, offset))
      : []),
  ];
}

function slotAt({ path, text, document }: ParsedFile, offset: number): Slot | undefined {
  if (document.format === 'json') return jsonSlot(text, offset);
  if (document.format === 'toml') return tomlSlot(text, offset);
  const block = /\.ya?ml$/.test(path) ? document.span : intendedFrontmatter(text)?.block;
  return block && touches(block, offset) && !text.startsWith('---', offset) ? yamlSlot(text, block, offset) : undefined;
}

function keyCompletions(file: ParsedFile, slot: Slot, { schema: map, node }: Candidate, offset: number): Completion[] {
  if (map.form !== 'map') return [];
  const { format } = file.document;
  const isHeader = slot.role === 'header';
  const isTaken = (key: string): boolean => {
    const entry = slot.role === 'item' ? undefined : entryOf(node, key);
    return entry !== undefined && !touches(entry.key, offset);
  };
  const complete = (suggestion: Suggestion, schema: Schema): Completion[] => {
    const { label } = suggestion;
    if (schema.deprecated || (isHeader ? !holdsTable(schema) : isTaken(label))) return [];
    const isNameOnly = isHeader || slot.hasValue;
    const snippet = isNameOnly
      ? escapeSnippet(writeKey(format, label))
      : entrySnippet(format, label, schema) + commaAfter(file, slot);
    const hasValues = schema.suggest !== undefined || (schema.form === 'text' && schema.values !== undefined);
    return [
      {
        ...suggestion,
        kind: 'key',
        span: slot.span,
        snippet,
        filterText: filterOf(file, slot, label),
        leadsToValues: !isNameOnly && hasValues,
      },
    ];
  };
  const named = map.suggest?.(file, { keys: slot.keys, typed: slot.typed, offset }) ?? [];
  return [
    ...Object.entries(map.fields).flatMap(([label, field]) =>
      complete({ label, detail: describeSchema(field, format), documentation: field.description }, field),
    ),
    ...named.flatMap((suggestion) =>
      suggestion.span ? [asWritten(suggestion, slot.span)] : complete(suggestion, map.others ?? { form: 'any' }),
    ),
  ];
}

function valueCompletions(file: ParsedFile, slot: Slot, schema: Schema, offset: number): Completion[] {
  const { format } = file.document;
  const literal = (label: string, snippet: string): Completion => ({ label, kind: 'value', span: slot.span, snippet });
  const string = (suggestion: Suggestion): Completion => {
    if (suggestion.span) return asWritten(suggestion, slot.span);
    const { label, snippet } = suggestion;
    const needsQuotes = slot.isQuoted || writeValue(format, label) !== label || (slot.inList && /[,[\]{}]/.test(label));
    const content = snippet ?? escapeSnippet(needsQuotes ? JSON.stringify(label).slice(1, -1) : label);
    // Inside a folder's quotes, the path goes on.
    const quoted = `"${content}${suggestion.kind === 'folder' ? '$0' : ''}"`;
    return {
      kind: 'value',
      ...suggestion,
      span: slot.span,
      snippet: needsQuotes ? quoted : content,
      filterText: filterOf(file, slot, label),
    };
  };
  const own =
    schema.form === 'map' ? [] : (schema.suggest?.(file, { keys: slot.keys, typed: slot.typed, offset }) ?? []);
  const isStructure = typeof schema.example === 'object' && !slot.isQuoted && slot.role !== 'item';
  return [
    ...own.map(string),
    ...(schema.form === 'text'
      ? (schema.values ?? []).map((label) =>
          string({ label, detail: label === schema.default ? 'default' : undefined }),
        )
      : []),
    ...(schema.form === 'boolean' && !slot.isQuoted ? ['true', 'false'].map((label) => literal(label, label)) : []),
    ...(isStructure && schema.example
      ? [
          {
            ...literal(schema.form === 'list' ? '[…]' : '{…}', exampleSnippet(format, schema.example)),
            kind: 'snippet' as const,
          },
        ]
      : []),
  ];
}

function holdsTable(schema: Schema): boolean {
  if (schema.form === 'union') return schema.options.some(holdsTable);
  return schema.form === 'map' || (schema.form === 'list' && holdsTable(schema.items));
}

function filterOf({ text }: ParsedFile, { isQuoted, span }: Slot, label: string): string {
  return isQuoted ? text.charAt(span.start) + label : label;
}

function commaAfter({ text, document }: ParsedFile, { span }: Slot): string {
  return document.format === 'json' && /^\s*"/.test(text.slice(span.end, span.end + 500)) ? ',' : '';
}
