// Rules that load, but do not do what they say.
import type { Severity } from '../../../model/finding';
import type { RuleId } from '../../../model/rules';
import type { Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { CLAUDE } from '../name';
import { commandFlaw } from './command-flaws';
import { pathFlaw } from './path-flaws';
import { type Effect, parameterOf, type Rule } from './rule';
import { isKnownTool, RETIRED_TOOLS, toolMeantBy } from './tools';

/** `condition` is a hook's `if`. */
export type RuleUse = Effect | 'condition';

export interface Flaw {
  /** Left out, the rule never matches. */
  readonly id?: RuleId;
  readonly severity?: Severity;
  /** A clause to follow the colon. */
  readonly reason: string;
  /** The rules to write instead. */
  readonly meant?: readonly string[];
}

/** The tool that a path rule has to name instead (rule-write-path). */
const PATH_RULE_TOOLS = new Map([
  ['Write', 'Edit'],
  ['NotebookEdit', 'Edit'],
  ['MultiEdit', 'Edit'],
  ['Glob', 'Read'],
]);

/** The input that a tool's own pattern is for, which `name:value` cannot match (rule-command-parameter). */
const MAIN_PARAMETERS = new Map([
  ['Bash', 'command'],
  ['PowerShell', 'command'],
  ['Read', 'file_path'],
  ['Edit', 'file_path'],
]);

/** `Cd` is no tool, but rules may name it. */
const RULE_ONLY_NAMES = new Set(['Cd']);

/** `sourceFolder` is where a path with one leading slash starts. */
export function flawOf(session: Session, rule: Rule, use: RuleUse, sourceFolder: string): Flaw | undefined {
  const { tool, pattern, writtenPattern } = rule;
  const consulted = use === 'condition' || pattern === undefined ? undefined : PATH_RULE_TOOLS.get(tool);
  if (consulted) {
    const reason = `Claude Code looks up paths only in ${consulted} rules, which cover ${tool} too`;
    return { reason, meant: [`${consulted}(${writtenPattern})`] };
  }
  if (!isKnownTool(tool) && !RULE_ONLY_NAMES.has(tool)) return tool.includes('*') ? undefined : unknownTool(rule);
  if (pattern === undefined) return undefined;
  const parameter = parameterOf(rule);
  if (parameter && parameter.name === MAIN_PARAMETERS.get(tool) && parameter.value !== '*') {
    const reason = `the pattern is compared with the ${parameter.name === 'command' ? 'command' : 'path'} itself, without ${quote(`${parameter.name}:`)}`;
    return { reason, meant: [`${tool}(${parameter.value.trim()})`] };
  }
  if (tool === 'Bash') return commandFlaw(pattern, use);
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
  if (isRetired) return { id, reason: `${CLAUDE.title} no longer has the tool ${tool}`, meant };
  if (meantTool === tool.trim()) return { id, reason: 'the space counts as part of the tool name', meant };
  const names = text.split(/ ?[,|] ?/);
  if (names.length > 1 && names.every(isKnownTool)) return { id, reason: 'one rule names one tool', meant: names };
  const isCommand = /^[a-z][\w.-]* /.test(tool) && tool === text;
  const reason = `${CLAUDE.title} ${CLAUDE.version} has no tool of this name`;
  return { id, reason, meant: isCommand ? [`Bash(${text})`] : meant };
}
