import type { Span } from '../span';
import { sizeProblem } from '../tree';
import { problemAt, type StarlarkProblem } from './problem';
import { execute } from './statements';
import { firstTokenProblem } from './token-problems';
import { tokenize } from './tokens';
import { MAX_TREE_DEPTH, namesBoundIn, type Node, parseTree } from './tree';
import { firstTreeProblem, nameProblem, STANDARD_NAMES, undefinedNames } from './tree-problems';
import { type Call, fail, Interruption, type Scope, sizeOf, spend, type Value } from './values';

export interface HostCall extends Call {
  readonly name: string;
}

export interface StarlarkRun {
  /** Calls of the host's functions, in the order made. */
  readonly calls: HostCall[];
  /** Top-level statements that compute in ways we do not follow, and so may make more calls. */
  readonly unfollowed: Span[];
  readonly problem?: StarlarkProblem;
}

/**
 * Works out which calls a Starlark file makes to its host. It follows literals, variables, `+`, f-strings,
 * loops, conditions, list comprehensions and plain functions, and has no effect beyond its result.
 */
export function runStarlark(text: string, hostFunctions: readonly string[]): StarlarkRun {
  const refuse = (problem: StarlarkProblem): StarlarkRun => ({ calls: [], unfollowed: [], problem });
  const tooLarge = sizeProblem(text, { start: 0, end: text.length });
  if (tooLarge) return refuse(problemAt('limit', tooLarge.span, tooLarge.message));
  const tokens = tokenize(text);
  const tokenProblem = firstTokenProblem(tokens);
  if (tokenProblem) return refuse(tokenProblem);
  const tree = parseTree(text);
  if (!tree)
    return refuse(problemAt('limit', { start: 0, end: 1 }, `it nests more than ${MAX_TREE_DEPTH} expressions`));
  const treeProblem = firstTreeProblem(tree, tokens);
  if (treeProblem) return refuse(treeProblem);
  const [name] = undefinedNames(tree, new Set([...STANDARD_NAMES, ...hostFunctions, ...namesBoundIn(tree)]));
  return name ? refuse(nameProblem(name)) : runStatements(tree, hostFunctions);
}

function runStatements(tree: Node, hostFunctions: readonly string[]): StarlarkRun {
  const calls: HostCall[] = [];
  const unfollowed: Span[] = [];
  // A long list of plain rules is no long computation, so reading the text is free.
  const budget = { steps: -2 * tree.text.length, depth: 0 };
  const scope: Scope = { variables: new Map(STANDARD_NAMES.map((name) => [name, undefined])), budget };
  const provide = (name: string, call: (call: Call) => Value): unknown =>
    scope.variables.set(name, { type: 'function', span: { start: 0, end: 0 }, call });
  provide('fail', ({ span }) => fail(span, 'this call fails on purpose'));
  for (const name of hostFunctions) {
    provide(name, (call) => {
      const copies = call.arguments.map((argument) => ({ ...argument, value: copy(argument.value, scope) }));
      calls.push({ ...call, name, arguments: copies });
      return { type: 'None', span: call.span };
    });
  }
  for (const statement of tree.children) {
    try {
      budget.depth = 0;
      execute(statement, scope);
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      const span = { start: statement.start, end: statement.end };
      if (error.problem?.kind === 'limit') return { calls, unfollowed, problem: { ...error.problem, ...span } };
      if (error.problem) return { calls, unfollowed, problem: error.problem };
      unfollowed.push(span);
      forgetWhatMayHaveChanged(statement, scope);
    }
  }
  return { calls, unfollowed };
}

/** The file may change a list after the call. The host looks no deeper than lists of lists. */
function copy(value: Value, scope: Scope, depth = 2): Value {
  spend(scope, value.span, sizeOf(value));
  if (!('items' in value) || depth === 0) return value;
  return { ...value, items: value.items.map((item) => copy(item, scope, depth - 1)) };
}

function forgetWhatMayHaveChanged(statement: Node, scope: Scope): void {
  scope.budget.steps += scope.variables.size;
  for (const [name, value] of scope.variables) {
    if (value && ('items' in value || 'entries' in value)) scope.variables.set(name, undefined);
  }
  for (const name of namesBoundIn(statement)) scope.variables.set(name, undefined);
}
