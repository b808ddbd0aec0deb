// A subagent's `tools` and `disallowedTools`: written like permission rules, but only the names count.
import type { ParsedFile } from '../../../model/agent-file';
import type { Fix, Problem } from '../../../model/finding';
import { didYouMean, quote } from '../../../model/wording';
import { anything, either, list, text } from '../../../schema/forms';
import type { Place, Schema } from '../../../schema/schema';
import { removeItem } from '../../../syntax/edits';
import { replace, type Span, type TextEdit } from '../../../syntax/span';
import { type Node, nodeAt, stringAt } from '../../../syntax/tree';
import { ruleReferences, suggestRules, suggestTools } from '../permissions/names';
import { rulesIn, type WrittenRule } from '../permissions/rule';
import { isKnownTool, RETIRED_TOOLS, standInFor, toolMeantBy, TOOLS } from '../permissions/tools';
import { mainAgent } from './main-agent';
import { wordAtCursor } from './word-lists';

type Role = 'tools' | 'disallowedTools';

/** (agent-tools-main-only) */
const MAIN_ONLY_TOOLS = new Set(['AskUserQuestion', 'EnterPlanMode', 'ScheduleWakeup', 'Workflow']);

export function toolListSchema(role: Role, description: string): Schema {
  const names = text(undefined, {
    explain: (node, file) =>
      rulesIn(file.text, node)
        .flatMap(({ tool }) => (TOOLS.has(tool) ? [`- \`${tool}\`: ${TOOLS.get(tool)}`] : []))
        .join('\n'),
    references: (node, file) => rulesIn(file.text, node).flatMap((rule) => ruleReferences(rule, file)),
    suggest: (file, cursor) => {
      const span = wordAtCursor(cursor);
      const typed = file.text.slice(span.start, span.end);
      const all = /^(?:Agent|Task)\(/.test(typed) ? suggestRules(file, typed) : suggestTools(file);
      return all.map((suggestion) => ({ ...suggestion, span }));
    },
  });
  const other = anything();
  return either([names, list(names)], description, {
    guarded: true,
    choose: (node) => (role === 'tools' && node.kind !== 'string' && node.kind !== 'list' ? other : undefined),
    check: (node, file, place) => toolProblems(role, node, file, place),
  });
}

function toolProblems(role: Role, value: Node, file: ParsedFile, { key }: Place): Problem[] {
  const rules = rulesIn(file.text, value);
  const star = rules.find((rule) => rule.text === '*');
  if (star) return role === 'tools' ? [] : [starWithholdsNothing(star)];
  if (role === 'tools' && rules.length === 0) return [noTools(value, key ?? value)];
  const unknown = rules.filter(({ tool }) => !isKnownTool(tool));
  if (role === 'tools' && unknown.length === rules.length) return [noneResolves(value, key ?? value, rules)];
  if (role === 'tools' && areAllDisallowed(rules, file)) return [allDisallowed(key ?? value)];
  const reported = new Set<string>();
  return rules.flatMap((rule, index) => {
    if (rule.text.startsWith('(') && isKnownTool(rules[index - 1]?.tool ?? ''))
      return [ignoredPattern(role, rules[index - 1]?.tool ?? '', rule)];
    if (!isKnownTool(rule.tool)) return [unknownTool(role, rule, rules, value, file)];
    if (role === 'tools' && MAIN_ONLY_TOOLS.has(rule.tool) && !mayBeMainAgent(file)) return [mainOnly(rule, rules)];
    // These two name what it may start.
    const isWhole = rule.pattern === undefined || ['Agent', 'Workflow'].includes(rule.tool) || reported.has(rule.tool);
    if (isWhole) return [];
    reported.add(rule.tool);
    return [ignoredPattern(role, rule.tool, rule)];
  });
}

function mayBeMainAgent({ session, document }: ParsedFile): boolean {
  const name = stringAt(document.root, 'name');
  return nodeAt(document.root, 'initialPrompt') !== undefined || mainAgent(session)?.name.split(':').at(-1) === name;
}

function mainOnly({ tool, span }: WrittenRule, rules: readonly WrittenRule[]): Problem {
  const isOnly = rules.length === 1;
  return {
    rule: 'subagent-tool-withheld',
    severity: isOnly ? 'error' : 'warning',
    span,
    message: `Claude Code ${isOnly ? 'cannot start this subagent' : `does not give this subagent ${tool}`}: only the main conversation has that tool, so it counts only under --agent.`,
  };
}

/** (agent-disallowed-star) */
function starWithholdsNothing({ span }: WrittenRule): Problem {
  const message =
    'Claude Code withholds nothing for "*": "disallowedTools" takes names. For no tools, write "tools: []".';
  return { rule: 'subagent-unknown-tool', severity: 'warning', span, message };
}

/** (agent-tools-all-disallowed) */
function areAllDisallowed(rules: readonly WrittenRule[], file: ParsedFile): boolean {
  const disallowed = rulesIn(file.text, nodeAt(file.document.root, 'disallowedTools'));
  const names = new Set(disallowed.map(({ tool }) => tool));
  return rules.every(({ tool }) => names.has(tool));
}

function allDisallowed(span: Span): Problem {
  const message = 'Claude Code gives this subagent no tools: "disallowedTools" takes away each of these.';
  return { rule: 'subagent-no-tools', severity: 'warning', span, message };
}

/** An empty list may be meant; a key without a value hardly is (agent-tools-empty). */
function noTools(value: Node, span: Span): Problem {
  return {
    rule: 'subagent-no-tools',
    severity: 'warning',
    span,
    message: `Claude Code gives this subagent no tools, though it lists it with "All tools": "tools" ${value.kind === 'map' ? 'must be a list of names, not a map' : 'names none'}. Leave the key out for all tools.`,
  };
}

/** (agent-tools-none-resolve) */
function noneResolves(value: Node, key: Span, rules: readonly WrittenRule[]): Problem {
  const edits = rules.flatMap(({ tool, span }) => {
    const meant = toolMeantBy(tool);
    return meant !== undefined && span.end - span.start === tool.length ? [replace(span, meant)] : [];
  });
  return {
    rule: 'subagent-no-tools',
    severity: 'error',
    span: value.kind === 'string' ? value : key,
    message: `Claude Code cannot start this subagent: it knows none of these tools.${didYouMean(edits.length > 0 ? edits.map((edit) => edit.text).join(', ') : undefined)}`,
    fixes: edits.length === rules.length ? [{ title: 'Correct the names', edits }] : [],
  };
}

/** (agent-tools-unknown) */
function unknownTool(
  role: Role,
  rule: WrittenRule,
  rules: readonly WrittenRule[],
  value: Node,
  file: ParsedFile,
): Problem {
  const { tool, span } = rule;
  const isRetired = RETIRED_TOOLS.has(tool);
  const meant = isRetired ? RETIRED_TOOLS.get(tool) : toolMeantBy(tool);
  const isNeeded = meant !== undefined && !rules.some((other) => other.tool === meant);
  const isVerbatim = file.text.slice(span.start, span.end) === rule.text;
  const removal = isVerbatim ? removalOf(rule, value, file) : undefined;
  const fixes: Fix[] = [];
  if (isNeeded && isVerbatim) fixes.push({ title: `Change to "${meant}"`, edits: [replace(span, meant)] });
  else if (removal) fixes.push({ title: `Remove ${quote(tool)}`, edits: [removal] });
  const standIn = standInFor(
    tool,
    rules.map((other) => other.tool),
  );
  if (standIn !== undefined) {
    const message = `Claude Code needs no ${quote(tool)} here: that tool is retired, and ${quote(standIn)} does its work.`;
    return { rule: 'subagent-unknown-tool', severity: 'information', span, message, fixes };
  }
  const loss = role === 'tools' ? 'gives this subagent nothing' : 'withholds nothing';
  const reason = isRetired ? 'that tool is retired' : `version ${file.agent.version} has no such tool`;
  return {
    rule: 'subagent-unknown-tool',
    severity: 'warning',
    span,
    message: `Claude Code ${loss} for ${quote(tool)}: ${reason}.${didYouMean(isNeeded ? meant : undefined)}`,
    fixes,
  };
}

function removalOf(
  { node, span, text: written }: WrittenRule,
  value: Node,
  { text, document }: ParsedFile,
): TextEdit | undefined {
  if (node.value === written)
    return value.kind === 'list' && value.items.length > 1 ? removeItem(document, value, node) : undefined;
  const after = /^[, ]+(?=\w)/.exec(text.slice(span.end, node.end))?.[0].length;
  const before = text.slice(node.start, span.start).replace(/[, ]{1,8}$/, '').length;
  return replace(
    after ? { start: span.start, end: span.end + after } : { start: node.start + before, end: span.end },
    '',
  );
}

/** (agent-tools-pattern, agent-disallowed-pattern) */
function ignoredPattern(role: Role, tool: string, { span }: WrittenRule): Problem {
  return {
    rule: 'subagent-tool-pattern',
    severity: 'warning',
    span,
    message: `Claude Code ${role === 'tools' ? `gives this subagent all of ${tool}` : `takes all of ${tool} from this subagent`}: patterns in ${quote(role)} are ignored. Only permission rules and hooks can limit a tool.`,
  };
}
