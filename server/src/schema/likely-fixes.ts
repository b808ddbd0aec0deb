// Repairs that the schema alone suggests, but that the author should confirm.
import type { Fix } from '../model/finding';
import { quote } from '../model/wording';
import { removeEntry, replaceValue } from '../syntax/edits';
import type { Document, Entry, Node, Value } from '../syntax/tree';
import { describeSchema } from './describe';
import { isRequired } from './places';
import type { MapSchema, Place, Schema } from './schema';

/** For a value of the wrong type. */
export function likelyFixes(place: Place, document: Document): Fix[] {
  const { schema, node, key, parent } = place;
  const change = (title: string, value: Value): Fix[] => [{ title, edits: [replaceValue(document, node, value)] }];
  if (node.kind === 'null' && key && parent && !isRequired(place))
    return entryRemovalFixes(document, parent.node, { key, value: node });
  const only = onlyValueOf(schema);
  if (only !== undefined && node.kind === 'boolean' && node.value) return change(`Change to ${quote(only)}`, only);
  const map = schema.form === 'map' && node.kind === 'string' ? mapAround(schema, node.value) : undefined;
  return map ? change(`Put it in ${describeSchema(schema, document.format)}`, map) : [];
}

export function onlyValueOf(schema: Schema | undefined): string | undefined {
  return schema?.form === 'text' && !schema.open && schema.values?.length === 1 ? schema.values[0] : undefined;
}

export function entryRemovalFixes(document: Document, map: Node, entry: Entry): Fix[] {
  // A dotted key within braces shares its line with other keys.
  const edit = map.kind === 'map' && map.layout !== 'implied' && removeEntry(document, map, entry);
  return edit ? [{ title: `Remove ${quote(entry.key.value)}`, edits: [edit] }] : [];
}

/** The map that a text stands for, if just one required key takes free text and the others have no choice. */
function mapAround({ fields, required = [] }: MapSchema, text: string): Value | undefined {
  const [holder, ...others] = required.map((key) => fields[key]).filter((field) => onlyValueOf(field) === undefined);
  const takesText = holder?.form === 'text' && !holder.values && !holder.requires?.(text);
  if (!takesText || others.length > 0) return undefined;
  return Object.fromEntries(required.map((key) => [key, onlyValueOf(fields[key]) ?? text]));
}
