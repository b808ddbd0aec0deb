// A handler's `if`: one permission rule, for one tool.
import type { ParsedFile } from '../../../model/agent-file';
import type { Fix, Problem } from '../../../model/finding';
import { didYouMean, quote } from '../../../model/wording';
import type { Place, TextSchema } from '../../../schema/schema';
import { removeEntry } from '../../../syntax/edits';
import { entryOf, itemsOf, type Node, nodeAt, stringAt, type StringNode } from '../../../syntax/tree';
import { fixOf } from '../../shared/fixes';
import { eventAt } from '../../shared/hooks/events';
import { matchesAny, namesIn, searchMatcher } from '../../shared/hooks/matcher-faults';
import { parseRule, type Rule } from '../permissions/rule';
import { ruleSchema } from '../permissions/schema';
import { isKnownTool, isMcpTool } from '../permissions/tools';
import { CLAUDE_EVENTS } from './events';
import { addConditions, CLAUDE_MATCHERS, namesOfTool } from './matcher';

export function conditionSchema(): TextSchema {
  const rule = ruleSchema(
    'condition',
    'One permission rule, such as `Bash(git push *)`. The handler runs only for tool calls that match it.',
  );
  return {
    ...rule,
    check: (node, file, place) => {
      if (node.value === '') return [];
      const own = deadCondition(node, file, place);
      const problems = own ? [own] : (rule.check?.(node, file, place) ?? []);
      return problems.length > 0
        ? problems.map((problem) => ({ ...problem, rule: 'hook-if-never-matches' }))
        : missedWrite(node, place);
    },
  };
}

function deadCondition(node: StringNode, { document }: ParsedFile, place: Place): Problem | undefined {
  const never = (reason: string, fixes?: Fix[]): Problem => ({
    rule: 'hook-if-never-matches',
    severity: 'warning',
    span: node,
    message: `Claude Code never runs this hook: ${reason}`,
    fixes,
  });
  const site = eventAt(CLAUDE_EVENTS, place);
  const handler = place.parent?.node;
  const entry = entryOf(handler, 'if');
  // (hook-if-on-plain-event)
  if (site && site.event.matcher?.kind !== 'tool' && entry && handler?.kind === 'map')
    return never(
      `"if" tests a tool call, and ${site.name} has none.`,
      fixOf('Remove "if"', removeEntry(document, handler, entry)),
    );
  const rule = parseRule(node.value);
  // (hook-if-alternatives)
  if (
    /^\w+\([^()]*\)\s*(?:\|\|?|&&|,|or\b|and\b)?\s*[A-Z]\w*(?:\(|$)/.test(node.value) ||
    /[^\w-]/.test(rule.tool.trim())
  )
    return never('"if" takes exactly one rule, such as "Bash(git *)". For alternatives, repeat the handler.');
  // (hook-if-mcp-server)
  if (isMcpTool(rule.tool) && !/^mcp__.+__./.test(rule.tool))
    return never('"if" must name one MCP tool in full, not its server.');
  const matcher = stringAt(groupOf(place), 'matcher') ?? '';
  if (!isKnownTool(rule.tool) || !excludes(matcher, rule)) return undefined;
  const meant = rule.tool === 'Edit' && matcher === 'Write' ? node.value.replace('Edit', 'Write') : undefined;
  return never(`"if" holds only for ${quote(rule.tool)}, which the matcher leaves out.${didYouMean(meant)}`);
}

function groupOf(condition: Place): Node | undefined {
  return condition.parent?.parent?.parent?.node;
}

/** A matcher that matches no tool at all has a finding of its own. */
function excludes(matcher: string, { tool }: Rule): boolean {
  const search = searchMatcher(CLAUDE_MATCHERS, matcher, namesOfTool(tool));
  return (
    'found' in search && search.found.length === 0 && matchesAny(CLAUDE_MATCHERS, matcher, CLAUDE_MATCHERS.tools())
  );
}

/** In permissions, an Edit rule covers Write too. Here it does not (hook-if-edit-misses-write). */
function missedWrite(node: StringNode, place: Place): Problem[] {
  const { tool, pattern } = parseRule(node.value);
  const group = groupOf(place);
  if (
    tool !== 'Edit' ||
    pattern === undefined ||
    !namesIn(stringAt(group, 'matcher') ?? '').some(({ text }) => text === 'Write')
  )
    return [];
  const isCovered = itemsOf(nodeAt(group, 'hooks')).some(
    (handler) => parseRule(stringAt(handler, 'if') ?? '').tool === 'Write',
  );
  const message =
    'Claude Code never runs this hook for Write: in "if", an Edit rule covers only the Edit tool. Add a handler with a Write rule.';
  return isCovered ? [] : [{ rule: 'hook-if-never-matches', severity: 'warning', span: node, message }];
}

/** (hook-if-on-group) */
export function checkGroupCondition(node: Node, { document }: ParsedFile, { parent }: Place): Problem[] {
  const group = parent?.node;
  const entry = entryOf(group, 'if');
  if (!entry || group?.kind !== 'map') return [];
  const additions = node.kind === 'string' ? addConditions(document, group, node.value) : [undefined];
  return [
    {
      rule: 'hook-option-ignored',
      severity: 'warning',
      span: entry.key,
      message:
        'Claude Code fires these hooks for every call that the matcher lets through: "if" counts only on a handler.',
      fixes: fixOf('Move "if" onto each handler', removeEntry(document, group, entry), ...additions),
    },
  ];
}
