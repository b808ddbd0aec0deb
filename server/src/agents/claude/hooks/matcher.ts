import type { ParsedFile } from '../../../model/agent-file';
import type { Fix } from '../../../model/finding';
import { didYouMean } from '../../../model/wording';
import type { Place } from '../../../schema/schema';
import { addEntry, replaceValue } from '../../../syntax/edits';
import type { TextEdit } from '../../../syntax/span';
import { type Document, entryOf, itemsOf, type Node, nodeAt, type StringNode } from '../../../syntax/tree';
import { withinMatchTime } from '../../../workspace/time-limit';
import { fixOf } from '../../shared/fixes';
import type { Flaw, MatcherDialect, Search } from '../../shared/hooks/matcher-faults';
import { RETIRED_TOOLS, TOOL_ALIASES, TOOLS } from '../permissions/tools';

export const CLAUDE_MATCHERS: MatcherDialect = {
  // (hook-matcher-lists)
  listSyntax: /^[\w\- ,|]+$/,
  search: searchRegex,
  tools: () => [...TOOLS.keys(), ...TOOL_ALIASES.keys()],
  absentTool,
  knowsAllTools: true,
  patternFlaw: negationFlaw,
};

/** (hook-matcher-negated) */
function negationFlaw(part: string): Flaw | undefined {
  const name = /^!(\w+)$/.exec(part)?.[1];
  const meant = name && `^(?!${name}$)`;
  return meant ? { reason: `"!" does not negate a matcher.${didYouMean(meant)}` } : undefined;
}

/** A tool also matches under its older names (hook-matcher-task-alias). */
export function namesOfTool(tool: string): string[] {
  return [tool, ...[...TOOL_ALIASES].flatMap(([alias, name]) => (name === tool ? [alias] : []))];
}

function absentTool(name: string): Flaw | undefined {
  if (!RETIRED_TOOLS.has(name)) return undefined;
  const meant = RETIRED_TOOLS.get(name);
  return { reason: `the tool ${name} no longer exists.${didYouMean(meant)}`, meant, isHarmless: true };
}

function searchRegex(pattern: string, names: readonly string[]): Search {
  let regex: RegExp;
  try {
    // Claude Code's engine has flag groups such as `(?i:…)`, which ours may lack (hook-matcher-flag-group).
    regex = new RegExp(pattern.replace(/\(\?[ims]+:/g, '(?:'), /\(\?[ms]*i[ms]*:/.test(pattern) ? 'i' : '');
  } catch (error) {
    // The message repeats the pattern before its last colon.
    return { error: String(error).split(': ').at(-1)?.toLowerCase() ?? '' };
  }
  if (names.length === 0) return { found: [] };
  const search = (): string[] => names.filter((name) => regex.test(name));
  const found = isTame(pattern, names) ? search() : withinMatchTime(search);
  return found ? { found } : { gaveUp: true };
}

/** Ordinary matchers run without a clock, so that their answer never depends on how busy the machine is. */
function isTame(pattern: string, names: readonly string[]): boolean {
  const choicesIn = (alternative: string): number => alternative.match(/[*+?{(]/g)?.length ?? 0;
  const alternatives = pattern.includes('(') ? [pattern] : pattern.split('|');
  return (
    !/\)[*+{]|[\\[]/.test(pattern) &&
    pattern.length <= 200 &&
    alternatives.every((alternative) => choicesIn(alternative) <= 3) &&
    names.every((name) => name.length <= 100)
  );
}

/** Turns `"matcher": "Bash(git *)"` into a matcher for the tool and an `if` on each handler. */
export function moveRuleToCondition(node: StringNode, tool: string, { document }: ParsedFile, place: Place): Fix[] {
  // Alternatives and `.*` show a regular expression, which would be as dead in `if`.
  if (/\||\.\*|\\/.test(node.value)) return [];
  const additions = addConditions(document, place.parent?.node, node.value);
  return fixOf('Move the rule into "if"', replaceValue(document, node, tool), ...additions);
}

/** An edit for each handler of a group, or `undefined` where none can be made. */
export function addConditions(document: Document, group: Node | undefined, rule: string): (TextEdit | undefined)[] {
  const edits = itemsOf(nodeAt(group, 'hooks')).map((handler) =>
    handler.kind === 'map' && !entryOf(handler, 'if') ? addEntry(document, handler, 'if', rule) : undefined,
  );
  return edits.length > 0 ? edits : [undefined];
}
