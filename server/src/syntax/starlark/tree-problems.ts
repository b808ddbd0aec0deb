import { insert, replace } from '../span';
import { problemAt, type StarlarkProblem } from './problem';
import { isCode, type Token } from './tokens';
import { ERROR_NODE, itemsOf, type Node } from './tree';

const PYTHON_ONLY = new Map(
  Object.entries({
    SetExpression: 'sets',
    SetComprehensionExpression: 'sets',
    ComprehensionExpression: 'generator expressions',
    NamedExpression: '":="',
    PrintStatement: '"print"',
    MatchStatement: '"match" statement',
    TypeDefinition: '"type" statement',
    FormatSpec: 'format specifications',
  }),
);
const MISSING_CAPITAL = new Map(Object.entries({ true: 'True', false: 'False', none: 'None', null: 'None' }));
export const STANDARD_NAMES = (
  'abs all any bool bytes chr dict dir enumerate fail float getattr hasattr hash int len list max min ord ' +
  'range repr reversed sorted str tuple type zip'
).split(' ');

/** The first place where the text is not Python, or is Python that Starlark lacks. */
export function firstTreeProblem(node: Node, tokens: readonly Token[], within = ''): StarlarkProblem | undefined {
  if (node.type === ERROR_NODE) return unexpected(node, tokens);
  if (node.type === 'ReturnStatement' && !within.includes('def')) {
    return problemAt('syntax', node, '"return" is only allowed in a function');
  }
  if (/^(?:Break|Continue)Statement$/.test(node.type) && !within.endsWith('for')) {
    return problemAt('syntax', node, `"${node.text}" is only allowed in a loop`);
  }
  const inner = within + (node.type === 'FunctionDefinition' ? 'def' : node.type === 'ForStatement' ? 'for' : '');
  for (const child of node.children) {
    const problem = firstTreeProblem(child, tokens, inner);
    if (problem) return problem;
  }
  const [at, feature] = pythonOnly(node) ?? [];
  if (at) return problemAt('syntax', at, `Starlark has no ${feature}`);
  return node.type === 'ArgList' ? argumentProblem(node) : undefined;
}

function unexpected(node: Node, tokens: readonly Token[]): StarlarkProblem {
  const code = tokens.filter(isCode);
  const index = code.findIndex(({ end }) => end > node.start);
  const [previous, token] = [code.at(index < 0 ? -1 : index - 1), code[index]];
  if (!token) return problemAt('syntax', previous ?? node, 'the file ends in the middle of a statement');
  const followsValue = previous && (previous.kind === 'string' || previous.text === ']');
  if (followsValue && code[index + 1]?.text === '=') {
    const repair = { title: 'Insert a comma', edits: [insert(previous.end, ',')] };
    return problemAt('syntax', token, 'a comma is missing before this argument', repair);
  }
  return problemAt(
    'syntax',
    token,
    `${token.kind === 'string' ? 'this string' : `"${token.text}"`} is not expected here`,
  );
}

function pythonOnly(node: Node): [Node | undefined, string] | undefined {
  const { type, children } = node;
  const child = (...types: string[]): Node | undefined => children.find((each) => types.includes(each.type));
  const feature = PYTHON_ONLY.get(type);
  if (feature) return [node, feature];
  switch (type) {
    case 'ArrayExpression':
    case 'TupleExpression':
    case 'DictionaryExpression':
      return [child('*', '**'), 'unpacking here'];
    case 'ArgList':
      return [child('for'), 'generator expressions'];
    case 'ForStatement':
      return [child('else'), '"else" after a loop'];
    case 'BinaryExpression':
      if (children[1]?.type === 'CompareOp' && children[0]?.children[1]?.type === 'CompareOp') {
        return [children[1], 'chained comparisons'];
      }
      return [children.find(({ text }) => text === '**' || text === '<>'), `"${children[1]?.text}"`];
    case 'AssignStatement':
    case 'ExpressionStatement': {
      const [first, second] = children.filter((each) => each.type === 'AssignOp');
      if (second) return [second, 'chained assignments'];
      if (type === 'AssignStatement' && !first) return [node, 'declarations without a value'];
      if (children.at(-1)?.type === ',') return [children.at(-1), 'trailing commas outside brackets'];
      return [child('*'), 'unpacking here'];
    }
    default:
      return undefined;
  }
}

function argumentProblem(list: Node): StarlarkProblem | undefined {
  const named = new Set<string>();
  for (const [first, second] of itemsOf(list)) {
    if (!first) continue;
    if (second?.type === 'AssignOp') {
      if (named.has(first.text)) return problemAt('syntax', first, `"${first.text}" is given twice`);
      named.add(first.text);
    } else if (!second && named.size > 0) {
      return problemAt('syntax', first, 'an argument without a name cannot follow a named one');
    }
  }
  return undefined;
}

/** Starlark resolves names before it runs, so code that never runs counts too. */
export function undefinedNames(node: Node, defined: ReadonlySet<string>, found: Node[] = []): Node[] {
  for (const [index, child] of node.children.entries()) {
    const namesArgument = node.type === 'ArgList' && node.children[index + 1]?.type === 'AssignOp';
    if (child.type !== 'VariableName') undefinedNames(child, defined, found);
    else if (!namesArgument && !defined.has(child.text)) found.push(child);
  }
  return found;
}

export function nameProblem(name: Node): StarlarkProblem {
  const constant = MISSING_CAPITAL.get(name.text);
  const repair = constant ? { title: `Change to ${constant}`, edits: [replace(name, constant)] } : undefined;
  return problemAt('name', name, `"${name.text}" is not defined`, repair);
}
