import type { TextEdit } from '../../syntax/span';
import { parseYaml } from '../../syntax/yaml';
import { memoize } from '../../workspace/memo';
import type { Workspace } from '../../workspace/workspace';
import { absentFrontmatter, type Frontmatter, parseTwice } from '../shared/frontmatter';

export const codexFrontmatter = memoize((workspace: Workspace, path): Frontmatter => {
  const text = workspace.text(path) ?? '';
  // Fences may be padded, but a byte order mark is no padding (frontmatter-accepted, skill-bom).
  const start = /^[ \t]*---[ \t\r]*\n/.exec(text)?.[0].length;
  if (start === undefined) return absentFrontmatter(text);
  const closing = /\n[ \t]*---[ \t\r]*(?:\n|$)/.exec(text.slice(start - 1));
  if (!closing) return absentFrontmatter(text);
  const end = start + closing.index;
  return parseTwice(workspace, path, { start, end }, end + closing[0].length - 1, repairLine);
});

function repairLine(line: string, offset: number): TextEdit | undefined {
  const [, lead = '', rest = ''] = /^( *[^\s:#][^:]*:[ \t]+)([^\r]+)/.exec(line) ?? [];
  const value = (rest.split(/[ \t]#/)[0] ?? '').trimEnd();
  if (/^["'|>]/.test(value)) return undefined;
  const isMalformed = /^[[{@`]/.test(value) && parseYaml(value).problem !== undefined;
  if (!/:[ \t]/.test(value) && !isMalformed) return undefined;
  return { start: offset + lead.length, end: offset + lead.length + value.length, text: JSON.stringify(value) };
}
