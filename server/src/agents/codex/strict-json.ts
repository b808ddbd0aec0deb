import type { ParsedFile } from '../../model/agent-file';
import type { Problem } from '../../model/finding';
import type { Place } from '../../schema/schema';
import { BOM, firstLine, replace } from '../../syntax/span';
import type { Document, Node } from '../../syntax/tree';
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
