import type { Span } from '../span';
import { itemAt, requireMethod } from './members';
import { callMethod, concatenate, operate } from './operations';
import { problemAt } from './problem';
import { decodeEscapes, stringDelimiters } from './tokens';
import { itemsOf, type Node, splitAt } from './tree';
import {
  type Argument,
  childScope,
  fail,
  Interruption,
  isTrue,
  itemsIn,
  lookUp,
  type Scope,
  sizeOf,
  spend,
  stringOf,
  textOf,
  unfollowed,
  type Value,
} from './values';

/** Above the depth of any one tree, and low enough for recursion not to exhaust the stack. */
const MAX_DEPTH = 600;

export function evaluate(node: Node | undefined, scope: Scope): Value {
  return node ? nested(node, scope, () => valueOf(node, scope)) : unfollowed();
}

export function nested<T>(node: Node, scope: Scope, run: () => T): T {
  spend(scope, node, 1);
  if (++scope.budget.depth > MAX_DEPTH) {
    throw new Interruption(problemAt('limit', node, `its calls and expressions nest over ${MAX_DEPTH} levels deep`));
  }
  const result = run();
  scope.budget.depth--;
  return result;
}

/** One expression, or several that commas make a tuple. */
export function evaluateAll(nodes: readonly Node[], scope: Scope): Value {
  if (nodes.length <= 1) return evaluate(nodes[0], scope);
  const items = splitAt(nodes, ',').map(([item]) => evaluate(item, scope));
  return { type: 'tuple', items, span: { start: nodes[0]?.start ?? 0, end: nodes.at(-1)?.end ?? 0 } };
}

function valueOf(node: Node, scope: Scope): Value {
  const span = { start: node.start, end: node.end };
  const [first, second, third] = node.children;
  switch (node.type) {
    case 'String':
    case 'FormatString':
      if (stringDelimiters(node.text).prefix.includes('b')) return { type: 'bytes', span };
      return { type: 'string', value: stringValue(node, scope), span };
    case 'Number':
      return /^\d{1,9}$/.test(node.text) ? { type: 'int', value: Number(node.text), span } : unfollowed();
    case 'Boolean':
      return { type: 'bool', value: node.text === 'True', span };
    case 'None':
      return { type: 'None', span };
    case 'VariableName':
      return lookUp(node, scope);
    case 'ParenthesizedExpression':
      return evaluate(second, scope);
    case 'ArrayExpression':
    case 'TupleExpression': {
      const items = itemsOf(node).map(([item]) => evaluate(item, scope));
      return { type: node.type === 'ArrayExpression' ? 'list' : 'tuple', items, span };
    }
    case 'DictionaryExpression': {
      const pairs = itemsOf(node).map(
        ([key, , value]) => [stringOf(evaluate(key, scope)), evaluate(value, scope)] as const,
      );
      return { type: 'dict', entries: new Map(pairs), span };
    }
    case 'ArrayComprehensionExpression': {
      const items: Value[] = [];
      const inner = childScope(scope);
      comprehend(node.children.slice(2, -1), inner, () => items.push(evaluate(second, inner)));
      return { type: 'list', items, span };
    }
    case 'ConditionalExpression':
      return evaluate(isTrue(evaluate(third, scope)) ? first : node.children[4], scope);
    case 'UnaryExpression':
      return unaryValue(first?.text, evaluate(second, scope), span);
    case 'BinaryExpression':
      return binaryValue(node, span, scope);
    case 'MemberExpression':
      return memberValue(node, scope);
    case 'CallExpression':
      return first && second ? callValue(first, second, span, scope) : unfollowed();
    default:
      return unfollowed();
  }
}

function stringValue(node: Node, scope: Scope): string {
  const { prefix, opening, closing } = stringDelimiters(node.text);
  const parts: string[] = [];
  let from = opening;
  const copyTo = (to: number): void => {
    const text = node.text.slice(from, to);
    parts.push(decodeEscapes(prefix.includes('f') ? text.replace(/([{}])\1/g, '$1') : text, prefix.includes('r')));
  };
  for (const { type, start, end, children } of node.children) {
    if (type !== 'FormatReplacement') continue;
    copyTo(start - node.start);
    parts.push(children.length === 3 ? textOf(evaluate(children[1], scope)) : unfollowed());
    from = end - node.start;
  }
  copyTo(-closing);
  return concatenate(parts, node, scope);
}

