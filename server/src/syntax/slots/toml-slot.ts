import { lineAt } from '../span';
import { parseToml } from '../toml';
import { blanked, type Slot, wordAt } from './slot';

const TOKEN = /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|#.*|[\w+:-]+|[[\]{}=,.\n]/g;

/** A table, an inline table or an array that the cursor is in. */
interface Frame {
  readonly kind: 'table' | 'list';
  readonly keys: readonly string[];
  /** The dotted key of the pair at hand. */
  pair: string[];
  isAtValue: boolean;
}

export function tomlSlot(text: string, offset: number): Slot | undefined {
  const tokens = [...text.slice(0, offset).matchAll(TOKEN)];
  const last = tokens.at(-1);
  const isTouching = last !== undefined && last.index + last[0].length === offset && /^[^[\]{}=,.\n]/.test(last[0]);
  if (isTouching && /^(?:#|"""|'''|(["']).*\1$)/.test(last[0])) return undefined;
  if (isTouching) tokens.pop();

  const { frame, header, statementStart } = follow(tokens);
  const word = wordAt(text, isTouching ? last.index : offset, offset, /^[\w-]*/);
  const line = lineAt(text, offset);
  const root =
    parseToml(text).root ??
    parseToml(blanked(text, { start: Math.min(statementStart, line.start), end: line.end })).root;
  const common = {
    ...word,
    root,
    inList: frame.kind === 'list',
    hasValue: /^\s*[=.]/.test(text.slice(word.span.end, line.end)),
  };
  if (header) return { ...common, role: 'header', keys: header };
  return {
    ...common,
    role: frame.kind === 'list' || frame.isAtValue ? 'value' : 'key',
    keys: [...frame.keys, ...frame.pair],
  };
}

function follow(tokens: readonly RegExpExecArray[]): { frame: Frame; header?: string[]; statementStart: number } {
  const open = (kind: Frame['kind'], keys: readonly string[]): Frame => ({ kind, keys, pair: [], isAtValue: false });
  const outer: Frame[] = [];
  let frame = open('table', []);
  let header: string[] | undefined;
  let statementStart = 0;
  for (const { 0: token, index } of tokens) {
    const expectsValue = frame.isAtValue || frame.kind === 'list';
    if (token === '\n' && outer.length === 0) {
      frame = open('table', header ?? frame.keys);
      [header, statementStart] = [undefined, index + 1];
    } else if (token === '[' && !expectsValue) header ??= [];
    else if (token === '[' || token === '{') {
      outer.push(frame);
      frame = open(token === '[' ? 'list' : 'table', [...frame.keys, ...frame.pair].slice(0, 100));
    } else if (token === ']' || token === '}') frame = outer.pop() ?? frame;
    else if (token === '=') frame.isAtValue = true;
    else if (token === ',') frame = open(frame.kind, frame.keys);
    else if (!expectsValue && !/^[.#\n]/.test(token)) (header ?? frame.pair).push(token.replace(/^["']|["']$/g, ''));
  }
  return { frame, header, statementStart };
}
