import { createScanner, type Node as JsonNode, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { BOM, insert, replace, type Span, type TextEdit } from './span';
import { type Document, type Entry, MAX_NESTING, type Node, type SyntaxProblem, tooDeep } from './tree';

/** Above a long-lived ~/.claude.json. */
const MAX_VALUES = 1_000_000;

/** Strict JSON, except that a byte order mark passes: agents differ on it. */
export function parseJson(text: string): Document {
  const span = { start: 0, end: text.length };
  const source = text.startsWith(BOM) ? ` ${text.slice(1)}` : text;
  const { limit, comments, trailingCommas } = scan(source);
  if (limit) return { format: 'json', text, span, problem: limit };
  const errors: ParseError[] = [];
  const tree = parseTree(source, errors, { allowTrailingComma: true });
  const problem = errors[0] ? describeError(source, errors[0]) : describeExtras(text, comments, trailingCommas);
  return { format: 'json', text, span, root: tree && convert(text, tree), problem };
}

function scan(source: string): { limit?: SyntaxProblem; comments: Span[]; trailingCommas: Span[] } {
  const scanner = createScanner(source);
  const comments: Span[] = [];
  const trailingCommas: Span[] = [];
  let [depth, values] = [0, 0];
  let comma: Span | undefined;
  while (scanner.getPosition() < source.length) {
    scanner.scan();
    const token = { start: scanner.getTokenOffset(), end: scanner.getPosition() };
    const first = source.charAt(token.start);
    if (!' \t\r\n:,]}'.includes(first) && ++values > MAX_VALUES) {
      const message = 'it holds over a million keys and values';
      return { limit: { kind: 'limit', span: token, message }, comments, trailingCommas };
    }
    if (first === '/') comments.push(token);
    if ('/ \t\r\n'.includes(first)) continue;
    if ('[{'.includes(first) && ++depth > MAX_NESTING) return { limit: tooDeep(token.start), comments, trailingCommas };
    if (']}'.includes(first)) {
      depth = Math.max(0, depth - 1);
      if (comma) trailingCommas.push(comma);
    }
    comma = first === ',' ? token : undefined;
  }
  return { comments, trailingCommas };
}

/** What editors allow in "JSON with comments". One repair removes it all. */
function describeExtras(text: string, comments: Span[], trailingCommas: Span[]): SyntaxProblem | undefined {
  const commaEdits = trailingCommas.map((comma) => replace(comma, ''));
  if (comments[0]) {
    const edits = [...comments.map((comment) => removeComment(text, comment)), ...commaEdits];
    return {
      kind: 'comment',
      span: comments[0],
      message: 'JSON allows no comments',
      repair: { title: 'Remove the comments', edits },
    };
  }
  if (!trailingCommas[0]) return undefined;
  const repair = { title: 'Remove trailing commas', edits: commaEdits };
  return {
    kind: 'trailing-comma',
    span: trailingCommas[0],
    message: 'JSON allows no comma after the last item',
    repair,
  };
}

function removeComment(text: string, comment: Span): TextEdit {
  let { start } = comment;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  const lineEnd =
    start === 0 || text[start - 1] === '\n' ? /^\r?\n/.exec(text.slice(comment.end, comment.end + 2))?.[0] : undefined;
  return { start, end: comment.end + (lineEnd?.length ?? 0), text: '' };
}

const MESSAGES: Readonly<Record<string, string>> = {
  InvalidSymbol: 'this is not JSON; text needs double quotes',
  InvalidNumberFormat: 'this is not a valid number',
  PropertyNameExpected: 'a key in double quotes is expected here',
  ValueExpected: 'a value is expected here',
  ColonExpected: 'a colon is expected here',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'text follows the end of the JSON value',
  UnexpectedEndOfString: 'this string has no closing quote on its line',
  InvalidEscapeCharacter: 'this string has an invalid escape; write a backslash as \\\\',
  InvalidUnicode: 'this string has an invalid \\u escape; write a backslash as \\\\',
  InvalidCharacter: 'this string holds a tab or another control character',
};

function describeError(source: string, { error, offset, length }: ParseError): SyntaxProblem {
  const code = printParseErrorCode(error);
  const before = source.slice(0, offset).trimEnd().length;
  const span = length > 0 ? { start: offset, end: offset + length } : { start: Math.max(0, before - 1), end: before };
  if (source.trim() === '') return { kind: 'invalid', span, message: 'it is empty, which is not JSON' };
  const lacksComma = code === 'CommaExpected' && length > 0 && /["{[]/.test(source.charAt(offset)) && before < offset;
  const repair = lacksComma ? { title: 'Add the comma', edits: [insert(before, ',')] } : undefined;
  return { kind: 'invalid', span, message: MESSAGES[code] ?? 'this is not valid JSON', repair };
}

function convert(text: string, node: JsonNode): Node {
  const start = node.offset;
  const end = start + node.length;
  const children = node.children ?? [];
  const value: unknown = node.value;
  if (node.type === 'object')
    return {
      kind: 'map',
      start,
      end,
      layout: 'flow',
      entries: children.flatMap((property) => convertEntry(text, property)),
    };
  if (node.type === 'array')
    return { kind: 'list', start, end, layout: 'flow', items: children.map((item) => convert(text, item)) };
  if (typeof value === 'string') return { kind: 'string', start, end, value, style: 'quoted' };
  if (typeof value === 'number')
    return { kind: 'number', start, end, value, isInteger: !/[.eE]/.test(text.slice(start, end)) };
  if (typeof value === 'boolean') return { kind: 'boolean', start, end, value };
  return { kind: 'null', start, end, value: null };
}

function convertEntry(text: string, property: JsonNode): Entry[] {
  const [key, value] = (property.children ?? []).map((node) => convert(text, node));
  if (key?.kind !== 'string') return [];
  return [{ key, value: value ?? { kind: 'null', start: key.end, end: key.end, value: null } }];
}
