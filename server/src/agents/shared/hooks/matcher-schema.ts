import type { ParsedFile, Reference, Suggestion } from '../../../model/agent-file';
import type { Fix, Problem } from '../../../model/finding';
import { code, quote, series } from '../../../model/wording';
import type { Consequence, Cursor, Place, Traits } from '../../../schema/schema';
import { removeEntry } from '../../../syntax/edits';
import { entryOf, itemsOf, spanInString, stringAt, type StringNode } from '../../../syntax/tree';
import { changeFixes, fixOf } from '../fixes';
import { costing, type Mistake } from '../mistakes';
import { eventAt, type EventTable, type MatcherTarget, type NamedEvent } from './events';
import {
  alternativesOf,
  type DeadPart,
  deadPartOf,
  knownNames,
  type MatcherDialect,
  matchesAll,
  MAX_MATCHER_LENGTH,
  NAME_ONLY,
  ruleToolOf,
  searchMatcher,
} from './matcher-faults';

interface MatcherRules {
  readonly table: EventTable;
  readonly dialect: MatcherDialect;
  readonly onInvalidPattern: Consequence;
  /** The workspace's own MCP tools, servers or subagents. */
  readonly ownNames: (file: ParsedFile, target: MatcherTarget) => readonly string[];
  readonly ownReferences?: (node: StringNode, file: ParsedFile, target: MatcherTarget) => readonly Reference[];
  /** Repairs a matcher that is written like a permission rule for `tool`. */
  readonly ruleFixes?: (node: StringNode, tool: string, file: ParsedFile, place: Place) => readonly Fix[];
  /** What else may be wrong with a matcher that is otherwise sound. */
  readonly checkFurther: (node: StringNode, file: ParsedFile, target: MatcherTarget) => readonly Problem[];
}

export function matcherTraits(rules: MatcherRules): Traits<StringNode> {
  return {
    repairs: (node, document) => {
      const names = itemsOf(node).map((item) => stringAt(item));
      return names.length > 0 && names.every(Boolean) ? changeFixes(document, node, names.join('|')) : undefined;
    },
    check: (node, file, place) => {
      const site = eventAt(rules.table, place);
      const isJudged = site && !matchesAll(node.value) && node.value.length <= MAX_MATCHER_LENGTH;
      return isJudged ? checkMatcher(rules, site, node, file, place) : [];
    },
    explain: (node, _file, place) => {
      const site = eventAt(rules.table, place);
      return site && node.value.length <= MAX_MATCHER_LENGTH
        ? explainMatcher(rules.dialect, site, node.value)
        : undefined;
    },
    references: (node, file, place) => {
      const target = eventAt(rules.table, place)?.event.matcher;
      return (target && rules.ownReferences?.(node, file, target)) ?? [];
    },
    suggest: (file, cursor) => suggestMatchers(rules, file, cursor),
  };
}

function checkMatcher(
  rules: MatcherRules,
  { name, event }: NamedEvent,
  node: StringNode,
  file: ParsedFile,
  place: Place,
): readonly Problem[] {
  const { dialect } = rules;
  const { title } = file.agent;
  const target = event.matcher;
  const warn = (effect: string, mistake: Mistake): Problem[] => [
    costing({ severity: 'warning', effect }, mistake, file, place),
  ];
  if (!target) {
    if (node.value === '.*') return [];
    // (hook-matcher-on-plain-event, hooks-matcher-on-stop)
    const reason = `${name} has nothing to match, so the hook fires every time.`;
    return warn(`${title} ignores this matcher`, {
      rule: 'hook-matcher-ignored',
      span: node,
      reason,
      fixes: removal(file, place),
    });
  }
  const tool = target.kind === 'tool' ? ruleToolOf(dialect, node.value) : undefined;
  const ruleFixes = tool === undefined ? undefined : rules.ruleFixes?.(node, tool, file, place);
  const search = searchMatcher(dialect, node.value, []);
  if ('error' in search) {
    const reason = tool === undefined ? `the matcher is not a valid regular expression (${search.error}).` : NAME_ONLY;
    const mistake: Mistake = { rule: 'hook-matcher-invalid', span: node, reason, fixes: ruleFixes };
    return [costing(rules.onInvalidPattern, mistake, file, place)];
  }
  const isPattern = !dialect.listSyntax.test(node.value);
  if (isPattern && alternativesOf(node.value).some(({ text }) => text === '')) {
    const reason = 'it is read as a regular expression, and one side of a "|" is empty, which matches everything.';
    return warn(`${title} fires this hook every time`, { rule: 'hook-matcher-ignored', span: node, reason });
  }
  const dead = deadPartOf(dialect, target, node.value);
  if (dead) {
    const { text, start, isAllDead, reason } = dead;
    return warn(`${title} never fires this hook${isAllDead ? '' : ` for ${quote(text)}`}`, {
      rule: 'hook-matcher-never-matches',
      span: spanInString(file.text, node, start, start + text.length),
      reason: reason.replace('{release}', `version ${file.agent.version}`),
      fixes: ruleFixes ?? respelling(dialect, target, node, file),
    });
  }
  return globByLuck(node, file) ?? rules.checkFurther(node, file, target);
}

