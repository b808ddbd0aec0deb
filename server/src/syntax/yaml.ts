import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type ParsedNode,
  parseDocument,
  type Scalar,
  type YAMLError,
  Lexer,
  Parser,
} from 'yaml';
import { applyEdits, countBefore, lineAt, type Span, type TextEdit } from './span';
import {
  type Document,
  MAX_NESTING,
  type Node,
  scalarNode,
  type StringNode,
  type SyntaxProblem,
  tooDeep,
  sizeProblem,
} from './tree';
import { ordinaryYaml } from './yaml-ordinary';

/** How many values aliases may add in all, so that no walk of the tree can explode. */
const MAX_ALIASED_VALUES = 10_000;
/** A long text counts as many values. */
const CHARACTERS_PER_VALUE = 100;

/**
 * Parses `span` of the file. `repairs` are applied first, as an agent does before its second try; positions still
 * refer to the text as written. Repeated keys are kept, and are no problem here.
 */
export function parseYaml(
  text: string,
  span: Span = { start: 0, end: text.length },
  repairs: readonly TextEdit[] = [],
): Document {
  const tooLarge = sizeProblem(text, span);
  if (tooLarge) return { format: 'yaml', text, span, problem: tooLarge };
  const root = repairs.length === 0 ? ordinaryYaml(text.slice(span.start, span.end), span.start) : undefined;
  return root ? { format: 'yaml', text, span, root, problem: undefined } : parseAnyYaml(text, span, repairs);
}

export function parseAnyYaml(text: string, span: Span, repairs: readonly TextEdit[]): Document {
  const source = applyEdits(text.slice(0, span.end), repairs).slice(span.start);
  const deepAt = offsetOfDeepNesting(source);
  if (deepAt !== undefined)
    return { format: 'yaml', text, span, problem: tooDeep(undoing(repairs)(span.start + deepAt)) };
  // Tags such as `!!omap` would give nodes of other shapes.
  const parsed = parseDocument(source, {
    uniqueKeys: false,
    prettyErrors: false,
    // At `silent`, a second document would pass. This level prints nothing either.
    logLevel: 'error',
    resolveKnownTags: false,
  });
  const undo = undoing(repairs);
  const converter = new Converter(source, (offset) => undo(span.start + offset));
  const root = parsed.contents ? converter.convert(parsed.contents, 0) : undefined;
  const error = parsed.errors[0];
  const problem =
    converter.problem?.kind === 'limit' || !error ? converter.problem : describe(text, error, converter.locate);
  return { format: 'yaml', text, span, root, problem };
}

/**
 * The library recurses until the stack is spent, and V8 ends the process if it has to compile a regex just then. Its first
 * stage does not recurse, so it can tell beforehand.
 */
function offsetOfDeepNesting(source: string): number | undefined {
  const SAFE_DEPTH = 2 * MAX_NESTING;
  if (source.length < SAFE_DEPTH || source.split(/[[{]|[-?:]\s/, SAFE_DEPTH).length < SAFE_DEPTH) return undefined;
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(source)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > SAFE_DEPTH) return parser.stack[MAX_NESTING + 1]?.offset;
  }
  return undefined;
}

/** Maps an offset in the edited text back to the text as written. `edits` are in source order. */
function undoing(edits: readonly TextEdit[]): (offset: number) => number {
  let growth = 0;
  const placed = edits.map((edit) => {
    const start = edit.start + growth;
    growth += edit.text.length - (edit.end - edit.start);
    return { edit, start, end: start + edit.text.length };
  });
  return (offset) => {
    const last = placed[countBefore(placed, ({ start }) => start < offset) - 1];
    if (!last) return offset;
    const { edit, start, end } = last;
    return offset < end ? Math.min(edit.start + offset - start, edit.end) : edit.end + offset - end;
  };
}

const MESSAGES: Readonly<Record<string, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'a value that holds ": " or ends in ":" needs quotes',
  MULTILINE_IMPLICIT_KEY: 'this line is neither "key: value" nor indented under one',
  TAB_AS_INDENT: 'YAML allows no tabs as indentation',
  BAD_SCALAR_START: 'a value that starts with this character needs quotes',
  BAD_DQ_ESCAPE: 'this is not a valid escape; inside double quotes, write a backslash as \\\\',
  BAD_INDENT: 'this line is indented differently from its neighbours',
  // (openai-yaml-second-document, skill-second-document)
  MULTIPLE_DOCS: 'a second YAML document starts here',
};

