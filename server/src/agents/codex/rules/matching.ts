import type { Effect } from '../../../model/effect';
import type { Source } from '../../../model/loadout';
import { oneLine } from '../../../model/wording';
import type { Span } from '../../../syntax/span';
import { nameOf, resolvePath } from '../../../workspace/paths';

export const DECISION_NAMES: Record<Effect, string> = { allow: 'allow', ask: 'prompt', deny: 'forbidden' };

export interface PrefixRule extends Source {
  /** The alternatives for each word. */
  readonly pattern: readonly (readonly string[])[];
  readonly effect: Effect;
  readonly justification?: string;
  /** The pattern's. */
  readonly span: Span;
}

/** How a program that is run by its path finds the rules for its name. */
export interface Programs {
  readonly cwd: string;
  readonly isWindows: boolean;
  /** From `host_executable`. A name that is absent here matches at any path. */
  readonly paths: ReadonlyMap<string, readonly string[]>;
}

export function effectOf(decision: string): Effect {
  return decision === 'allow' ? 'allow' : decision.startsWith('prompt') ? 'ask' : 'deny';
}

export function programName(path: string, isWindows: boolean): string {
  return isWindows
    ? nameOf(path)
        .toLowerCase()
        .replace(/\.(?:exe|cmd|bat|com)$/, '')
    : nameOf(path);
}

/** Rules for the program's name apply only if none matches its path as written (explain-program-paths). */
export function rulesMatching(
  rules: readonly PrefixRule[],
  words: readonly string[],
  programs: Programs,
): PrefixRule[] {
  const matching = (command: readonly (string | undefined)[]): PrefixRule[] =>
    rules.filter(({ pattern }) => pattern.every((choices, index) => choices.some((each) => each === command[index])));
  const exact = matching(words);
  if (exact.length > 0) return exact;
  const [program = '', ...rest] = words;
  const path = resolvePath(programs.cwd, programs.isWindows ? program : program.replaceAll('\\', '\0'));
  const name = programName(path, programs.isWindows);
  return programs.paths.get(name)?.includes(path) === false ? [] : matching([name, ...rest]);
}

/** Such as `git push|pull`, with secrets masked. */
export function describePattern(pattern: PrefixRule['pattern']): string {
  const spell = (word: string): string => (/^[^\s|]+$/.test(word) ? word : `'${word}'`);
  return oneLine(pattern.map((choices) => choices.map(spell).join('|')).join(' '), 200);
}
