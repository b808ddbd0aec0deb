import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { splitShellWords } from '../../../syntax/shell-split';
import type { HostCall } from '../../../syntax/starlark/program';
import type { Value } from '../../../syntax/starlark/values';
import { type Arguments, listArgument, listFixes, stringArgument } from './arguments';
import { deadPatternProblem } from './dead-patterns';
import { describePattern, effectOf, type PrefixRule, type Programs, rulesMatching } from './matching';
import { fatal, invalid, type StringValue } from './rule-problems';

export interface RuleContext {
  readonly path: string;
  readonly text: string;
  readonly programs: Programs;
  /** False if the file may declare more executables than `programs` holds. */
  readonly isComplete: boolean;
}

export function readPrefixRule(
  call: HostCall,
  bound: Arguments,
  context: RuleContext,
): { rule?: PrefixRule; problems: Problem[] } {
  const { path, text } = context;
  const span = bound.get('pattern')?.span ?? call.span;
  const items = listArgument(bound, 'pattern');
  const malformed =
    items.length === 0 ? invalid(span, '"pattern" is empty') : firstMalformed(items, 'a pattern item', text);
  if (malformed) return { problems: [malformed] };
  const words = items.map(stringsIn);
  const rule: PrefixRule = {
    path,
    span,
    // A helper function makes many rules with one call, and each is best found by its pattern.
    offset: call.span.start <= span.start && span.end <= call.span.end ? call.span.start : span.start,
    pattern: words.map((choices) => choices.map(({ value }) => value)),
    effect: effectOf(stringArgument(bound, 'decision') ?? 'allow'),
    justification: stringArgument(bound, 'justification'),
  };
  const problems = (['match', 'not_match'] as const).flatMap((name) =>
    listArgument(bound, name).flatMap((example) => exampleProblem(rule, name, example, context) ?? []),
  );
  // An example shows that the author means the pattern as it is, or else has its own finding.
  const dead = listArgument(bound, 'match').length === 0 && deadPatternProblem(words, rule.effect, text);
  return { rule, problems: dead ? [...problems, dead] : problems };
}

function stringsIn(value: Value): StringValue[] {
  return (value.type === 'list' ? value.items : [value]).filter((item) => item.type === 'string');
}

function firstMalformed(items: readonly Value[], what: string, text: string): Problem | undefined {
  for (const item of items) {
    if (item.type === 'string') continue;
    if (item.type !== 'list')
      return invalid(item.span, `${what} must be a string or a list of strings`, listFixes(item, text));
    if (item.items.length === 0) return invalid(item.span, `${what} cannot be an empty list`);
    const stranger = item.items.find(({ type }) => type !== 'string');
    if (stranger) return invalid(stranger.span, `the list in ${what} can hold only strings`);
  }
  return undefined;
}

/** An example is tested against its own rule only (rules-examples, rules-failed-match). */
function exampleProblem(
  rule: PrefixRule,
  name: 'match' | 'not_match',
  example: Value,
  context: RuleContext,
): Problem | undefined {
  const malformed = firstMalformed([example], 'an example', context.text);
  if (malformed) return malformed;
  const words =
    example.type === 'string' ? splitShellWords(example.value) : stringsIn(example).map(({ value }) => value);
  if (!words) return invalid(example.span, 'this example has an unclosed quote, or ends in a backslash');
  if (words.length === 0) return invalid(example.span, 'this example holds no command');
  if (!context.isComplete && /[\\/]/.test(words[0] ?? '')) return undefined;
  const matches = rulesMatching([rule], words, context.programs).length > 0;
  if (matches === (name === 'match')) return undefined;
  const why = matches
    ? `the pattern ${quote(describePattern(rule.pattern))} matches this "not_match" example`
    : `the rule does not match this example, since ${difference(rule, words)}`;
  return fatal('execution-rule-example-fails', example.span, why);
}

function difference({ pattern }: PrefixRule, words: readonly string[]): string {
  const differs = (choices: readonly string[], index: number): boolean =>
    !choices.some((each) => each === words[index] || (index === 0 && words[0]?.endsWith(`/${each}`)));
  const index = pattern.findIndex(differs);
  if (index < 0) return `host_executable does not list ${quote(words[0] ?? '')}`;
  // The words themselves may be secrets, which only their neighbours give away.
  const expected = quote(describePattern(pattern.slice(0, index + 1)));
  return index < words.length ? `word ${index + 1} differs from ${expected}` : `it is shorter than ${expected}`;
}