function removal({ document }: ParsedFile, { parent }: Place): Fix[] {
  const entry = entryOf(parent?.node, 'matcher');
  return entry && parent?.node.kind === 'map'
    ? fixOf('Remove the matcher', removeEntry(document, parent.node, entry))
    : [];
}

const MAX_RESPELT_PARTS = 20;

/** Mends every dead part, since only the first is reported. */
function respelling(dialect: MatcherDialect, target: MatcherTarget, node: StringNode, { document }: ParsedFile): Fix[] {
  let matcher = node.value;
  for (let round = 0; round < MAX_RESPELT_PARTS; round++) {
    const dead: DeadPart | undefined = deadPartOf(dialect, target, matcher);
    if (!dead) return changeFixes(document, node, matcher);
    if (dead.meant === undefined) break;
    matcher = matcher.slice(0, dead.start) + dead.meant + matcher.slice(dead.start + dead.text.length);
  }
  return [];
}

/** (hook-matcher-mcp-glob, hooks-matcher-mcp-glob) */
function globByLuck(node: StringNode, { agent, document }: ParsedFile): Problem[] | undefined {
  const meant = node.value.replace(/__\*(?=$|\|)/g, '__.*');
  if (meant === node.value) return undefined;
  const message = `${agent.title} reads this as a regular expression, not a glob: "_*" only repeats the underscore, so it matches by luck.`;
  const fixes = changeFixes(document, node, meant);
  return [{ rule: 'hook-matcher-fragile', severity: 'information', span: node, message, fixes }];
}

function explainMatcher(dialect: MatcherDialect, { name, event }: NamedEvent, matcher: string): string | undefined {
  const target = event.matcher;
  if (!target) return `${name} ignores its matcher.`;
  const known = knownNames(dialect, target);
  const search = searchMatcher(dialect, matcher, known);
  if ('gaveUp' in search) return 'This regular expression takes too long to try.';
  if ('error' in search) return 'Matches nothing: it is not a valid regular expression.';
  if (matchesAll(matcher) || matcher === '.*')
    return `Matches every ${target.kind === 'tool' ? 'tool' : `${name} event`}.`;
  const isList = dialect.listSyntax.test(matcher);
  const reading = `Read as ${isList ? 'exact names' : 'an unanchored regular expression'}, and compared with ${target.noun}.`;
  if (known.length === 0) return reading;
  const what = target.kind === 'tool' ? 'built-in tools' : 'known values';
  const found =
    search.found.length > 0 ? `Matches ${series(search.found.map(code), 'and')}.` : `Matches none of the ${what}.`;
  const mayMatchMcp = target.kind === 'tool' && (matcher.includes('mcp__') || (!isList && !matcher.startsWith('^')));
  return `${reading}\n\n${found}${mayMatchMcp ? ' It may match MCP tools, which are named `mcp__SERVER__TOOL`.' : ''}`;
}

/** Completes the name after the last `|`. */
function suggestMatchers(rules: MatcherRules, file: ParsedFile, { keys, typed, offset }: Cursor): Suggestion[] {
  const target = keys.flatMap((key) => rules.table.events.get(key) ?? []).at(-1)?.matcher;
  if (!target) return [];
  const before = typed.split('|');
  const last = before.pop() ?? '';
  const span = before.length > 0 ? { start: offset - last.length, end: offset } : undefined;
  const names = [...knownNames(rules.dialect, target), ...rules.ownNames(file, target)];
  const common = target.kind === 'tool' ? ['Edit|Write', 'mcp__.*'] : [];
  return [...new Set([...names, ...(span ? [] : [...common, '*'])])]
    .filter((label) => !before.includes(label))
    .map((label) => ({ label, span, kind: 'value' }));
}
