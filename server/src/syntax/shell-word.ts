import type { ShellExpansion, ShellScript, ShellWord } from './shell-tree';

const MAX_DEPTH = 64;
const WORD_END = ' \t\n;&|<>()';
const PARAMETER = /[A-Za-z_]\w*|[\d@*#?$!-]/y;
const BRACED_PARAMETER = /([#!](?!\}))?([A-Za-z_]\w*|\d+|[@*#?$!-])/y;
const BASH_MODIFIER = /^(?:[/^,[@]|:(?![-=?+]))/;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

export interface Cursor {
  readonly text: string;
  readonly script: ShellScript;
  at: number;
  end: number;
  depth: number;
  /** Scans commands up to a closing parenthesis or, without one, up to `end`. */
  readonly scanSubstitution: (closer: ')' | undefined, opened: number) => void;
}

export function peek(cursor: Cursor, ahead = 0): string {
  return cursor.at + ahead < cursor.end ? cursor.text.charAt(cursor.at + ahead) : '';
}

export function matchHere(cursor: Cursor, pattern: RegExp): RegExpExecArray | undefined {
  pattern.lastIndex = cursor.at;
  const match = pattern.exec(cursor.text);
  return match && pattern.lastIndex <= cursor.end ? match : undefined;
}

export function report(cursor: Cursor, start: number, message: string): void {
  cursor.script.problem ??= { start, end: Math.min(start + 1, cursor.text.length), message };
}

export function noteBashism(cursor: Cursor, start: number, text: string): void {
  cursor.script.bashisms.push({ start, end: start + text.length, text });
}

export function descend(cursor: Cursor, scan: () => void): void {
  if (cursor.depth >= MAX_DEPTH) {
    report(cursor, cursor.at, `more than ${MAX_DEPTH} levels of nesting`);
    cursor.at = cursor.end;
    return;
  }
  cursor.depth++;
  scan();
  cursor.depth--;
}

/** 0 unless a line end is `ahead` characters on. */
export function lineEndLength(cursor: Cursor, ahead = 0): number {
  if (peek(cursor, ahead) === '\n') return 1;
  return peek(cursor, ahead) === '\r' && peek(cursor, ahead + 1) === '\n' ? 2 : 0;
}

export function atWord(cursor: Cursor): boolean {
  const char = peek(cursor);
  if ((char === '<' || char === '>') && peek(cursor, 1) === '(') return true;
  return char !== '' && !WORD_END.includes(char) && lineEndLength(cursor) === 0;
}

export function scanWord(cursor: Cursor): ShellWord {
  const start = cursor.at;
  const expansions: ShellExpansion[] = [];
  let value = '';
  let bare = '';
  while (atWord(cursor)) {
    const part = scanSpecial(cursor, expansions, false);
    if (part === undefined) bare += peek(cursor);
    value += part ?? cursor.text.charAt(cursor.at++);
  }
  const raw = cursor.text.slice(start, cursor.at);
  return {
    start,
    end: cursor.at,
    raw,
    value,
    expansions,
    hasGlob: /[*?]/.test(bare) || (between(bare, '[', ']') !== '' && raw !== '[['),
    hasBraces: /,|\.\./.test(between(bare, '{', '}')),
    hasTilde: raw.startsWith('~'),
  };
}

function between(text: string, open: string, close: string): string {
  const start = text.indexOf(open);
  return start < 0 ? '' : text.slice(start + 1, Math.max(0, text.lastIndexOf(close)));
}

/** Scans text with the rules of double quotes, up to but without `closer`, or to the end. */
export function scanQuoted(cursor: Cursor, found: ShellExpansion[], closer: '"' | ''): string {
  let value = '';
  while (cursor.at < cursor.end && peek(cursor) !== closer) {
    value += scanSpecial(cursor, found, true) ?? cursor.text.charAt(cursor.at++);
  }
  return value;
}

/** Scans one quotation, escape or expansion and gives its value; undefined for plain text. */
function scanSpecial(cursor: Cursor, found: ShellExpansion[], quoted: boolean): string | undefined {
  const start = cursor.at;
  const char = peek(cursor);
  if (char === '\\') return scanEscape(cursor, quoted);
  if (!quoted && char === '$' && peek(cursor, 1) === "'") return scanDollarQuoted(cursor);
  if (!quoted && (char === "'" || char === '"')) {
    cursor.at++;
    const value = char === '"' ? scanQuoted(cursor, found, '"') : scanUntil(cursor, "'");
    close(cursor, start, 'quote');
    return value;
  }
  const parts = scanExpansion(cursor, found, quoted);
  if (!parts) return undefined;
  const expansion = { start, end: cursor.at, name: '', modifier: '', quoted, ...parts };
  found.push(expansion);
  cursor.script.expansions.push(expansion);
  return cursor.text.slice(start, cursor.at);
}

function close(cursor: Cursor, start: number, what: string): void {
  if (cursor.at < cursor.end) cursor.at++;
  else report(cursor, start, `an unclosed ${what}`);
}

export function scanUntil(cursor: Cursor, closer: string): string {
  const start = cursor.at;
  while (cursor.at < cursor.end && peek(cursor) !== closer) cursor.at++;
  return cursor.text.slice(start, cursor.at);
}

function scanEscape(cursor: Cursor, quoted: boolean): string | undefined {
  const next = peek(cursor, 1);
  const lineEnd = lineEndLength(cursor, 1);
  if (lineEnd === 0 && (next === '' || (quoted && !'$`"\\'.includes(next)))) return undefined;
  cursor.at += 1 + (lineEnd || 1);
  return lineEnd > 0 ? '' : next;
}

function scanDollarQuoted(cursor: Cursor): string {
  const start = cursor.at;
  noteBashism(cursor, start, "$'");
  cursor.at += 2;
  let value = '';
  while (cursor.at < cursor.end && peek(cursor) !== "'") {
    const escaped = peek(cursor) === '\\' ? peek(cursor, 1) : '';
    value += escaped ? (ESCAPES[escaped] ?? escaped) : peek(cursor);
    cursor.at += escaped ? 2 : 1;
  }
  close(cursor, start, 'quote');
  return value;
}

type ExpansionParts = Pick<ShellExpansion, 'kind'> & Partial<ShellExpansion>;

function scanExpansion(cursor: Cursor, found: ShellExpansion[], quoted: boolean): ExpansionParts | undefined {
  const start = cursor.at;
  const char = peek(cursor);
  const next = peek(cursor, 1);
  if (char === '`') {
    scanBackticks(cursor);
    return { kind: 'command' };
  }
  if (char === '$' && next === '(' && peek(cursor, 2) === '(') {
    cursor.at++;
    scanParenthesised(cursor);
    return { kind: 'arithmetic' };
  }
  if (next === '(' && (char === '$' || (!quoted && (char === '<' || char === '>')))) {
    if (char !== '$') noteBashism(cursor, start, `${char}(`);
    cursor.at += 2;
    cursor.scanSubstitution(')', start);
    return { kind: char === '$' ? 'command' : 'process' };
  }
  if (char !== '$') return undefined;
  if (next === '{') return scanBraced(cursor, found, quoted);
  cursor.at++;
  const name = matchHere(cursor, PARAMETER)?.[0];
  cursor.at += name?.length ?? -1;
  return name === undefined ? undefined : { kind: 'variable', name };
}

function scanBackticks(cursor: Cursor): void {
  const { at: start, end } = cursor;
  let closing = start + 1;
  while (closing < end && cursor.text[closing] !== '`') {
    closing += cursor.text[closing] === '\\' ? 2 : 1;
  }
  if (closing >= end) report(cursor, start, 'an unclosed backtick');
  cursor.at++;
  cursor.end = Math.min(closing, end);
  cursor.scanSubstitution(undefined, start);
  cursor.end = end;
  cursor.at = Math.min(closing + 1, end);
}

/** Skips balanced parentheses that hold no commands of their own: arithmetic, or an array. */
export function scanParenthesised(cursor: Cursor): void {
  const start = cursor.at;
  let open = 0;
  descend(cursor, () => {
    do {
      if (scanSpecial(cursor, [], true) !== undefined) continue;
      const char = cursor.text.charAt(cursor.at++);
      if (char === '(') open++;
      if (char === ')') open--;
    } while (open > 0 && cursor.at < cursor.end);
  });
  if (open > 0) report(cursor, start, 'an unclosed parenthesis');
}

function scanBraced(cursor: Cursor, found: ShellExpansion[], quoted: boolean): ExpansionParts {
  const start = cursor.at;
  cursor.at += 2;
  const [head = '', prefix, name = ''] = matchHere(cursor, BRACED_PARAMETER) ?? [];
  const modifierStart = (cursor.at += head.length);
  descend(cursor, () => {
    while (cursor.at < cursor.end && peek(cursor) !== '}') {
      if (scanSpecial(cursor, found, quoted && peek(cursor) !== '"') === undefined) cursor.at++;
    }
  });
  const modifier = cursor.text.slice(modifierStart, cursor.at);
  close(cursor, start, '${');
  if (prefix === '!' || BASH_MODIFIER.test(modifier)) {
    noteBashism(cursor, start, cursor.text.slice(start, cursor.at));
  }
  return { kind: 'variable', name, modifier };
}
