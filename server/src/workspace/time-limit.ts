import { type Context, createContext, Script } from 'node:vm';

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

/** For one regex or glob. Ordinary ones need microseconds. */
const MATCH_MILLISECONDS = { patient: 100, hurried: 10 };
const MAX_RECENT_TIMEOUTS = 10;
const RECENT_MILLISECONDS = 60_000;

const timeouts = { recent: 0, lastAt: 0 };

/** Patience runs out, or a file of many patterns that backtrack would cost the full time for each. */
export function withinMatchTime<Result>(match: () => Result): Result | undefined {
  if (performance.now() - timeouts.lastAt > RECENT_MILLISECONDS) timeouts.recent = 0;
  const { patient, hurried } = MATCH_MILLISECONDS;
  const result = withinTimeLimit(timeouts.recent < MAX_RECENT_TIMEOUTS ? patient : hurried, match);
  if (result === undefined) Object.assign(timeouts, { recent: timeouts.recent + 1, lastAt: performance.now() });
  return result;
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

/** Each wildcard multiplies the ways in which a glob can fail to match: by a name's length, or for `**` by the depth. */
export function mayBacktrack(glob: string): boolean {
  const count = (wildcard: RegExp): number => glob.match(wildcard)?.length ?? 0;
  const all = count(/\*+/g);
  return all > 4 || all - count(/(?<![^/])\*\*(?![^/])/g) > 3;
}

/**
 * A test of paths that may backtrack for years. It gives `undefined` when it runs out of time. Once may be a busy machine;
 * after that it is no longer tried, or a large project would pay for it on every path.
 */
export function guardedTest<Result>(test: (path: string) => Result): (path: string) => Result | undefined {
  let triesLeft = 3;
  return (path) => {
    for (; triesLeft > 0; triesLeft--) {
      const result = withinMatchTime(() => test(path));
      if (result !== undefined) return result;
    }
    return undefined;
  };
}
