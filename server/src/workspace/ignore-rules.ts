import ignore, { type Ignore } from 'ignore';
import { isImpossiblyLong } from './paths';
import { guardedTest, mayBacktrack } from './time-limit';

/** The libraries take quadratic time to compile a pattern. */
export const MAX_PATTERN_LENGTH = 1000;
/** Each is tried on every path. */
const MAX_PATTERNS = 10_000;

/**
 * Lines in the syntax of a .gitignore, as a test of relative paths: true if one is ignored, false if a `!` line takes it
 * back, else `undefined`. A line that is invalid or past a limit matches nothing, and the others still count.
 */
export function ignoreRules(lines: readonly string[], ignorecase: boolean): (relative: string) => boolean | undefined {
  const compile = (some: readonly string[]): Ignore => ignore({ ignorecase, allowRelativePaths: true }).add(some);
  const isValid = (line: string): boolean => {
    try {
      // The library builds its regex on first use, and an invalid one from brackets such as `[z-a]`.
      if (/[[\\]/.test(line)) compile([line.replace(/^!/, '')]).test('a');
      return true;
    } catch {
      return false;
    }
  };
  const usable = lines.slice(0, MAX_PATTERNS).filter((line) => line.length <= MAX_PATTERN_LENGTH && isValid(line));
  const tame = usable.filter((line) => !mayBacktrack(line));
  const tameRules = compile(tame);
  const allRules = tame.length < usable.length ? compile(usable) : undefined;
  const testAll = allRules && guardedTest((relative) => allRules.test(relative));
  return (relative) => {
    if (isImpossiblyLong(relative)) return undefined;
    const { ignored, unignored } = testAll?.(relative) ?? tameRules.test(relative);
    return ignored || (unignored ? false : undefined);
  };
}
