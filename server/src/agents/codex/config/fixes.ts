import type { Fix } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { removeEntry, replaceValue } from '../../../syntax/edits';
import { type Document, entryOf, type Node } from '../../../syntax/tree';

export function removalFixes(document: Document, map: Node | undefined, key: string): Fix[] {
  const entry = entryOf(map, key);
  // A dotted key within braces shares its line with other keys.
  const edit = entry && map?.kind === 'map' && map.layout !== 'implied' && removeEntry(document, map, entry);
  return edit ? [{ title: `Remove ${quote(key)}`, edits: [edit] }] : [];
}

/** None, if there is no value to offer. */
export function changeFixes(document: Document, node: Node, value: string | undefined): Fix[] {
  return value === undefined
    ? []
    : [{ title: `Change to ${quote(value)}`, edits: [replaceValue(document, node, value)] }];
}
