import type { ParsedFile } from '../../model/agent-file';
import type { Problem } from '../../model/finding';
import { quote } from '../../model/wording';
import type { Place } from '../../schema/schema';
import { BOM, firstLine, replace } from '../../syntax/span';
import { type Document, entryOf, type Node } from '../../syntax/tree';
import { violation } from '../shared/mistakes';

/** Codex's parser takes a byte order mark for a syntax error (plugin-bom, hooks-bom). */
export function isUnparsable({ problem, text }: Document): boolean {
  return problem !== undefined || text.startsWith(BOM);
}

/** A `check` for the root of a JSON file (plugin-bom). */
export function checkNoBom(_: Node, file: ParsedFile, place: Place): Problem[] {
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
