// Rules that load, but do not do what they say.
import type { Severity } from '../../../model/finding';
import type { RuleId } from '../../../model/rules';
import type { Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { CLAUDE } from '../name';
import { commandFlaw, scriptFlaw } from './command-flaws';
import { mcpNameFlaw } from './name-flaws';
import { pathFlaw } from './path-flaws';
import { parameterOf, parseRule, type Rule, type RuleUse } from './rule';
import { isKnownTool, PATH_RULE_TOOLS, RETIRED_TOOLS, toolMeantBy } from './tools';

export interface Flaw {
  /** Left out, the rule never matches. */
  readonly id?: RuleId;
  readonly severity?: Severity;
  /** The start of the message, if the rule does match something. */
  readonly loss?: string;
  /** A clause to follow the colon. */
  readonly reason: string;
  /** The rules to write instead. */
  readonly meant?: readonly string[];
}

/** The input that a tool's own pattern is for, which `name:value` cannot match (rule-command-parameter). */
const MAIN_PARAMETERS = new Map([
  ['Bash', 'command'],
  ['PowerShell', 'command'],
  ['Read', 'file_path'],
  ['Edit', 'file_path'],
]);

/** Longer patterns are whole scripts that Claude Code saved itself. */
const MAX_PATTERN_LENGTH = 500;
const MAX_REPAIRS = 4;
const MAX_MEANT = 20;

/** `Cd` is no tool, but rules may name it. */
const RULE_ONLY_NAMES = new Set(['Cd']);

/** `sourceFolder` is where a path with one leading slash starts. */
export function flawOf(session: Session, rule: Rule, use: RuleUse, sourceFolder: string): Flaw | undefined {
  const flaw = firstFlaw(session, rule, use, sourceFolder);
  return flaw && { ...flaw, meant: flaw.meant && soundRules(session, flaw.meant, use, sourceFolder) };
}

/** A rule may hold several mistakes. Repairs them all, or gives up. */
export function soundRules(
  session: Session,
  texts: readonly string[],
  use: RuleUse,
  sourceFolder: string,
): readonly string[] | undefined {
  let current = texts;
  for (let round = 0; round < MAX_REPAIRS && current.length <= MAX_MEANT; round++) {
    const flaws = current.map((text) => firstFlaw(session, parseRule(text), use, sourceFolder));
    if (!flaws.some(Boolean)) return current;
    if (flaws.some((flaw) => flaw && !flaw.meant)) return undefined;
    current = current.flatMap((text, index) => flaws[index]?.meant ?? text);
  }
  return undefined;
}

function firstFlaw(session: Session, rule: Rule, use: RuleUse, sourceFolder: string): Flaw | undefined {
  const { tool, pattern, writtenPattern } = rule;
  const consulted = use === 'condition' || pattern === undefined ? undefined : PATH_RULE_TOOLS.get(tool);
  if (consulted) {
    const reason = `it looks up paths only in ${consulted} rules, which cover ${tool} too`;
    return { reason, meant: [`${consulted}(${writtenPattern})`] };
  }
  if (!isKnownTool(tool) && !RULE_ONLY_NAMES.has(tool)) return tool.includes('*') ? undefined : unknownTool(rule);
  if (pattern === undefined) return mcpNameFlaw(rule);
  if (pattern.length > MAX_PATTERN_LENGTH) return undefined;
  const parameter = parameterOf(rule);
  if (parameter && parameter.name === MAIN_PARAMETERS.get(tool) && parameter.value !== '*') {
    const reason = `the pattern is compared with the ${parameter.name === 'command' ? 'command' : 'path'} itself, without ${quote(`${parameter.name}:`)}`;
    return { reason, meant: [`${tool}(${parameter.value.trim()})`] };
  }
  if (tool === 'Bash') return commandFlaw(pattern, use) ?? scriptFlaw(session, pattern, sourceFolder);
  if (['Read', 'Edit', 'Write'].includes(tool)) return pathFlaw(session, tool, pattern, sourceFolder);
  const host = tool === 'WebFetch' ? /^domain:([^/]+)\//.exec(pattern)?.[1] : undefined;
  if (host === undefined) return undefined;
  return { reason: '"domain:" is compared with the host name alone', meant: [`WebFetch(domain:${host})`] };
}

function unknownTool({ text, tool }: Rule): Flaw {
  const id = 'permission-rule-unknown-tool';
  const isRetired = RETIRED_TOOLS.has(tool);
  const meantTool = isRetired ? RETIRED_TOOLS.get(tool) : toolMeantBy(tool);
  const meant = meantTool === undefined ? undefined : [meantTool + text.slice(tool.length)];
  if (isRetired) return { id, reason: `it no longer has the tool ${tool}`, meant };
  if (meantTool === tool.trim()) return { id, reason: 'the space counts as part of the tool name', meant };
  const names = text.split(/ ?[,|] ?/);
  if (names.length > 1 && names.every(isKnownTool)) return { id, reason: 'one rule names one tool', meant: names };
  const reason = `version ${CLAUDE.version} has no tool of this name`;
  return { id, reason, meant };
}
