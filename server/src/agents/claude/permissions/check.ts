import type { ParsedFile } from '../../../model/agent-file';
import type { Effect } from '../../../model/effect';
import type { Fix, Problem } from '../../../model/finding';
import { didYouMean, quote } from '../../../model/wording';
import { removeItem, replaceValue, writeValue } from '../../../syntax/edits';
import { replace } from '../../../syntax/span';
import { type Node, stringsAt } from '../../../syntax/tree';
import { fixOf } from '../../shared/fixes';
import { locate } from '../locations';
import { componentOf } from '../plugins/root';
import { type Flaw, flawOf, soundRules } from './flaws';
import { subagentNameFlaw } from './name-flaws';
import { sourceFolderOf } from './path-pattern';
import { maskRule, rulesIn, type RuleUse, type WrittenRule } from './rule';
import { skipOf } from './skipped';
import { isKnownTool, RETIRED_TOOLS, standInFor } from './tools';

const LOSSES: Readonly<Record<RuleUse, string>> = {
  allow: 'Claude Code allows nothing by this rule',
  ask: 'Claude Code never asks because of this rule',
  deny: 'Claude Code denies nothing by this rule',
  condition: 'Claude Code never runs this hook',
};

/** JSON has no comments, so people put headings in the list. */
function isHeading({ text }: WrittenRule): boolean {
  return /^(?:\/\/|#|[-=_]{2})/.test(text);
}

/** A string that holds one rule: an entry in a settings file, or a hook's `if`. `parent` is what holds that string. */
export function checkRule(rule: WrittenRule, use: RuleUse, file: ParsedFile, parent?: Node): Problem[] {
  const flaw = isHeading(rule) ? undefined : mistakeIn(rule, use, file);
  if (!flaw) return [];
  const others = stringsAt(parent?.kind === 'list' ? parent : undefined).map(({ value }) => value);
  const problem = describeFlaw(flaw, rule, use, fixesFor(rule, flaw, file, parent), others);
  if (use === 'condition' || !skipOf(rule, use)) return [problem];
  const message = `Claude Code skips this ${use} rule: ${flaw.reason}.${suggestion(flaw.meant)}`;
  return [{ ...problem, rule: 'permission-rule-skipped', severity: 'error', message }];
}

function mistakeIn(rule: WrittenRule, use: RuleUse, file: ParsedFile): Flaw | undefined {
  const sourceFolder = sourceFolderOf(file);
  const skip = use === 'condition' ? undefined : skipOf(rule, use);
  if (!skip) return flawOf(file.session, rule, use, sourceFolder) ?? subagentNameFlaw(rule, file);
  const meant = skip.meant === undefined ? undefined : soundRules(file.session, [skip.meant], use, sourceFolder);
  return { reason: skip.reason, meant };
}

/** A rule whose repair is in the list already has only to go. */
function fixesFor({ node, tool }: WrittenRule, { meant = [] }: Flaw, { document }: ParsedFile, parent?: Node): Fix[] {
  if (parent?.kind !== 'list')
    return meant.length === 1
      ? [{ title: changeTitle(meant), edits: [replaceValue(document, node, meant.join(''))] }]
      : [];
  const missing = meant.filter((text) => !parent.items.some((item) => item.kind === 'string' && item.value === text));
  if (missing.length > 0)
    return [
      {
        title: changeTitle(missing),
        edits: [replace(node, missing.map((text) => writeValue('json', text)).join(', '))],
      },
    ];
  const removal = meant.length > 0 || RETIRED_TOOLS.has(tool) ? removeItem(document, parent, node) : undefined;
  return fixOf('Remove this rule', removal);
}

/** Frontmatter is not validated as settings are: what would be skipped there just never matches. */
export function checkRuleList(value: Node, effect: Effect, file: ParsedFile): Problem[] {
  const rules = rulesIn(file.text, value);
  const texts = rules.map(({ text }) => text);
  return rules.flatMap((rule, index): Problem[] => {
    const [previous, next] = [rules[index - 1], rules[index + 1]];
    if (previous && isTornApart(previous, rule)) return [];
    if (next && isTornApart(rule, next)) return [tornApart(rule, next, effect)];
    const own = rule.writtenPattern === '' || isFilledIn(rule) ? undefined : mistakeIn(rule, effect, file);
    const flaw = placeholderFlaw(rule, file) ?? own;
    if (!flaw) return [];
    const isVerbatim = file.text.slice(rule.span.start, rule.span.end) === rule.text;
    const meant = isVerbatim && !flaw.meant?.some((each) => /["'\\]|: /.test(each)) ? flaw.meant : undefined;
    const fixes = meant ? [{ title: changeTitle(meant), edits: [replace(rule.span, meant.join(', '))] }] : [];
    return [describeFlaw(flaw, rule, effect, fixes, texts)];
  });
}

/** Frontmatter has its placeholders replaced before the rules are read. */
function isFilledIn({ text }: WrittenRule): boolean {
  return text.includes('${CLAUDE_');
}

/** (skill-tools-base-dir, skill-tools-plugin-root) */
function placeholderFlaw({ text }: WrittenRule, { session, path }: ParsedFile): Flaw | undefined {
  if (text.includes('{baseDir}'))
    return { reason: '"{baseDir}" is no placeholder', meant: [text.replace(/\$?\{baseDir\}/g, '${CLAUDE_SKILL_DIR}')] };
  const isOutsidePlugins = locate(session, path) !== undefined && componentOf(session, path) === undefined;
  return isOutsidePlugins && text.includes('${CLAUDE_PLUGIN_ROOT}')
    ? { reason: '${CLAUDE_PLUGIN_ROOT} is filled in only in plugins' }
    : undefined;
}

/** (skill-tools-space-before-paren) */
function isTornApart(tool: WrittenRule, pattern: WrittenRule): boolean {
  const isSpaced = tool.node === pattern.node && pattern.span.start === tool.span.end + 1;
  return isSpaced && tool.writtenPattern === undefined && isKnownTool(tool.tool) && pattern.text.startsWith('(');
}

function tornApart(tool: WrittenRule, pattern: WrittenRule, effect: Effect): Problem {
  const verb = effect === 'allow' ? 'allows' : 'withholds';
  return {
    rule: 'permission-rule-too-broad',
    severity: 'warning',
    span: { start: tool.span.start, end: pattern.span.end },
    message: `Claude Code ${verb} all of ${tool.text} here: the space before "(" ends the rule, and the pattern is lost.`,
    fixes: [{ title: 'Remove the space', edits: [{ start: tool.span.end, end: pattern.span.start, text: '' }] }],
  };
}

/** The rule among `others` that already does what a dead one was meant to. */
function coverFor(
  { tool }: WrittenRule,
  { meant = [], loss }: Flaw,
  use: RuleUse,
  others: readonly string[],
): string | undefined {
  const [wanted] = meant;
  if (loss !== undefined || meant.length > 1) return undefined;
  if (wanted === undefined) return use === 'allow' ? standInFor(tool, others) : undefined;
  return others.find((other) => covers(other, wanted));
}

/** Only where it is plain: the same rule, its whole tool, or a whole folder around its path. */
function covers(rule: string, wanted: string): boolean {
  const folderPrefix = /^((?:Edit|Read)\([^*]+\/)\*\*\)$/.exec(rule)?.[1];
  return rule === wanted || wanted.startsWith(folderPrefix ?? `${rule}(`);
}

function describeFlaw(
  flaw: Flaw,
  rule: WrittenRule,
  use: RuleUse,
  fixes: readonly Fix[],
  others: readonly string[],
): Problem {
  const { id = 'permission-rule-never-matches', severity = 'warning', reason, meant } = flaw;
  const { span } = rule;
  const cover = coverFor(rule, flaw, use, others);
  if (cover !== undefined) {
    const message = `Claude Code has no use for this rule: ${reason}. ${quote(maskRule(cover))} does its work.`;
    return { rule: id, severity: 'information', span, message, fixes };
  }
  const message = `${flaw.loss ?? LOSSES[use]}: ${reason}.${suggestion(meant)}`;
  return { rule: id, severity, span, message, fixes };
}

function suggestion(meant: readonly string[] = []): string {
  return meant.length === 1 ? didYouMean(maskRule(meant.join(''))) : '';
}

function changeTitle(meant: readonly string[]): string {
  return meant.length === 1 ? `Change to ${quote(maskRule(meant.join('')))}` : `Split into ${meant.length} rules`;
}
