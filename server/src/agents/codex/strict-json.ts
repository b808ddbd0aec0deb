import type { ParsedFile } from '../../model/agent-file';
import type { Problem } from '../../model/finding';
import { quote } from '../../model/wording';
import { placesOf } from '../../schema/places';
import type { Place, Schema } from '../../schema/schema';
import { BOM, firstLine, replace } from '../../syntax/span';
import { type Document, entryOf, type Node } from '../../syntax/tree';
import { violation } from '../shared/mistakes';

const SURROGATE_ESCAPE = /\\ud[89a-f]/i;
const LONE_SURROGATE = /\p{Surrogate}/u;

/** Codex's parser takes a byte order mark for a syntax error (plugin-bom, hooks-bom). */
export function isUnparsable(document: Document, schema?: Schema): boolean {
  return (
    document.problem !== undefined || document.text.startsWith(BOM) || halfCharacter(document, schema) !== undefined
  );
}

/** It passes in a value that Codex skips (plugin-lone-surrogate-unread), so only those count whose type matters. */
function halfCharacter({ text, root }: Document, schema?: Schema): Node | undefined {
  if (!root || !schema || !SURROGATE_ESCAPE.test(text)) return undefined;
  return placesOf(schema, root).find(
    ({ node, schema: { form }, policy }) =>
      form === 'text' &&
      policy.onInvalid?.severity === 'error' &&
      node.kind === 'string' &&
      LONE_SURROGATE.test(node.value),
  )?.node;
}

/** A `check` for the root of a JSON file: what Codex's parser refuses and ours does not. */
export function checkParsable(root: Node, file: ParsedFile, place: Place): Problem[] {
  return [...checkNoBom(file, place), ...checkWholeCharacters(root, file, place)];
}

/** (hooks-lone-surrogate, plugin-lone-surrogate) */
export function checkWholeCharacters(root: Node, file: ParsedFile, place: Place): Problem[] {
  const span = root === file.document.root && halfCharacter(file.document, place.declared);
  const reason = 'a \\u escape in this string is half of a surrogate pair, and the other half is missing.';
  return span ? [violation(file, place, { rule: 'syntax-error', span, reason })] : [];
}

function checkNoBom(file: ParsedFile, place: Place): Problem[] {
  if (!file.text.startsWith(BOM)) return [];
  const fixes = [{ title: 'Remove the byte order mark', edits: [replace({ start: 0, end: 1 }, '')], automatic: true }];
  const reason = 'the file starts with a byte order mark. Save it as UTF-8 without one.';
  return [violation(file, place, { rule: 'syntax-error', span: firstLine(file.text), reason, fixes })];
}

/** A `check` for a map in which each pair is one key, and so may not be given in both spellings (hooks-windows-twice). */
export function twoSpellingsCheck(
  pairs: readonly (readonly [string, string])[],
): (map: Node, file: ParsedFile, place: Place) => Problem[] {
  return (map, file, place) =>
    pairs.flatMap(([usual, other]) => {
      const span = entryOf(map, usual) && entryOf(map, other)?.key;
      const reason = `${quote(other)} is another spelling of ${quote(usual)}, which is given too.`;
      return span ? [violation(file, place, { rule: 'duplicate-key', span, reason })] : [];
    });
}
