import { assign, evaluate, evaluateAll, nested } from './expressions';
import { callMethod, operate } from './operations';
import { itemsOf, type Node } from './tree';
import { childScope, fail, isTrue, itemsIn, type Scope, sizeOf, spend, unfollowed, type Value } from './values';

/** How a statement left its block: a value is returned, and undefined means that it ran to its end. */
type Exit = 'break' | 'continue' | Value | undefined;

export function execute(node: Node | undefined, scope: Scope): Exit {
  return node && nested(node, scope, () => run(node, scope));
}

function run(node: Node, scope: Scope): Exit {
  const { children } = node;
  switch (node.type) {
    case 'Body':
    case 'StatementGroup':
      for (const child of children) {
        const exit = execute(child, scope);
        if (exit) return exit;
      }
      return undefined;
    case 'ExpressionStatement':
      return void evaluateAll(children, scope);
    case 'AssignStatement': {
      const operator = children.findIndex(({ type }) => type === 'AssignOp');
      const targets = children.slice(0, operator).filter(({ type }) => type !== 'TypeDef');
      assign(targets, evaluateAll(children.slice(operator + 1), scope), scope);
      return undefined;
    }
    case 'UpdateStatement':
      update(node, scope);
      return undefined;
    case 'IfStatement':
      for (let index = 0; index < children.length; index += 3) {
        if (children[index]?.type === 'else') return execute(children[index + 1], scope);
        if (isTrue(evaluate(children[index + 1], scope))) return execute(children[index + 2], scope);
      }
      return undefined;
    case 'ForStatement':
      return loop(node, scope);
    case 'FunctionDefinition':
      assign(children.slice(1, 2), define(node, scope), scope);
      return undefined;
    case 'ReturnStatement':
      return children.length > 1 ? evaluateAll(children.slice(1), scope) : { type: 'None', span: node };
    case 'BreakStatement':
      return 'break';
    case 'ContinueStatement':
      return 'continue';
    case 'PassStatement':
    case ':':
    case ';':
      return undefined;
    default:
      return unfollowed();
  }
}

function update({ children, start, end }: Node, scope: Scope): void {
  if (children[1]?.text !== '+=') return unfollowed();
  const span = { start, end };
  const current = evaluate(children[0], scope);
  const value = evaluateAll(children.slice(2), scope);
  // A list grows in place, under all of its names.
  if (current.type === 'list') callMethod(current, 'extend', { span, callee: span, arguments: [{ value }] }, scope);
  else assign(children.slice(0, 1), operate('+', current, value, span, scope), scope);
}

function loop(node: Node, scope: Scope): Exit {
  const { children } = node;
  const keyword = children.findIndex(({ type }) => type === 'in');
  const source = evaluateAll(children.slice(keyword + 1, -1), scope);
  spend(scope, node, sizeOf(source));
  for (const item of itemsIn(source, children[keyword + 1] ?? node)) {
    assign(children.slice(1, keyword), item, scope);
    const exit = execute(children.at(-1), scope);
    if (exit === 'break') break;
    if (exit && exit !== 'continue') return exit;
  }
  return undefined;
}

function define({ children, start, end }: Node, scope: Scope): Value {
  const parameters = itemsOf(children[2] ?? unfollowed()).map((item) => ({
    name: item[0]?.type === 'VariableName' ? item[0].text : unfollowed(),
    fallback: item.at(-2)?.type === 'AssignOp' ? evaluate(item.at(-1), scope) : undefined,
  }));
  const names = new Set(parameters.map(({ name }) => name));
  return {
    type: 'function',
    span: { start, end },
    call(call) {
      spend(scope, call.span, parameters.length);
      const inner = childScope(scope);
      for (const [index, { name, value }] of call.arguments.entries()) {
        const key = name?.text ?? parameters[index]?.name ?? fail(call.callee, 'this call has too many arguments');
        // A name that comes from a dict may be any text, so none is repeated here.
        if (!names.has(key)) fail(name ?? call.callee, 'the function has no argument of this name');
        if (inner.variables.has(key)) fail(name ?? call.callee, `"${key}" is given twice`);
        inner.variables.set(key, value);
      }
      for (const { name, fallback } of parameters) {
        if (inner.variables.has(name)) continue;
        inner.variables.set(name, fallback ?? fail(call.callee, `this call needs the argument "${name}"`));
      }
      const exit = execute(children.at(-1), inner);
      return typeof exit === 'object' ? exit : { type: 'None', span: call.span };
    },
  };
}
