import type { Span } from '../span';
import {
  type Call,
  fail,
  itemsIn,
  type Scope,
  sizeOf,
  spend,
  stringOf,
  textOf,
  unfollowed,
  type Value,
} from './values';

export function operate(operator: string, left: Value, right: Value, span: Span, scope: Scope): Value {
  spend(scope, span, sizeOf(left) + sizeOf(right));
  if (right.type === 'bytes' && (left.type === 'bytes' || operator !== '+')) return unfollowed();
  switch (operator) {
    case '+':
      return add(left, right, span);
    case '%':
      return { type: 'string', value: interpolate(stringOf(left), right, span, scope), span };
    case '==':
    case '!=':
      return { type: 'bool', value: equals(left, right) === (operator === '=='), span };
    case 'in':
    case 'not in': {
      const found =
        right.type === 'string'
          ? right.value.includes(stringOf(left))
          : itemsIn(right, span).some((item) => equals(left, item));
      return { type: 'bool', value: found === (operator === 'in'), span };
    }
    default:
      return unfollowed();
  }
}

function add(left: Value, right: Value, span: Span): Value {
  if (left.type === 'string' && right.type === 'string') return { ...left, value: left.value + right.value, span };
  if (left.type === 'int' && right.type === 'int') return { ...left, value: left.value + right.value, span };
  if ('items' in left && 'items' in right && left.type === right.type) {
    return { type: left.type, items: [...left.items, ...right.items], span };
  }
  return fail(span, `"+" cannot join the types ${left.type} and ${right.type}`);
}

function equals(left: Value, right: Value): boolean {
  if (left.type !== right.type) return false;
  return 'value' in left && 'value' in right ? left.value === right.value : left.type === 'None' || unfollowed();
}

function interpolate(format: string, argument: Value, span: Span, scope: Scope): string {
  const [head = '', ...parts] = format.split('%s');
  const values = argument.type === 'tuple' ? argument.items : [argument];
  if (/%(?!s)/.test(format)) return unfollowed();
  if (values.length !== parts.length) fail(span, `this text has ${parts.length} "%s", and is given ${values.length}`);
  return concatenate([head, ...values.flatMap((value, index) => [textOf(value), parts[index] ?? ''])], span, scope);
}

export function concatenate(parts: readonly string[], span: Span, scope: Scope): string {
  for (const part of parts) spend(scope, span, part.length);
  return parts.join('');
}

/** Of the methods that are followed, those with no optional argument. */
const ARGUMENT_COUNTS = new Map(Object.entries({ append: 1, extend: 1, join: 1, items: 0 }));

export function callMethod(receiver: Value, name: string, call: Call, scope: Scope): Value {
  const { span } = call;
  const count = ARGUMENT_COUNTS.get(name);
  if (count !== undefined && count !== call.arguments.length)
    fail(call.callee, `"${name}" takes ${count === 0 ? 'no' : 'one'} argument`);
  const [first, ...rest] = call.arguments.map((argument) => (argument.name ? unfollowed() : argument.value));
  if (rest.length > 0) return unfollowed();
  if (name !== 'append') spend(scope, span, sizeOf(receiver) + (first ? sizeOf(first) : 0));
  if (receiver.type === 'list' && first && (name === 'append' || name === 'extend')) {
    for (const item of name === 'append' ? [first] : itemsIn(first, span)) receiver.items.push(item);
    return { type: 'None', span };
  }
  if (receiver.type === 'dict' && name === 'items' && !first) {
    const items = [...receiver.entries].map(([key, value]): Value => ({
      type: 'tuple',
      items: [{ type: 'string', value: key, span: receiver.span }, value],
      span,
    }));
    return { type: 'list', items, span };
  }
  if (receiver.type === 'string' && name === 'split') {
    const words = first ? receiver.value.split(stringOf(first) || unfollowed()) : (receiver.value.match(/\S+/g) ?? []);
    return { type: 'list', items: words.map((value) => ({ type: 'string', value, span })), span };
  }
  if (receiver.type === 'string' && name === 'join' && first) {
    const parts = itemsIn(first, span).flatMap((item) => [receiver.value, stringOf(item)]);
    return { type: 'string', value: concatenate(parts.slice(1), span, scope), span };
  }
  return unfollowed();
}
