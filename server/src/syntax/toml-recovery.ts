import { blanked } from './slots/slot';
import { lineAt } from './span';
import { parseToml } from './toml';
import type { Document, Node } from './tree';

const HEADER = /^[ \t]*\[\[?[\w"'][^\n,]*\][ \t]*(?:#.*)?$/gm;
const STATEMENT = /^[ \t]*(?:\[\[?[\w"'][^\n,]*$|[\w"'.-]+[ \t]*=)/gm;

/** The tree, or after a syntax error, that of the text around it. It costs up to two more parses. */
export function recoveredToml({ text, root, problem }: Document): Node | undefined {
  if (problem?.kind !== 'invalid') return root;
  const line = lineAt(text, problem.span.start);
  const start = [...text.slice(0, line.end).matchAll(STATEMENT)].at(-1)?.index ?? 0;
  const nextHeader = text.slice(line.end).search(HEADER);
  const around = nextHeader < 0 ? undefined : parseToml(blanked(text, { start, end: line.end + nextHeader })).root;
  return around ?? parseToml(text.slice(0, start)).root;
}
