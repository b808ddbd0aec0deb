// Deny beats ask and ask beats allow, however narrow the weaker rule is (rule-allow-under-deny).
import type { ParsedFile } from '../../../model/agent-file';
import { isStronger } from '../../../model/effect';
import type { Problem } from '../../../model/finding';

import { displayPath, type Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { removeItem } from '../../../syntax/edits';
import { type MapNode, nodeAt } from '../../../syntax/tree';
import { fixOf } from '../../shared/fixes';
import { settingsFiles } from '../settings/layers';
import { matchesCommand, parseCommandPattern } from './command-pattern';
import { flawOf } from './flaws';
import { activeRules, type LoadedRule, rulesOfLayer } from './load';
import { namesTool } from './match';
import { anchorPattern, pathMatcher, sourceFolderOf } from './path-pattern';
import { maskRule } from './rule';
import { sampleCommands, samplePaths } from './samples';

/** Past this many pairs, an answer on each keystroke is worth more. */
const MAX_PAIRS = 250_000;

interface Comparable {
  readonly rule: LoadedRule;
  /** Commands or paths that stand for all that the rule covers. */
  readonly samples: readonly string[];
  readonly covers: (other: Comparable) => boolean;
}

export function checkOverridden(permissions: MapNode, file: ParsedFile): Problem[] {
  const { session, path, document } = file;
  const layer = settingsFiles(session).find((each) => each.path === path);
  const sourceFolder = sourceFolderOf(file);
  const own = rulesOfLayer(session, layer ?? { path, scope: 'project', document })
    .filter(({ inactive }) => !inactive)
    .map((rule) => ({ ...rule, sourceFolder }));
  const others = layer ? activeRules(session).filter((rule) => rule.path !== path) : [];
  const all = [...own, ...others];
  const strong = all.filter(({ effect }) => effect !== 'allow');
  if (strong.length === 0 || strong.length * all.length > MAX_PAIRS) return [];
  const hasExceptions = all.some(({ pattern }) => pattern?.startsWith('!'));
  const comparables = all.map((rule) => comparable(session, rule, hasExceptions));
  const winners = comparables.filter(({ rule }) => rule.effect !== 'allow');
  const reported = new Set<LoadedRule>();
  return comparables.flatMap((loser): Problem[] => {
    const winner = winners.find((each) => canOverride(each.rule, loser.rule) && each.covers(loser))?.rule;
    const { rule } = loser;
    if (!winner || flawOf(session, rule, rule.effect, rule.sourceFolder)) return [];
    if (rule.path === path) {
      const list = nodeAt(permissions, rule.effect);
      const removal = list?.kind === 'list' ? removeItem(document, list, rule.node) : undefined;
      const message = `Claude Code never applies this rule: ${describe(session, winner, path)} covers it, and wins.`;
      const fixes = fixOf('Remove this rule', removal);
      return [{ rule: 'permission-rule-overridden', severity: 'warning', span: rule.span, message, fixes }];
    }
    if (winner.path !== path || reported.has(winner)) return [];
    reported.add(winner);
    const message = `Claude Code never applies ${describe(session, rule, path)}: this rule covers it, and wins.`;
    return [{ rule: 'permission-rule-overridden', severity: 'information', span: winner.span, message }];
  });
}

/** A rule that reaches further than the winner's file still works elsewhere, or for other people. */
function canOverride(winner: LoadedRule, loser: LoadedRule): boolean {
  if (!isStronger(winner.effect, loser.effect)) return false;
  // `webFetchAllowRulesSkipAsk` lets allow rules through these.
  if (winner.scope === 'managed' && winner.effect === 'ask' && winner.tool === 'WebFetch') return false;
  return (
    winner.scope === loser.scope || loser.scope === 'local' || (loser.scope === 'user' && winner.scope === 'managed')
  );
}

function describe(session: Session, { effect, text, path }: LoadedRule, from: string): string {
  return `the ${effect} rule ${quote(maskRule(text))}${path === from ? '' : ` in ${displayPath(session, path)}`}`;
}

function comparable(session: Session, rule: LoadedRule, hasExceptions: boolean): Comparable {
  const { tool, pattern, effect, sourceFolder } = rule;
  const bySamples = (samples: readonly string[], matches: (sample: string) => boolean): Comparable => ({
    rule,
    samples,
    covers: (other) => other.rule.tool === tool && other.samples.length > 0 && other.samples.every(matches),
  });
  if (pattern === undefined) {
    // A path on Edit also governs Write, which a bare `Edit` does not.
    const covers = ({ rule: other }: Comparable): boolean =>
      namesTool(rule, other.tool) && !(other.tool === 'Edit' && other.pattern !== undefined);
    return { rule, samples: [], covers };
  }
  if (tool === 'Bash') {
    const command = parseCommandPattern(pattern);
    return bySamples(sampleCommands(command), (sample) => matchesCommand(command, sample));
  }
  if (tool !== 'Read' && tool !== 'Edit') return bySamples([pattern], (sample) => sample === pattern);
  const anchored = anchorPattern(session, pattern, sourceFolder);
  return bySamples(
    samplePaths(anchored),
    effect === 'allow' || hasExceptions ? () => false : pathMatcher(anchored, effect),
  );
}
