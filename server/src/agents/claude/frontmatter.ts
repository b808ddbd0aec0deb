import type { AgentFile } from '../../model/agent-file';
import type { TextEdit } from '../../syntax/span';
import type { Document } from '../../syntax/tree';
import { parseYaml } from '../../syntax/yaml';
import { withMergedKeys } from '../../syntax/yaml-merge';
import { memoize } from '../../workspace/memo';
import type { Workspace } from '../../workspace/workspace';
import { absentFrontmatter, type Frontmatter, parseTwice } from '../shared/frontmatter';

export const claudeFrontmatter = memoize((workspace: Workspace, path): Frontmatter => {
  const text = workspace.text(path) ?? '';
  const start = /^\uFEFF?---[^\S\n]*\n/.exec(text)?.[0].length;
  // The block ends at the first three dashes, even mid-line (skill-dashes-end-frontmatter).
  const end = start === undefined ? -1 : text.indexOf('---', start);
  if (start === undefined || end < 0) return absentFrontmatter(text);
  const bodyStart = text.length - text.slice(end + 3).trimStart().length;
  let closesNested: boolean | undefined;
  const parsed = parseTwice(workspace, path, { start, end }, bodyStart, (line, offset) => {
    if (!/^[\]}]\s*$/.test(line)) return repairLine(line, offset);
    // Unlike our parser, Claude Code's lets a nested collection close at the margin (skill-yaml-leniency).
    closesNested ??= !/^\S.*[[{]\r?$/m.test(text.slice(start, end));
    return closesNested ? { start: offset, end: offset + 1, text: ' '.repeat(16) + line.charAt(0) } : undefined;
  });
  const { root } = parsed.document;
  // Codex, unlike Claude Code, has no merge keys (agent-merge-key, skill-merge-key).
  const mayMerge = root !== undefined && text.slice(start, end).includes('<<');
  return mayMerge ? { ...parsed, document: { ...parsed.document, root: withMergedKeys(root) } } : parsed;
});

/** For `FileKind.data.parse`. */
export function asFrontmatter({ session, path }: AgentFile): Document {
  return claudeFrontmatter(session.workspace, path).document;
}

/** Every such line is rewritten, sound or not, which orphans block scalars (skill-block-scalar-with-repair). */
function repairLine(line: string, offset: number): TextEdit | undefined {
  const tabs = /^\t+/.exec(line)?.[0];
  if (tabs) return { start: offset, end: offset + tabs.length, text: '  '.repeat(tabs.length) };
  const [, lead = '', value = ''] = /^([A-Za-z_-]+:[ \t]+)([^\r]+)/.exec(line) ?? [];
  if (!/[{}[\]*&#!|>%@`]|: |^,/.test(value) || /^(["']).*\1$/.test(value) || isFlowList(value)) return undefined;
  return { start: offset + lead.length, end: offset + lead.length + value.length, text: JSON.stringify(value) };
}

function isFlowList(value: string): boolean {
  return value.startsWith('[') && value.endsWith(']') && !parseYaml(value).problem;
}
