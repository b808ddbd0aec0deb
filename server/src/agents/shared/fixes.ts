// The usual quick fixes, each as a list of one or none.
import type { Fix } from '../../model/finding';
import { quote } from '../../model/wording';
import { entryRemovalFixes } from '../../schema/likely-fixes';
import { replaceValue } from '../../syntax/edits';
import type { TextEdit } from '../../syntax/span';
import { entryOf, type Document, type Node } from '../../syntax/tree';

/** One fix, or none if the edits cannot be made. */
export function fixOf(title: string, ...edits: readonly (TextEdit | undefined)[]): Fix[] {
  const made = edits.filter((edit) => edit !== undefined);
  return made.length > 0 && made.length === edits.length ? [{ title, edits: made }] : [];
}

/** None, if there is no value to offer. */
export function changeFixes(document: Document, node: Node, value: string | undefined): Fix[] {
  return value === undefined
    ? []
    : [{ title: `Change to ${quote(value)}`, edits: [replaceValue(document, node, value)] }];
}

export function removalFixes(document: Document, map: Node | undefined, key: string): Fix[] {
  const entry = entryOf(map, key);
  return entry && map ? entryRemovalFixes(document, map, entry) : [];
}
