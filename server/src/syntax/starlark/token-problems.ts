import { BOM, insert, replace } from '../span';
import { problemAt, type StarlarkProblem } from './problem';
import { hasBrokenEscape, isCode, type Token } from './tokens';

const MAX_BRACKET_DEPTH = 100;
const RESERVED = new Set(
  'as assert async await class del except finally from global import is nonlocal raise try while with yield'.split(' '),
);
const NUMBER = /^(?:0|[1-9]\d*|0x[\da-f]+|0o[0-7]+|0b[01]+|\d+(?:\.\d+)?e[+-]?\d+|\d+\.\d+)$/i;
const CLOSERS = new Map(Object.entries({ '(': ')', '[': ']', '{': '}' }));

/** The first fault in characters, brackets or indentation. Python's grammar passes many of them. */
export function firstTokenProblem(tokens: readonly Token[]): StarlarkProblem | undefined {
  const brackets: Token[] = [];
  const indents = [0];
  let previous: Token | undefined;
  let lineStart: number | undefined = 0;
  for (const [index, token] of tokens.entries()) {
    if (isMisplacedTab(tokens, index)) return tabProblem(tokens, token);
    if (token.kind === 'newline' && brackets.length === 0) lineStart = token.end;
    if (!isCode(token)) continue;
    const problem =
      spellingProblem(token, lineStart === undefined ? previous : undefined) ??
      (lineStart === undefined ? undefined : indentProblem(indents, lineStart, token, previous)) ??
      bracketProblem(brackets, token);
    if (problem) return problem;
    previous = token;
    lineStart = undefined;
  }
  const open = brackets.at(-1);
  return open && unclosed(open);
}

/** Tabs pass on lines that hold nothing else, or only a comment. (rules-tab-indent) */
function isMisplacedTab(tokens: readonly Token[], index: number): boolean {
  if (!hasTab(tokens[index])) return false;
  const startsLine = index === 0 || tokens[index - 1]?.kind === 'newline';
  const next = tokens[index + 1]?.kind ?? 'newline';
  return !startsLine || (next !== 'newline' && next !== 'comment');
}

function hasTab(token: Token | undefined): boolean {
  return token?.kind === 'space' && token.text.includes('\t');
}

function tabProblem(tokens: readonly Token[], token: Token): StarlarkProblem {
  const edits = tokens.filter(hasTab).map((tab) => replace(tab, tab.text.replaceAll('\t', '    ')));
  return problemAt('syntax', token, 'Starlark allows no tabs', { title: 'Replace tabs with spaces', edits });
}

function spellingProblem(token: Token, previous: Token | undefined): StarlarkProblem | undefined {
  const { kind, text } = token;
  const fault = (message: string, title?: string, replacement = ''): StarlarkProblem =>
    problemAt('syntax', token, message, title ? { title, edits: [replace(token, replacement)] } : undefined);
  if (text === BOM) return fault('Starlark allows no byte order mark', 'Remove the byte order mark');
  if (kind === 'invalid') {
    const code = text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    return fault(`the character ${/[\p{C}\p{Z}]/u.test(text) ? `U+${code}` : text} is only allowed in strings`);
  }
  if (kind === 'open-string') return fault('this string is not closed');
  if (kind === 'string' && hasBrokenEscape(text)) return fault('this string has an incomplete \\x, \\u or \\U escape');
  if (kind === 'string' && previous?.kind === 'string') {
    const repair = { title: 'Insert a comma', edits: [insert(previous.end, ',')] };
    return problemAt('syntax', token, 'a comma or "+" is missing before this string', repair);
  }
  if (kind === 'string' && previous?.end === token.start && /^(?:[uURFB]|rf)$/.test(previous.text)) {
    return problemAt('syntax', previous, `Starlark has no "${previous.text}" strings`);
  }
  if (kind === 'name' && RESERVED.has(text)) return fault(`Starlark has no "${text}"`);
  if (kind === 'name' && text === 'load') return fault('rules cannot load other files');
  if (kind === 'number' && !NUMBER.test(text)) return fault('this is not a Starlark number');
  if (text === '//' && (!previous || ',([{'.includes(previous.text))) {
    return fault('comments start with "#", not "//"', 'Start the comment with "#"', '#');
  }
  return undefined;
}

function indentProblem(indents: number[], start: number, token: Token, previous?: Token): StarlarkProblem | undefined {
  const width = token.start - start;
  const current = indents.at(-1) ?? 0;
  if (previous?.text === ':') {
    indents.push(width);
    return width > current ? undefined : problemAt('syntax', token, 'this line must be indented');
  }
  while ((indents.at(-1) ?? 0) > width) indents.pop();
  if (indents.at(-1) === width) return undefined;
  const span = { start, end: token.start };
  const repair = { title: 'Remove the indentation', edits: [replace(span, '')] };
  return problemAt('syntax', span, 'this indentation belongs to no block', current === 0 ? repair : undefined);
}

function bracketProblem(brackets: Token[], token: Token): StarlarkProblem | undefined {
  if (CLOSERS.has(token.text) && brackets.push(token) > MAX_BRACKET_DEPTH) {
    return problemAt('limit', token, `it nests more than ${MAX_BRACKET_DEPTH} brackets`);
  }
  if (!')]}'.includes(token.text)) return undefined;
  const open = brackets.pop();
  if (!open) return problemAt('syntax', token, `this "${token.text}" closes nothing`);
  return CLOSERS.get(open.text) === token.text ? undefined : unclosed(open);
}

function unclosed(bracket: Token): StarlarkProblem {
  return problemAt('syntax', bracket, `this "${bracket.text}" is not closed`);
}
