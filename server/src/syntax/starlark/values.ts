import type { Span } from '../span';
import { problemAt, type StarlarkProblem } from './problem';
import type { Node } from './tree';

/** A value's span is the expression that made it, which may lie far from where it is used. */
export type Value = { readonly span: Span } & (
  | { readonly type: 'string'; readonly value: string }
  | { readonly type: 'int'; readonly value: number }
  | { readonly type: 'bool'; readonly value: boolean }
  | { readonly type: 'None' | 'bytes' }
  | { readonly type: 'list' | 'tuple'; readonly items: Value[] }
  | { readonly type: 'dict'; readonly entries: Map<string, Value> }
  | { readonly type: 'function'; readonly call: (call: Call) => Value }
);

export interface Argument {
  readonly name?: { readonly text: string } & Span;
  readonly value: Value;
}

export interface Call {
  readonly span: Span;
  readonly callee: Span;
  readonly arguments: readonly Argument[];
}

export interface Scope {
  /** Undefined for a name whose value we lost track of. */
  readonly variables: Map<string, Value | undefined>;
  readonly parent?: Scope;
  /** Shared by a whole file. */
  readonly budget: { steps: number; depth: number };
}

/** Ends a top-level statement: with a problem, or without one because we do not follow what it does. */
export class Interruption {
  constructor(readonly problem?: StarlarkProblem) {}
}

const MAX_STEPS = 500_000;

/** A step is one expression, or one character or item that it makes. So this bounds memory too. */
export function spend(scope: Scope, at: Span, steps: number): void {
  scope.budget.steps += steps;
  if (scope.budget.steps <= MAX_STEPS) return;
  throw new Interruption(problemAt('limit', at, `it takes over ${MAX_STEPS} steps to run`));
}

export function unfollowed(): never {
  throw new Interruption();
}

export function fail(at: Span, message: string): never {
  throw new Interruption(problemAt('runtime', at, message));
}

export function childScope(parent: Scope): Scope {
  return { variables: new Map(), parent, budget: parent.budget };
}

export function lookUp(name: Node, scope: Scope | undefined): Value {
  if (!scope) return fail(name, `"${name.text}" is used before it has a value`);
  return scope.variables.has(name.text) ? (scope.variables.get(name.text) ?? unfollowed()) : lookUp(name, scope.parent);
}

export function isTrue(value: Value): boolean {
  if (value.type === 'bytes') return unfollowed();
  if ('value' in value) return Boolean(value.value);
  if ('items' in value) return value.items.length > 0;
  return value.type === 'dict' ? value.entries.size > 0 : value.type === 'function';
}

export function textOf(value: Value): string {
  return value.type === 'string' || value.type === 'int' ? String(value.value) : unfollowed();
}

export function stringOf(value: Value | undefined): string {
  return value?.type === 'string' ? value.value : unfollowed();
}

export function itemsIn(value: Value, at: Span): Value[] {
  if ('items' in value) return [...value.items];
  if (value.type !== 'dict') return fail(at, `a value of type ${value.type} cannot be looped over`);
  return [...value.entries.keys()].map((key) => ({ type: 'string', value: key, span: value.span }));
}

export function sizeOf(value: Value): number {
  if (value.type === 'dict') return value.entries.size;
  return value.type === 'string' ? value.value.length : 'items' in value ? value.items.length : 0;
}
