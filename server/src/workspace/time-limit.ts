import { type Context, createContext, Script } from 'node:vm';

/** For one regex or glob. Ordinary ones need microseconds. */
export const MAX_MATCH_MILLISECONDS = 100;

let runner: { readonly context: Context; readonly script: Script } | undefined;

/**
 * For work whose cost a user's text decides, such as a regex that may backtrack. Gives `undefined` if it runs out of
 * time or of stack. `work` is stopped wherever it stands, so it must change nothing outside itself.
 */
export function withinTimeLimit<Result>(milliseconds: number, work: () => Result): Result | undefined {
  const { context, script } = (runner ??= { context: createContext({}), script: new Script('work()') });
  context.work = () => withinStack(work);
  try {
    return script.runInContext(context, { timeout: milliseconds }) as Result | undefined;
  } catch (error) {
    if ((error as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  } finally {
    context.work = undefined;
  }
}

/** Gives `undefined` if the work nests too deeply. A regex that is too large fails in the same way, when it first runs. */
export function withinStack<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** Each wildcard multiplies the ways in which a glob can fail to match, and so does a repeated group. */
export function mayBacktrack(glob: string): boolean {
  const MAX_SAFE_WILDCARDS = 3;
  return (glob.match(/\*+/g)?.length ?? 0) > MAX_SAFE_WILDCARDS || glob.includes('(');
}

/**
 * A test of paths that may backtrack for years. It gives `undefined` when it runs out of time. Once may be a busy machine;
 * after that it is no longer tried, or a large project would pay for it on every path.
 */
export function guardedTest<Result>(test: (path: string) => Result): (path: string) => Result | undefined {
  let triesLeft = 3;
  return (path) => {
    for (; triesLeft > 0; triesLeft--) {
      const result = withinTimeLimit(MAX_MATCH_MILLISECONDS, () => test(path));
      if (result !== undefined) return result;
    }
    return undefined;
  };
}
