// A habit that shows in every hook of a file is one mistake, with one fix.
import type { Fix, Problem } from '../model/finding';
import { groupBy } from '../model/groups';
import type { RuleId } from '../model/rules';

const HABITS: readonly RuleId[] = ['hook-timeout-milliseconds', 'hook-script-unquoted', 'hook-script-relative'];
const MIN_REPEATS = 3;

export function withHabitsFolded(problems: readonly Problem[]): readonly Problem[] {
  if (problems.length < MIN_REPEATS) return problems;
  const others = problems.filter(({ rule }) => !HABITS.includes(rule));
  const groups = groupBy(
    problems.filter(({ rule }) => HABITS.includes(rule)),
    ({ rule, severity }) => `${rule} ${severity}`,
  );
  return [...others, ...[...groups.values()].flatMap((group) => (group.length < MIN_REPEATS ? group : fold(group)))];
}

function fold(group: readonly [Problem, ...Problem[]]): Problem {
  const [first, ...repeats] = group;
  return {
    ...first,
    message: `${first.message} The same goes for ${repeats.length} more in this file.`,
    fixes: combinedFixes(group),
  };
}

function combinedFixes(group: readonly Problem[]): Fix[] {
  const preferred = group.flatMap(({ fixes }) => fixes?.[0] ?? []);
  // Two paths in one command rewrite the same string, so one of them has to wait.
  const fixes = [...new Map(preferred.map((fix) => [fix.edits[0]?.start, fix])).values()];
  if (fixes.length < 2) return fixes;
  const title = `Correct ${fixes.length === group.length ? 'all ' : ''}${fixes.length} in this file`;
  return [{ title, edits: fixes.flatMap(({ edits }) => edits) }];
}
