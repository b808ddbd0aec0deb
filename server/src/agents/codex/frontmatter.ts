import { lineAt, type Span, type TextEdit } from '../../syntax/span';
import { parseYaml } from '../../syntax/yaml';
import { memoize } from '../../workspace/memo';
import type { Workspace } from '../../workspace/workspace';
import { absentFrontmatter, type Frontmatter, parseTwice } from '../shared/frontmatter';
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
  return strict.status === 'valid' || strict.asWritten.problem?.kind === 'limit'
    ? strict
    : leniently(text, block, strict);
});

/** Both tries again, as Codex's own parser makes them. The repair leaves block scalars alone (frontmatter-repairs). */
function leniently(text: string, block: Span, strict: Frontmatter): Frontmatter {
  const { edits, blockScalars } = leniencyIn(text, block);
  const first = edits.length > 0 ? parseYaml(text, block, edits) : strict.asWritten;
  if (!first.problem) return { ...strict, status: 'valid', document: first, asWritten: first, repairs: [] };
  const literalLines = new Set(blockScalars.map(({ start }) => start));
  const repairs = strict.repairs.filter(({ start }) => !literalLines.has(lineAt(text, start).start));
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
