import type { ParsedFile, Reference } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { didYouMean, quote } from '../../../model/wording';
import { spanInString, type StringNode } from '../../../syntax/tree';
import { changeFixes } from '../../shared/fixes';
import { partsOf } from '../plugins/contents';
import { componentOf } from '../plugins/root';
import type { MatcherTarget } from '../../shared/hooks/events';
import { mcpServerNames } from '../mcp/load';
import { subagentInOtherCase, subagentReferences, suggestSubagents } from '../own-names';
import { mcpPrefixOf } from '../permissions/tools';

/** What the workspace adds to the values that a matcher can name. */
export function ownNames(file: ParsedFile, { kind }: MatcherTarget): string[] {
  const { session } = file;
  if (kind === 'tool') return mcpServerNames(session).map((name) => `${mcpPrefixOf(name)}__.*`);
  if (kind === 'mcp-server') return mcpServerNames(session);
  return kind === 'subagent' ? suggestSubagents(file).map(({ label }) => label) : [];
}

export function ownReferences(node: StringNode, file: ParsedFile, { kind }: MatcherTarget): Reference[] {
  if (kind !== 'subagent') return [];
  return [...node.value.matchAll(/[\w:-]+/g)].flatMap(({ 0: name, index }) =>
    subagentReferences(file, name, spanInString(file.text, node, index, index + name.length)),
  );
}

/** (hook-matcher-subagent-case) */
export function checkSubagentName(node: StringNode, file: ParsedFile, target: MatcherTarget): Problem[] {
  const meant = target.kind === 'subagent' ? subagentInOtherCase(file, node.value) : undefined;
  if (meant === undefined) return checkSubagentPrefix(node, file, target);
  const message = `Claude Code never fires this hook: matchers are case-sensitive.${didYouMean(meant)}`;
  const fixes = changeFixes(file.document, node, meant);
  return [{ rule: 'hook-matcher-never-matches', severity: 'warning', span: node, message, fixes }];
}

/** A plugin's subagents go by its name and theirs, also in its own hooks (plugin-hooks-subagent-prefix). */
function checkSubagentPrefix(
  node: StringNode,
  { session, path, document }: ParsedFile,
  target: MatcherTarget,
): Problem[] {
  const plugin = target.kind === 'subagent' ? componentOf(session, path)?.plugin : undefined;
  if (!plugin || !partsOf(session, plugin).some(({ kind, name }) => kind === 'subagent' && name === node.value))
    return [];
  const name = `${plugin.name}:${node.value}`;
  return [
    {
      rule: 'hook-matcher-never-matches',
      severity: 'warning',
      span: node,
      message: `Claude Code never fires this hook for the plugin's own subagent: its full name is ${quote(name)}.`,
      fixes: changeFixes(document, node, `^${name}$`),
    },
  ];
}
