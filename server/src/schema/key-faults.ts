import type { Fix } from '../model/finding';
import { nearMiss } from '../model/spelling';
import { didYouMean, quote, series } from '../model/wording';
import { addEntry, removeEntry, renameKey } from '../syntax/edits';
import type { Span } from '../syntax/span';
import type { Document, Entry, MapNode, Value } from '../syntax/tree';
import { OWN_KEY } from './consequences';
import type { Fault } from './faults';
import { entryRemovalFixes, onlyValueOf } from './likely-fixes';
import { hasForm } from './places';
import { fieldOf, type MapSchema, type Place } from './schema';

/** `span` stands for the map as a whole. */
export function keyFaults(place: Place, schema: MapSchema, map: MapNode, document: Document, span: Span): Fault[] {
  const present = new Map(map.entries.map((entry) => [entry.key.value, entry]));
  const missing = new Set(schema.required?.filter((key) => !present.has(key)));
  const faults: Fault[] = [];
  for (const entry of map.entries) {
    if (present.get(entry.key.value) !== entry) {
      faults.push(duplicateKey(place, schema, map, entry, document));
      continue;
    }
    const unknown = unknownKey(place, schema, entry, present, document);
    if (!unknown) continue;
    // A misspelt required key is one mistake, with the consequence of the missing key.
    const isMissed = unknown.meant !== undefined && missing.delete(unknown.meant);
    faults.push(isMissed ? { ...unknown, consequence: place.policy.onInvalid } : unknown);
  }
  if (missing.size > 0)
    faults.push({
      ...missingKeys(schema, map, [...missing], document),
      place,
      span,
      consequence: place.policy.onInvalid,
    });
  return faults;
}

function missingKeys(
  schema: MapSchema,
  map: MapNode,
  keys: readonly string[],
  document: Document,
): Omit<Fault, 'place' | 'span'> {
  return {
    rule: 'missing-key',
    reason: `${series(keys.map(quote), 'and')} ${keys.length === 1 ? 'is' : 'are'} missing.`,
    fixes: keys.flatMap((key) =>
      additionFix(document, map, key, schema.likelyValue?.(map) ?? onlyValueOf(fieldOf(schema, key))),
    ),
    keys,
  };
}

function additionFix(document: Document, map: MapNode, key: string, value: Value | undefined): Fix[] {
  const edit = value === undefined ? undefined : addEntry(document, map, key, value);
  return edit ? [{ title: `Add ${quote(key)}: ${JSON.stringify(value)}`, edits: [edit] }] : [];
}

function duplicateKey(place: Place, { fields }: MapSchema, map: MapNode, entry: Entry, document: Document): Fault {
  const removal = removeEntry(document, map, entry);
  return {
    rule: 'duplicate-key',
    place,
    span: entry.key,
    // A reader that minds repeats sees only the keys that it knows (hooks-unknown-key-twice).
    consequence: Object.hasOwn(fields, entry.key.value) ? place.policy.onDuplicateKey : undefined,
    reason: `${quote(entry.key.value)} is given again further down.`,
    fixes: removal ? [{ title: `Remove this ${quote(entry.key.value)}`, edits: [removal] }] : [],
    keys: [entry.key.value],
  };
}

/** JSON has no comments, so people write them under keys such as `_comment` or `//`. An agent may still refuse those. */
function isCommentKey(name: string, { policy }: Place): boolean {
  return /^(?:_|\/\/|#|\$comment$)/.test(name) && policy.onUnknownKey === undefined;
}

function unknownKey(
  place: Place,
  schema: MapSchema,
  { key, value }: Entry,
  present: ReadonlyMap<string, Entry>,
  document: Document,
): (Fault & { meant?: string }) | undefined {
  const name = key.value;
  const foreign = schema.foreignKeys && Object.hasOwn(schema.foreignKeys, name) ? schema.foreignKeys[name] : undefined;
  if (!foreign && fieldOf(schema, name)) return undefined;
  const unused = Object.keys(schema.fields).filter((field) => !present.has(field));
  const meant = foreign ? foreign.renameTo : nearMiss(name, unused);
  const target = meant === undefined || present.has(meant) ? undefined : fieldOf(schema, meant);
  const fixes: Fix[] = [];
  if (meant !== undefined && target && (hasForm(target, value) || target.alsoAccepts?.(value))) {
    fixes.push({ title: `Rename to ${quote(meant)}`, edits: [renameKey(document, key, meant)], automatic: true });
  }
  const isComment = value.kind === 'string' && isCommentKey(name, place);
  const consequence = foreign?.consequence ?? (isComment ? OWN_KEY : place.policy.onUnknownKey);
  if (meant === undefined && consequence?.severity === 'error' && 'value' in value)
    fixes.push(...entryRemovalFixes(document, place.node, { key, value }));
  return {
    rule: 'unknown-key',
    place,
    span: key,
    consequence,
    reason: foreign
      ? `${foreign.reason}.`
      : (release) => `${release} has no key ${quote(name)} here.${didYouMean(meant)}`,
    isLikelyMistake: foreign !== undefined || meant !== undefined,
    meant,
    fixes,
    keys: meant === undefined ? [name] : [name, meant],
  };
}
