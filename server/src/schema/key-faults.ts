import type { Fix } from '../model/finding';
import { nearMiss } from '../model/spelling';
import { didYouMean, quote, series } from '../model/wording';
import { addEntry, removeEntry, renameKey } from '../syntax/edits';
import type { Span } from '../syntax/span';
import type { Document, Entry, MapNode, Value } from '../syntax/tree';
import type { Fault } from './faults';
import { entryRemovalFixes, onlyValueOf } from './likely-fixes';
import { hasForm } from './places';
import { type Consequence, fieldOf, type MapSchema, type Place } from './schema';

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
  if (missing.size > 0) {
    const reason = `${series([...missing].map(quote), 'and')} ${missing.size === 1 ? 'is' : 'are'} missing.`;
    const fixes = [...missing].flatMap((key) =>
      additionFix(document, map, key, schema.likelyValue?.(map) ?? onlyValueOf(fieldOf(schema, key))),
    );
    faults.push({ rule: 'missing-key', place, span, consequence: place.policy.onInvalid, reason, fixes });
  }
  return faults;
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
  };
}

const NOTE: Consequence = { severity: 'hint', effect: ({ agent }) => `${agent.title} ignores this key` };

/** JSON has no comments, so people write them under keys such as `_comment` or `//`. An agent may still refuse those. */
function isNote(name: string, { policy }: Place): boolean {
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
  const meant = foreign
    ? foreign.renameTo
    : nearMiss(
        name,
        Object.keys(schema.fields).filter((field) => !present.has(field)),
      );
  const target = meant === undefined || present.has(meant) ? undefined : fieldOf(schema, meant);
  const fixes: Fix[] = [];
  if (meant !== undefined && target && (hasForm(target, value) || target.alsoAccepts?.(value))) {
    fixes.push({ title: `Rename to ${quote(meant)}`, edits: [renameKey(document, key, meant)], automatic: true });
  }
  const isComment = value.kind === 'string' && isNote(name, place);
  const consequence = foreign?.consequence ?? (isComment ? NOTE : place.policy.onUnknownKey);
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
  };
}
