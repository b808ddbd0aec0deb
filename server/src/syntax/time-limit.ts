import { type Context, createContext, Script } from 'node:vm';

let runner: { readonly context: Context; readonly script: Script } | undefined;

/**
 * For work whose cost a user's text decides, such as a regex that may backtrack. Gives `undefined` if it runs out of
 * time or of stack. `work` is stopped wherever it stands, so it must change nothing outside itself.
 */
export function withinTimeLimit<Result>(milliseconds: number, work: () => Result): Result | undefined {
  runner ??= { context: createContext({}), script: new Script('work()') };
  runner.context.work = work;
  try {
    return runner.script.runInContext(runner.context, { timeout: milliseconds }) as Result;
  } catch (error) {
    if (error instanceof RangeError || (error as { code?: string }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
      return undefined;
    throw error;
  } finally {
    runner.context.work = undefined;
  }
}

/** Runs the test of a glob. One with many wildcards can backtrack for years, and then counts as no match. */
export function matchesInTime(glob: string, test: () => boolean): boolean {
  const MAX_SAFE_WILDCARDS = 4;
  return (glob.match(/\*+|\+\(/g)?.length ?? 0) <= MAX_SAFE_WILDCARDS ? test() : (withinTimeLimit(100, test) ?? false);
}
