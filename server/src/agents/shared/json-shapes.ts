// Mistakes in the outer shape of a JSON file, and their repairs.
import type { ParsedFile } from '../../model/agent-file';
import type { Fix, Problem } from '../../model/finding';
import type { RuleId } from '../../model/rules';
import type { Place } from '../../schema/schema';
import { describeFault } from '../../schema/validate';
import { insert, lineAt, lineEndOf, type Span } from '../../syntax/span';
import type { Document, MapNode } from '../../syntax/tree';

/** A broken condition that has the same consequence as a wrong type in this place. `reason` ends the sentence. */
export function violation(
  file: ParsedFile,
  place: Place,
  fault: { rule?: RuleId; span?: Span; reason: string; fixes?: readonly Fix[] },
): Problem {
  const { rule = 'invalid-value', span = place.node, reason, fixes } = fault;
  return describeFault({ rule, place, span, reason, fixes, consequence: place.policy.onInvalid }, file);
}

/** Puts all of a map's entries under one key, indented as they are. */
export function wrapFix({ text }: Document, map: MapNode, key: string): Fix {
  const title = `Wrap in "${key}"`;
  const first = map.entries[0]?.key.start ?? map.start;
  const indent = text.slice(lineAt(text, first).start, first);
  if (indent.trim() !== '') return { title, edits: [insert(map.start, `{ "${key}": `), insert(map.end, ' }')] };
  const lineEnd = lineEndOf(text);
  const lineStarts = [...text.slice(map.start, map.end).matchAll(/\n(?![\r\n])/g)].map(({ index }) => index + 1);
  return {
    title,
    edits: [
      insert(map.start, `{${lineEnd}${indent}"${key}": `),
      ...lineStarts.map((offset) => insert(map.start + offset, indent)),
      insert(map.end, `${lineEnd}}`),
    ],
  };
}
