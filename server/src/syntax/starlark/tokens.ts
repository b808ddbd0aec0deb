import type { Span } from '../span';

export interface Token extends Span {
  readonly kind: 'space' | 'newline' | 'comment' | 'string' | 'open-string' | 'name' | 'number' | 'symbol' | 'invalid';
  readonly text: string;
}

const STRING_START = /(?:fr?|br?|rb?)?("""|'''|"|')/y;
const PATTERNS: readonly (readonly [Token['kind'], RegExp])[] = [
  ['space', /[ \t]+|\\\r?\n/y],
  ['newline', /\r?\n/y],
  ['comment', /#[^\r\n]*/y],
  ['name', /[A-Za-z_]\w*/y],
  ['number', /\d\w*(?:\.\d\w*)?(?:(?<=e)[+-]\d+)?/y],
  ['symbol', /\/\/|[-+*/%&|^~<>=!.,:;()[\]{}]/y],
  ['invalid', /[^]/uy],
];

/** Unlike the parser's tree, tokens stay dependable in half-typed text. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (let start = 0; start < text.length;) {
    const [kind, end] = scanToken(text, start);
    tokens.push({ kind, start, end, text: text.slice(start, end) });
    start = end;
  }
  return tokens;
}

export function isCode({ kind }: Token): boolean {
  return kind !== 'space' && kind !== 'newline' && kind !== 'comment';
}

function scanToken(text: string, start: number): [Token['kind'], number] {
  STRING_START.lastIndex = start;
  const quote = STRING_START.exec(text)?.[1];
  if (quote) return scanString(text, STRING_START.lastIndex, quote);
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = start;
    if (pattern.test(text)) return [kind, pattern.lastIndex];
  }
  return ['invalid', text.length];
}

function scanString(text: string, from: number, quote: string): [Token['kind'], number] {
  for (let at = from; at < text.length; at++) {
    if (text.startsWith(quote, at)) return ['string', at + quote.length];
    if (text[at] === '\\') at += text.startsWith('\r\n', at + 1) ? 2 : 1;
    else if (quote.length === 1 && (text[at] === '\n' || text.startsWith('\r\n', at))) return ['open-string', at];
  }
  return ['open-string', text.length];
}

const ESCAPE = /\\(?:\r?\n|[0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|[^])/g;
const LETTER_ESCAPES = new Map(Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }));

/** The prefix letters of a closed string literal, and the width of what opens and closes it. */
export function stringDelimiters(literal: string): { prefix: string; opening: number; closing: number } {
  STRING_START.lastIndex = 0;
  const [head = '', quote = ''] = STRING_START.exec(literal) ?? [];
  return { prefix: head.slice(0, -quote.length), opening: head.length, closing: quote.length };
}

export function hasBrokenEscape(literal: string): boolean {
  if (stringDelimiters(literal).prefix.includes('r')) return false;
  return literal.match(ESCAPE)?.some((escape) => /^\\[xuU]$/.test(escape)) ?? false;
}

export function decodeEscapes(body: string, raw: boolean): string {
  return body.replaceAll('\r\n', '\n').replace(ESCAPE, (escape) => {
    const letter = escape.charAt(1);
    if (letter === '"' || letter === "'") return letter;
    if (raw) return escape;
    if (letter === '\n') return '';
    if (/[0-7]/.test(letter)) return String.fromCodePoint(parseInt(escape.slice(1), 8));
    if (escape.length > 2) return String.fromCodePoint(parseInt(escape.slice(2), 16));
    return letter === '\\' ? letter : (LETTER_ESCAPES.get(letter) ?? escape);
  });
}
