import type { ParsedFile } from '../../../model/agent-file';
import type { Fix, Problem } from '../../../model/finding';
import { maskSecrets } from '../../../model/secrets';
import { didYouMean, quote } from '../../../model/wording';
import { replaceValue, writeValue } from '../../../syntax/edits';
import { replace } from '../../../syntax/span';
import type { Node } from '../../../syntax/tree';
import { type Flaw, flawOf, type RuleUse } from './flaws';
import { sourceFolderOf } from './path-pattern';
import { type Effect, rulesIn, type WrittenRule } from './rule';
import { skipOf } from './skipped';
import { isKnownTool } from './tools';

const LOSSES: Readonly<Record<RuleUse, string>> = {
  allow: 'Claude Code allows nothing by this rule',
  ask: 'Claude Code never asks because of this rule',
  deny: 'Claude Code denies nothing by this rule',
  condition: 'Claude Code never runs this hook',
};

/** JSON has no comments, so people put headings in the list. */
export function isHeading({ text }: WrittenRule): boolean {
  return /^(?:\/\/|#|[-=_]{2})/.test(text);
}

/** A string that holds one rule: an entry in a settings file, or a hook's `if`. */
export function checkRule(rule: WrittenRule, use: RuleUse, file: ParsedFile): Problem[] {
  if (isHeading(rule)) return [];
  const skip = use === 'condition' ? undefined : skipOf(rule, use);
  const fixesFor = (meant: readonly string[] = []): Fix[] => {
    if (meant.length === 0 || (use === 'condition' && meant.length > 1)) return [];
    const edit =
      meant.length === 1
        ? replaceValue(file.document, rule.node, meant.join(''))
        : replace(rule.node, meant.map((each) => writeValue('json', each)).join(', '));
    return [{ title: changeTitle(meant), edits: [edit] }];
  };
  if (!skip) {
    const flaw = flawOf(file.session, rule, use, sourceFolderOf(file));
    return flaw ? [describeFlaw(flaw, rule, use, fixesFor(flaw.meant))] : [];
  }
  const message = `Claude Code skips this ${use} rule: ${skip.reason}.${suggestion(skip.meant)}`;
  const fixes = fixesFor(skip.meant === undefined ? [] : [skip.meant]);
  return [{ rule: 'permission-rule-skipped', severity: 'error', span: rule.span, message, fixes }];
}

/** Frontmatter is not validated as settings are: what would be skipped there just never matches. */
export function checkRuleList(value: Node, effect: Effect, file: ParsedFile): Problem[] {
  const rules = rulesIn(file.text, value);
  return rules.flatMap((rule, index): Problem[] => {
    const [previous, next] = [rules[index - 1], rules[index + 1]];
    if (previous && isTornApart(previous, rule)) return [];
    if (next && isTornApart(rule, next)) return [tornApart(rule, next, effect)];
    const skip = rule.writtenPattern === '' ? undefined : skipOf(rule, effect);
    const flaw: Flaw | undefined = skip
      ? { reason: skip.reason, meant: skip.meant === undefined ? undefined : [skip.meant] }
      : flawOf(file.session, rule, effect, file.session.cwd);
    if (!flaw || isFilledIn(rule)) return [];
    const isVerbatim = file.text.slice(rule.span.start, rule.span.end) === rule.text;
    const meant = isVerbatim && !flaw.meant?.some((each) => /["'\\]|: /.test(each)) ? flaw.meant : undefined;
    const fixes = meant ? [{ title: changeTitle(meant), edits: [replace(rule.span, meant.join(', '))] }] : [];
    return [describeFlaw(flaw, rule, effect, fixes)];
  });
}

/** Frontmatter has its placeholders replaced before the rules are read. */
function isFilledIn({ text }: WrittenRule): boolean {
  return text.includes('${CLAUDE_');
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

function describeFlaw(flaw: Flaw, { span }: WrittenRule, use: RuleUse, fixes: readonly Fix[]): Problem {
  const { id = 'permission-rule-never-matches', severity = 'warning', reason, meant } = flaw;
  const loss = id === 'permission-rule-too-broad' ? 'Claude Code allows more than this rule seems to say' : LOSSES[use];
  const message = `${loss}: ${reason}.${suggestion(meant?.length === 1 ? meant[0] : undefined)}`;
  return { rule: id, severity, span, message, fixes };
}

function suggestion(meant: string | undefined): string {
  return didYouMean(meant && maskSecrets(meant));
}

function changeTitle(meant: readonly string[]): string {
  return meant.length === 1 ? `Change to ${quote(maskSecrets(meant.join('')))}` : `Split into ${meant.length} rules`;
}
