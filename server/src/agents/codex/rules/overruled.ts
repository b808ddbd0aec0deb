import { isStronger } from '../../../model/effect';
import type { LocatedProblem } from '../../../model/finding';
import { displayPath, type Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { DECISION_NAMES, describePattern, type PrefixRule } from './matching';
import { activeSources } from './policy';
import { oncePerPlace, rulesFile } from './rules-file';

/** Each rule that never decides, with a stricter one that matches all that it does. */
export function overruledAmong(rules: readonly PrefixRule[]): Map<PrefixRule, PrefixRule> {
  // Few rules share their last word, while many share their first.
  const byLastWord = new Map<string, PrefixRule[]>();
  for (const rule of rules.filter(({ effect }) => effect !== 'allow')) {
    for (const word of rule.pattern.at(-1) ?? []) {
      const key = `${rule.pattern.length - 1}:${word}`;
      if (!byLastWord.get(key)?.push(rule)) byLastWord.set(key, [rule]);
    }
  }
  const overruled = new Map<PrefixRule, PrefixRule>();
  for (const rule of rules.filter(({ effect }) => effect !== 'deny')) {
    for (const [index, [word]] of rule.pattern.entries()) {
      const stricter = byLastWord.get(`${index}:${word}`)?.find((other) => overrules(other, rule));
      if (stricter) overruled.set(rule, stricter);
    }
  }
  return overruled;
}

function overrules(other: PrefixRule, rule: PrefixRule): boolean {
  return (
    isStronger(other.effect, rule.effect) &&
    other.pattern.every((choices, index) => rule.pattern[index]?.every((word) => choices.includes(word)))
  );
}

export function describeRule({ effect, pattern }: PrefixRule): string {
  return `the ${DECISION_NAMES[effect]} rule for ${quote(describePattern(pattern))}`;
}

function overruledProblem(rule: PrefixRule, stricter: PrefixRule, where = ''): LocatedProblem {
  const message = `Codex never applies ${describeRule(rule)}: the strictest match wins, and that is always ${describeRule(stricter)}${where}.`;
  return { rule: 'execution-rule-overruled', severity: 'warning', path: rule.path, span: rule.span, message };
}

export function overruledInFile(session: Session, path: string): LocatedProblem[] {
  const pairs = [...overruledAmong(rulesFile(session, path).rules)];
  return oncePerPlace(pairs.map(([rule, stricter]) => overruledProblem(rule, stricter)));
}

/** A personal rule that one project overrules still works in the others, so it is no finding. */
export function overruledAcrossFiles(session: Session): LocatedProblem[] {
  const sources = activeSources(session);
  const overruled = overruledAmong(sources.flatMap(({ rules }) => rules));
  const inProject = new Set(sources.filter(({ scope }) => scope === 'project').map(({ path }) => path));
  const reported = new Set<PrefixRule>();
  return sources.flatMap(({ path, rules }) => {
    const ownFindings = overruledAmong(rules);
    return rules.flatMap((rule) => {
      const stricter = overruled.get(rule);
      if (!stricter || ownFindings.has(rule) || (inProject.has(stricter.path) && !inProject.has(path))) return [];
      const problem = overruledProblem(rule, stricter, ` in ${displayPath(session, stricter.path)}`);
      if (reported.has(stricter)) return [problem];
      reported.add(stricter);
      const message = `In Codex this rule always beats ${describeRule(rule)} in ${displayPath(session, path)}.`;
      return [
        problem,
        { ...problem, severity: 'information' as const, path: stricter.path, span: stricter.span, message },
      ];
    });
  });
}