function binaryValue({ children }: Node, span: Span, scope: Scope): Value {
  const operator = children
    .slice(1, -1)
    .map(({ text }) => text)
    .join(' ');
  const left = evaluate(children[0], scope);
  if (operator !== 'and' && operator !== 'or')
    return operate(operator, left, evaluate(children.at(-1), scope), span, scope);
  return isTrue(left) === (operator === 'or') ? left : evaluate(children.at(-1), scope);
}

function unaryValue(operator: string | undefined, operand: Value, span: Span): Value {
  if (operator === 'not') return { type: 'bool', value: !isTrue(operand), span };
  return operator === '-' && operand.type === 'int' ? { type: 'int', value: -operand.value, span } : unfollowed();
}

function memberValue({ children: [first, subscript, name] }: Node, scope: Scope): Value {
  const owner = evaluate(first, scope);
  if (name?.type === 'PropertyName') requireMethod(owner, name);
  if (subscript?.type !== 'Subscript' || subscript.children.some(({ type }) => type === ':')) return unfollowed();
  return itemAt(owner, evaluateAll(subscript.children.slice(1, -1), scope), subscript);
}

function callValue(callee: Node, list: Node, span: Span, scope: Scope): Value {
  const [owner, , method] = callee.children;
  const isMethod = callee.type === 'MemberExpression' && method?.type === 'PropertyName';
  const target = evaluate(isMethod ? owner : callee, scope);
  if (isMethod) requireMethod(target, method);
  const given = itemsOf(list).flatMap((item) => argumentsOf(item, scope));
  const call = {
    span,
    callee: { start: callee.start, end: callee.end },
    // `*items` may follow a named argument, and still fills the first places.
    arguments: [...given.filter(({ name }) => !name), ...given.filter(({ name }) => name)],
  };
  if (isMethod) return callMethod(target, method.text, call, scope);
  return target.type === 'function'
    ? target.call(call)
    : fail(callee, `a value of type ${target.type} cannot be called`);
}

function argumentsOf(item: readonly Node[], scope: Scope): Argument[] {
  const [first, second] = item;
  const value = evaluate(item.at(-1), scope);
  if (!first || !second) return [{ value }];
  if (second.type === 'AssignOp') return [{ name: { text: first.text, start: first.start, end: first.end }, value }];
  spend(scope, second, sizeOf(value));
  if (first.type === '*') return itemsIn(value, second).map((each) => ({ value: each }));
  if (value.type !== 'dict') return unfollowed();
  return [...value.entries].map(([text, each]) => ({ name: { text, ...value.span }, value: each }));
}

function comprehend(clauses: readonly Node[], scope: Scope, yieldItem: () => void): void {
  const [keyword, condition] = clauses;
  if (!keyword) return yieldItem();
  nested(keyword, scope, () => {
    if (keyword.type === 'if') {
      if (isTrue(evaluate(condition, scope))) comprehend(clauses.slice(2), scope, yieldItem);
      return;
    }
    const source = clauses.findIndex(({ type }) => type === 'in') + 1;
    for (const item of itemsIn(evaluate(clauses[source], scope), clauses[source] ?? keyword)) {
      assign(clauses.slice(1, source - 1), item, scope);
      comprehend(clauses.slice(source + 1), scope, yieldItem);
    }
  });
}

export function assign(targets: readonly Node[], value: Value, scope: Scope): void {
  const single = targets.length === 1 ? targets[0] : undefined;
  if (single?.type === 'VariableName') return void scope.variables.set(single.text, value);
  if (single && single.type !== 'TupleExpression' && single.type !== 'ArrayExpression') return unfollowed();
  const parts = single ? itemsOf(single) : splitAt(targets, ',');
  const span = { start: targets[0]?.start ?? 0, end: targets.at(-1)?.end ?? 0 };
  const items = itemsIn(value, span);
  if (items.length !== parts.length) fail(span, `this takes ${parts.length} values, and is given ${items.length}`);
  for (const [index, item] of items.entries()) assign(parts[index] ?? [], item, scope);
}
