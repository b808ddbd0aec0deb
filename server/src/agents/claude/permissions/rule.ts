import type { Effect } from '../../../model/effect';
import { maskSecrets } from '../../../model/secrets';
import type { Span } from '../../../syntax/span';
import { type Node, spanInString, stringsAt, type StringNode } from '../../../syntax/tree';
import { canonicalTool } from './tools';

/** `condition` is a hook's `if`. */
export type RuleUse = Effect | 'condition';

/** `Tool` or `Tool(pattern)`. */
export interface Rule {
  readonly text: string;
  /** With aliases resolved. Of a malformed rule, its whole text, which names no tool. */
  readonly tool: string;
  readonly writtenTool: string;
  /** Unescaped. Absent if the rule is for the whole tool, as `Tool()` and `Tool(*)` are. */
  readonly pattern?: string;
  /** What stands between the parentheses. */
  readonly writtenPattern?: string;
}

/** A rule in a file. */
export interface WrittenRule extends Rule {
  readonly span: Span;
  /** The string that holds it, maybe among others. */
  readonly node: StringNode;
}

/** Parentheses inside the pattern are literal (rule-parentheses-inside). */
export function parseRule(text: string): Rule {
  const open = text.indexOf('(');
  if (open <= 0 || !text.endsWith(')') || isEscaped(text, text.length - 1))
    return { text, tool: canonicalTool(text), writtenTool: text };
  const [writtenTool, writtenPattern] = [text.slice(0, open), text.slice(open + 1, -1)];
  const pattern = ['', '*'].includes(writtenPattern) ? undefined : writtenPattern.replace(/\\([()\\])/g, '$1');
  return { text, tool: canonicalTool(writtenTool), writtenTool, pattern, writtenPattern };
}

function isEscaped(text: string, offset: number): boolean {
  let start = offset;
  while (text[start - 1] === '\\') start--;
  return (offset - start) % 2 === 1;
}

/** Splits at commas and spaces outside parentheses. They do not nest: the first `)` closes (skill-tools-space-separated). */
export function splitRules(list: string): (Span & { readonly text: string })[] {
  return [...list.matchAll(/(?:\([^)]*\)?|[^, (])+/g)].flatMap(({ 0: piece, index }) => {
    const text = piece.trim();
    const start = index + piece.indexOf(text);
    return text === '' ? [] : [{ text, start, end: start + text.length }];
  });
}

/** The rules of a frontmatter value: one string or a list of strings, each of which may hold several. */
export function rulesIn(fileText: string, value: Node | undefined): WrittenRule[] {
  return stringsAt(value).flatMap((node) =>
    splitRules(node.value).map(({ text, start, end }) => ({
      ...parseRule(text),
      node,
      span: spanInString(fileText, node, start, end),
    })),
  );
}

/** `Tool(name:value)`, which deny and ask rules use to match an input of the call (rule-input-parameter). */
export function parameterOf({ pattern }: Rule): { readonly name: string; readonly value: string } | undefined {
  const [, name, value] = /^(\w+):(.+)$/s.exec(pattern ?? '') ?? [];
  return name === undefined || value === undefined ? undefined : { name, value };
}

/** Claude Code saves approved commands as rules, tokens and all. */
export function maskRule(text: string): string {
  const [, head, pattern, tail] = /^(\w+\()(.*?)((?::\*)?\))$/s.exec(text) ?? [];
  return pattern === undefined ? maskSecrets(text) : `${head}${maskSecrets(pattern)}${tail}`;
}