function describe(text: string, { code, message, pos }: YAMLError, locate: (offset: number) => number): SyntaxProblem {
  const start = locate(pos[0]);
  if (code === 'RESOURCE_EXHAUSTION') return tooDeep(start);
  const line = lineAt(text, start);
  // The parser's own wording may quote the file after a colon.
  const general = message.charAt(0).toLowerCase() + message.slice(1).replace(/: .*/s, '');
  const quote = /^Missing closing (["'])quote/.exec(message)?.[1];
  const unclosed = quote && `a value that opens with a ${quote === '"' ? 'double' : 'single'} quote has no closing one`;
  return {
    kind: 'invalid',
    span: start < line.end ? { start, end: line.end } : line,
    message: MESSAGES[code] ?? unclosed ?? general,
  };
}

class Converter {
  problem?: SyntaxProblem;
  private readonly anchors = new Map<string, { node: Node; size: number }>();
  private size = 0;
  private aliased = 0;

  constructor(
    private readonly source: string,
    readonly locate: (offset: number) => number,
  ) {}

  convert(parsed: ParsedNode, depth: number): Node {
    const sizeBefore = this.size++;
    const node = this.convertContent(parsed, depth);
    if (node.kind === 'string' && !isAlias(parsed)) this.size += Math.floor(node.value.length / CHARACTERS_PER_VALUE);
    if (parsed.anchor) this.anchors.set(parsed.anchor, { node, size: this.size - sizeBefore });
    return node;
  }

  private convertContent(parsed: ParsedNode, depth: number): Node {
    const [from, to] = parsed.range;
    const start = this.locate(from);
    const end = this.locate(from + this.source.slice(from, to).trimEnd().length);
    if (isScalar(parsed)) return convertScalar(parsed, start, end);
    if (isAlias(parsed)) return this.expand(parsed.source, start, end);
    if (depth >= MAX_NESTING) return this.fail(tooDeep(start));
    const layout = parsed.flow ? 'flow' : 'block';
    if (isSeq(parsed))
      return { kind: 'list', start, end, layout, items: parsed.items.map((item) => this.convert(item, depth + 1)) };
    const entries = (isMap(parsed) ? parsed.items : []).map((pair) => {
      const key = this.asKey(pair.key, depth + 1);
      const empty: Node = { kind: 'null', start: key.end, end: key.end, value: null };
      return { key, value: pair.value ? this.convert(pair.value, depth + 1) : empty };
    });
    return { kind: 'map', start, end, layout, entries };
  }

  private asKey(parsed: ParsedNode, depth: number): StringNode {
    const key = this.convert(parsed, depth);
    if (key.kind === 'string') return key;
    return {
      kind: 'string',
      start: key.start,
      end: key.end,
      style: 'plain',
      value: this.source.slice(parsed.range[0], parsed.range[1]),
    };
  }

  private expand(name: string, start: number, end: number): Node {
    const span = { start, end };
    const anchor = this.anchors.get(name);
    if (!anchor) return this.fail({ kind: 'invalid', span, message: 'a value that starts with "*" needs quotes' });
    this.aliased += anchor.size;
    if (this.aliased > MAX_ALIASED_VALUES) {
      return this.fail({ kind: 'limit', span, message: `its aliases expand to over ${MAX_ALIASED_VALUES} values` });
    }
    this.size += anchor.size;
    return { ...anchor.node, start, end };
  }

  private fail(problem: SyntaxProblem): Node {
    this.problem ??= problem;
    return { kind: 'null', ...problem.span, value: null };
  }
}

function convertScalar({ value, type, source }: Scalar.Parsed, start: number, end: number): Node {
  const style = type === 'PLAIN' ? 'plain' : type?.startsWith('QUOTE') ? 'quoted' : 'block';
  return scalarNode(value, source, style, start, end);
}
