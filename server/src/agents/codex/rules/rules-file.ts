import type { Effect } from '../../../model/effect';
import type { Problem } from '../../../model/finding';
import type { Session } from '../../../model/session';
import { nearMiss } from '../../../model/spelling';
import { didYouMean } from '../../../model/wording';
import { replace, type Span } from '../../../syntax/span';
import type { StarlarkProblem } from '../../../syntax/starlark/problem';
import { type HostCall, runStarlark } from '../../../syntax/starlark/program';
import { memoize } from '../../../workspace/memo';
import type { Workspace } from '../../../workspace/workspace';
import { type Arguments, bindArguments, stringArgument } from './arguments';
import { BUILTINS } from './builtins';
import { networkHostProblem, readExecutable } from './hosts';
import { effectOf, type PrefixRule } from './matching';
import { readPrefixRule } from './prefix-rule';
import { fatal } from './rule-problems';

export interface NetworkRule {
  readonly host: string;
  readonly protocol: string;
  readonly effect: Effect;
  readonly offset: number;
}

export interface RulesFile {
  readonly path: string;
  readonly rules: readonly PrefixRule[];
  readonly networkRules: readonly NetworkRule[];
  readonly executables: ReadonlyMap<string, readonly string[]>;
  readonly problems: readonly Problem[];
  /** Statements that may make more rules than are listed here. */
  readonly unfollowed: readonly Span[];
}

export const runOf = memoize((workspace: Workspace, path) =>
  runStarlark(workspace.text(path) ?? '', [...BUILTINS.keys()]),
);

export const rulesFile = memoize(({ workspace, cwd }: Session, path): RulesFile => {
  const text = workspace.text(path) ?? '';
  const { calls, problem, unfollowed } = runOf(workspace, path);
  const problems = problem ? [starlarkFinding(problem, text)] : [];
  const bound = calls.flatMap((call): [HostCall, Arguments][] => {
    const result = bindArguments(call, text);
    if (result instanceof Map) return [[call, result]];
    problems.push(result);
    return [];
  });
  const callsOf = (builtin: string): [HostCall, Arguments][] => bound.filter(([{ name }]) => name === builtin);

  // Examples are tested once the whole file has run, so they see every executable.
  const isWindows = workspace.host.platform === 'win32';
  const executables = new Map<string, string[]>();
  for (const [, values] of callsOf('host_executable')) {
    const result = readExecutable(values, isWindows);
    if (Array.isArray(result)) executables.set(...result);
    else problems.push(result);
  }
  const programs = { cwd, isWindows, paths: executables };
  const context = { path, text, programs, isComplete: !problem && unfollowed.length === 0 };
  const read = callsOf('prefix_rule').map(([call, values]) => readPrefixRule(call, values, context));
  const networkRules = callsOf('network_rule').flatMap(([call, values]) => {
    const hostProblem = networkHostProblem(values.get('host'), text);
    if (hostProblem) problems.push(hostProblem);
    const [host = '', protocol = '', decision = ''] = ['host', 'protocol', 'decision'].map((name) =>
      stringArgument(values, name),
    );
    return hostProblem ? [] : [{ host, protocol, effect: effectOf(decision), offset: call.span.start }];
  });
  return {
    path,
    rules: read.flatMap(({ rule }) => rule ?? []),
    networkRules,
    executables,
    problems: oncePerPlace([...problems, ...read.flatMap((each) => each.problems)]),
    unfollowed: problem?.kind === 'limit' ? [problem] : unfollowed,
  };
});

/** A mistake in a loop or a function is met many times. */
export function oncePerPlace<Found extends Problem>(problems: readonly Found[]): Found[] {
  return [...new Map(problems.map((problem) => [`${problem.span.start}:${problem.span.end}`, problem])).values()];
}

function starlarkFinding({ kind, start, end, message, repair }: StarlarkProblem, text: string): Problem {
  const span = { start, end };
  if (kind === 'limit') {
    return {
      rule: 'file-not-checked',
      severity: 'warning',
      span,
      message: `This file was not checked in full: ${message}.`,
    };
  }
  if (kind !== 'name')
    return fatal(kind === 'syntax' ? 'syntax-error' : 'starlark-runtime-error', span, message, repair && [repair]);
  const meant = nearMiss(text.slice(start, end), BUILTINS.keys());
  const fix = meant ? { title: `Change to ${meant}`, edits: [replace(span, meant)] } : repair;
  return fatal('starlark-undefined-name', span, message, fix && [fix], didYouMean(meant));
}
