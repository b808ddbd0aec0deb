import type { Span } from '../span';

/** A node of @lezer/python's tree, without comments. Keywords and punctuation are nodes too. */
export interface Node extends Span {
  readonly type: string;
  readonly text: string;
  readonly children: Node[];
}

export const ERROR_NODE = '⚠';
export const MAX_TREE_DEPTH = 500;

/** Undefined if the tree is deeper than the limit. */
export function parseTree(text: string): Node | undefined {
  // Loading the grammar takes longer than checking most projects, and few have rules.
  const { parser } = require('@lezer/python') as typeof import('@lezer/python');
  const open: Node[] = [{ type: '', text, start: 0, end: text.length, children: [] }];
  let tooDeep = false;
  parser.parse(text).iterate({
    enter({ name: type, from: start, to: end }) {
      tooDeep ||= open.length > MAX_TREE_DEPTH;
      if (tooDeep || type === 'Comment') return false;
      const node = { type, start, end, text: text.slice(start, end), children: [] };
      open.at(-1)?.children.push(node);
      open.push(node);
      return true;
    },
    leave: () => void open.pop(),
  });
  return tooDeep ? undefined : open[0]?.children[0];
}

export function splitAt(nodes: readonly Node[], type: string): Node[][] {
  const groups: Node[][] = [[]];
  for (const node of nodes) {
    if (node.type === type) groups.push([]);
    else groups.at(-1)?.push(node);
  }
  return groups.filter((group) => group.length > 0);
}

/** The comma-separated items between a node's brackets. */
export function itemsOf({ children }: Node): Node[][] {
  return splitAt(/^[([{]$/.test(children[0]?.type ?? '') ? children.slice(1, -1) : children, ',');
}

/** In source order. */
function descendantsOf(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const child of node.children) descendantsOf(child, found);
  return found;
}

/** The names that assignments, loops, definitions and parameters bind anywhere inside a node. */
export function namesBoundIn(root: Node): Set<string> {
  const names = descendantsOf(root)
    .flatMap(bindingTargets)
    .flatMap((target) => descendantsOf(target));
  return new Set(names.filter(({ type }) => type === 'VariableName').map(({ text }) => text));
}

function bindingTargets(node: Node): Node[] {
  const { type, children } = node;
  if (type === 'FunctionDefinition') return children.slice(1, 2);
  if (type === 'ParamList')
    return itemsOf(node).flatMap((item) => item.slice(0, /^\*+$/.test(item[0]?.type ?? '') ? 2 : 1));
  let binding = type === 'AssignStatement' || type === 'UpdateStatement';
  return children.filter((child) => {
    if (child.type === 'for') binding = true;
    else if (['in', 'AssignOp', 'UpdateOp', 'TypeDef'].includes(child.type)) binding = false;
    return binding;
  });
}
