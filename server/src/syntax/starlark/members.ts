// Indexes and attributes (rules-run-time-errors).
import type { Span } from '../span';
import type { Node } from './tree';
import { fail, stringOf, unfollowed, type Value } from './values';

/** As `dir` lists them. Values have no other attributes. */
const METHODS: Partial<Record<Value['type'], readonly string[]>> = {
  string: (
    'capitalize codepoints count elems endswith find format index isalnum isalpha isdigit islower isspace istitle ' +
    'isupper join lower lstrip partition removeprefix removesuffix replace rfind rindex rpartition rsplit rstrip ' +
    'split splitlines startswith strip title upper'
  ).split(' '),
  list: ['append', 'clear', 'extend', 'index', 'insert', 'pop', 'remove'],
  dict: ['clear', 'get', 'items', 'keys', 'pop', 'popitem', 'setdefault', 'update', 'values'],
  bytes: ['elems'],
};

export function requireMethod({ type }: Value, name: Node): void {
  if (!METHODS[type]?.includes(name.text)) fail(name, `a value of type ${type} has no "${name.text}"`);
}

export function itemAt(container: Value, key: Value, at: Span): Value {
  if (container.type === 'dict') return container.entries.get(stringOf(key)) ?? fail(at, 'the dict has no such key');
  if (container.type === 'string' || container.type === 'bytes') return unfollowed();
  if (!('items' in container)) return fail(at, `a value of type ${container.type} cannot be indexed`);
  if (key.type !== 'int') return fail(at, `an index must be an int, not of type ${key.type}`);
  const { items, type } = container;
  return items.at(key.value) ?? fail(at, `index ${key.value} is outside this ${type}, whose length is ${items.length}`);
}
