import type { Effect } from '../../../model/effect';
import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { splitShellWords } from '../../../syntax/shell-split';
import { replace, type Span } from '../../../syntax/span';
import { literalsOf, rewriteLiteral, type StringValue } from './rule-problems';

const OPERATOR = /^(?:\|\|?|&&|\d?>>?|<|2>&1)$/;
const WILDCARD = /^[.:]?\*+$/;
/** The word after these is a script or a glob, which commands do give in quotes. */
const TAKES_QUOTED_WORD = /^(?:-l?c|-[eEgm]|-Command|-i?(?:name|path|regex)|--(?:glob|include|exclude|message))$/;

/**
 * The first word of a pattern that only a command with that very word in quotes would match. Codex writes whole
 * commands into `allow` rules itself, quoted arguments and all, so those get the benefit of the doubt.
 */
export function deadPatternProblem(
  pattern: readonly (readonly StringValue[])[],
  effect: Effect,
  text: string,
): Problem | undefined {
  for (const [index, choices] of pattern.entries()) {
    const previous = pattern[index - 1]?.[0];
    if (previous && TAKES_QUOTED_WORD.test(previous.value)) return undefined;
    for (const word of choices) {
      const why = whyDead(word.value, previous?.value, effect);
      if (!why) continue;
      const isLast = index === pattern.length - 1;
      // Several items with spaces are a list of commands, which needs a rule for each.
      const listsCommands = pattern.flat().some((other) => other !== word && /\s/.test(other.value));
      const fixes =
        choices.length > 1 || listsCommands ? [] : fixesFor(word, isLast ? previous?.span : undefined, text);
      const subject = choices.length > 1 ? 'alternative' : 'rule';
      const message = `Codex never applies this ${subject} as meant: ${why}.`;
      return { rule: 'execution-rule-never-matches', severity: 'warning', span: word.span, message, fixes };
    }
  }
  return undefined;
}

function whyDead(word: string, previous: string | undefined, effect: Effect): string | undefined {
  const isProgram = previous === undefined;
  const isSuspect = isProgram || effect !== 'allow';
  if (isProgram && word === '') return 'no program has an empty name';
  if (isSuspect && word === '' && !previous?.startsWith('-'))
    return '"" matches only an empty argument, not any argument';
  if (OPERATOR.test(word)) return `rules see one command at a time, and never a ${quote(word)}`;
  if (isProgram && /^\w+=/.test(word)) return 'rules do not see a command that starts by setting a variable';
  const holdsWords = isProgram
    ? !/^[A-Za-z]:[\\/]/.test(word)
    : !previous.startsWith('-') && (isSuspect || /\s--?\w/.test(word));
  if (/\s/.test(word) && holdsWords) return `each item is one word, and ${quote(word)} is not split at its spaces`;
  if (WILDCARD.test(word) || (isSuspect && word.includes('*'))) {
    return '"*" is no wildcard. A pattern already matches whatever follows its last word';
  }
  if (isSuspect && /^(?:~|\$[\w{])/.test(word))
    return `rules do not see a command with an unquoted "${word.charAt(0)}"`;
  return undefined;
}

function fixesFor(word: StringValue, beforeLast: Span | undefined, text: string): Problem['fixes'] {
  if (/\s/.test(word.value)) {
    const words = splitShellWords(word.value) ?? [];
    const arePlain = words.length > 0 && words.every((each) => /^[\w./:@+-]+$/.test(each));
    return arePlain ? rewriteLiteral(text, word, 'Split into words', literalsOf(words)) : [];
  }
  if (!beforeLast || !WILDCARD.test(word.value)) return [];
  const span = { start: beforeLast.end, end: word.span.end };
  const isAdjacent = /^,\s*["'][.:*]+["']$/.test(text.slice(span.start, span.end));
  return isAdjacent ? [{ title: 'Remove the wildcard', edits: [replace(span, '')] }] : [];
}
