import { lineAt, type Span, type TextEdit } from '../../syntax/span';
import type { SyntaxProblem } from '../../syntax/tree';
import { parseYaml } from '../../syntax/yaml';
import { memoize } from '../../workspace/memo';
import type { Workspace } from '../../workspace/workspace';
import { absentFrontmatter, type Frontmatter, parseTwice } from '../shared/frontmatter';
import { keyFault } from './listing/rejection';
import { leniencyIn } from './yaml-leniency';

export const codexFrontmatter = memoize((workspace: Workspace, path): Frontmatter => {
  const text = workspace.text(path) ?? '';
  // Fences may be padded, but a byte order mark is no padding (frontmatter-accepted, skill-bom).
  const start = /^[ \t]*---[ \t\r]*\n/.exec(text)?.[0].length;
  if (start === undefined) return absentFrontmatter(text);
  const closing = /\n[ \t]*---[ \t\r]*(?:\n|$)/.exec(text.slice(start - 1));
  if (!closing) return absentFrontmatter(text);
  const end = start + closing.index;
  const [block, bodyStart] = [{ start, end }, end + closing[0].length - 1];
  const strict = parseTwice(workspace, path, block, bodyStart, repairLine);
  if (strict.status === 'valid') return retriedForType(text, block, strict);
  return strict.asWritten.problem?.kind === 'limit' ? strict : leniently(text, block, strict);
});

/** `[TODO: more]` is a valid list, but a wrong type brings the second try too (frontmatter-retry-on-type). */
function retriedForType(text: string, block: Span, first: Frontmatter): Frontmatter {
  const fault = keyFault(first.document.root);
  if (fault?.cause !== 'wrong-type') return first;
  const lines = [...text.slice(block.start, block.end).matchAll(/[^\n]+/g)];
  const { blockScalars } = leniencyIn(text, block);
  const repairs = outside(
    blockScalars,
    text,
    lines.flatMap(({ 0: line, index }) => repairLine(line, block.start + index) ?? []),
  );
  const second = parseYaml(text, block, repairs);
  if (second.problem || keyFault(second.root)) return first;
  const problem: SyntaxProblem = { kind: 'invalid', span: fault.span, message: fault.reason };
  return { ...first, status: 'repaired', document: second, asWritten: { ...first.asWritten, problem }, repairs };
}

function outside(blockScalars: readonly Span[], text: string, repairs: readonly TextEdit[]): TextEdit[] {
  const literalLines = new Set(blockScalars.map(({ start }) => start));
  return repairs.filter(({ start }) => !literalLines.has(lineAt(text, start).start));
}

/** Both tries again, as Codex's own parser makes them. The repair leaves block scalars alone (frontmatter-repairs). */
function leniently(text: string, block: Span, strict: Frontmatter): Frontmatter {
  const { edits, blockScalars } = leniencyIn(text, block);
  const first = edits.length > 0 ? parseYaml(text, block, edits) : strict.asWritten;
  if (!first.problem) return { ...strict, status: 'valid', document: first, asWritten: first, repairs: [] };
  const repairs = outside(blockScalars, text, strict.repairs);
  if (edits.length === 0 && repairs.length === strict.repairs.length) return strict;
  const second = parseYaml(
    text,
    block,
    [...edits, ...repairs].sort((a, b) => a.start - b.start),
  );
  const tried = { ...strict, asWritten: first, repairs };
  if (!second.problem) return { ...tried, status: 'repaired', document: second };
  return strict.status === 'invalid' ? { ...tried, document: { ...second, root: undefined } } : strict;
}

function repairLine(line: string, offset: number): TextEdit | undefined {
  const [, lead = '', rest = ''] = /^( *[^\s:#][^:]*:[ \t]+)([^\r]+)/.exec(line) ?? [];
  const value = (rest.split(/[ \t]#/)[0] ?? '').trimEnd();
  if (/^["'|>]/.test(value)) return undefined;
  const isMalformed = /^[[{@`]/.test(value) && parseYaml(value).problem !== undefined;
  if (!/:[ \t]/.test(value) && !isMalformed) return undefined;
  return { start: offset + lead.length, end: offset + lead.length + value.length, text: JSON.stringify(value) };
}
