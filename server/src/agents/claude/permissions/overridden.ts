// Deny beats ask and ask beats allow, however narrow the weaker rule is (rule-allow-under-deny).
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';

import { displayPath, type Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { removeItem } from '../../../syntax/edits';
import { type MapNode, nodeAt } from '../../../syntax/tree';
import { child } from '../../../workspace/paths';
import { settingsFiles } from '../settings/layers';
import { type CommandPattern, matchesCommand, parseCommandPattern, prefixOf } from './command-pattern';
import { flawOf } from './flaws';
import { activeRules, type LoadedRule, rulesOfLayer } from './load';
import { namesTool } from './match';
import { anchorPattern, pathMatcher, sourceFolderOf } from './path-pattern';
import { EFFECTS, maskRule } from './rule';

/** Past this many pairs, an answer on each keystroke is worth more. */
const MAX_PAIRS = 250_000;

interface Comparable {
  readonly rule: LoadedRule;
  readonly command?: CommandPattern;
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
  const comparables = all.map((rule) => comparable(session, rule, all));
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
      const fixes = removal ? [{ title: 'Remove this rule', edits: [removal] }] : [];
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
  if (EFFECTS.indexOf(winner.effect) >= EFFECTS.indexOf(loser.effect)) return false;
  return (
    winner.scope === loser.scope || loser.scope === 'local' || (loser.scope === 'user' && winner.scope === 'managed')
  );
}

function describe(session: Session, { effect, text, path }: LoadedRule, from: string): string {
  return `the ${effect} rule ${quote(maskRule(text))}${path === from ? '' : ` in ${displayPath(session, path)}`}`;
}

function comparable(session: Session, rule: LoadedRule, all: readonly LoadedRule[]): Comparable {
  const { tool, pattern } = rule;
  if (pattern === undefined) {
    // A path on Edit also governs Write, which a bare `Edit` does not.
    const covers = ({ rule: other }: Comparable): boolean =>
      namesTool(rule, other.tool) && !(other.tool === 'Edit' && other.pattern !== undefined);
    return { rule, covers };
  }
  if (tool === 'Bash') {
    const command = parseCommandPattern(pattern);
    return { rule, command, covers: (other) => other.command !== undefined && coversCommands(command, other.command) };
  }
  const isSame = ({ rule: other }: Comparable): boolean => other.tool === tool && other.pattern === pattern;
  if (tool !== 'Read' && tool !== 'Edit') return { rule, covers: isSame };
  if (rule.effect === 'allow' || all.some((each) => each.pattern?.startsWith('!')))
    return { rule, covers: () => false };
  const matches = pathMatcher(anchorPattern(session, pattern, rule.sourceFolder), rule.effect);
  return { rule, covers: ({ rule: other }) => other.tool === tool && samplesOf(session, other).every(matches) };
}

function coversCommands(wide: CommandPattern, narrow: CommandPattern): boolean {
  if (narrow.form === 'exact') return matchesCommand(wide, narrow.text);
  const prefix = prefixOf(narrow);
  // No literal text of a pattern equals this, so only a wildcard can take it.
  const anything = '\0';
  if (prefix !== undefined) return matchesCommand(wide, prefix) && matchesCommand(wide, `${prefix} ${anything}`);
  return narrow.form === 'wildcard' && matchesCommand(wide, narrow.pieces.join(anything));
}

/** Paths that stand for all that a pattern covers. */
function samplesOf(session: Session, { pattern = '**', sourceFolder }: LoadedRule): string[] {
  const { folder, line } = anchorPattern(session, pattern, sourceFolder);
  const relative = line.replace(/^\//, '');
  const deep = relative.replaceAll('**', '\0/\0').replace(/[*?]/g, '\0');
  const shallow = relative.replaceAll('**/', '').replace(/[*?]+/g, '\0');
  const nested = line.slice(0, -1).includes('/') ? [] : [`\0/${deep}`];
  return [deep, shallow, ...nested].map((each) => child(folder, each));
}
