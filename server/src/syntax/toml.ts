import { parse as parseValues, TomlError } from 'smol-toml';
import { type AST, ParseError, parseTOML } from 'toml-eslint-parser';
import { BOM, lineAt, replace, type Span } from './span';
import {
  type Document,
  type Layout,
  type MapNode,
  MAX_NESTING,
  type Node,
  type StringNode,
  type SyntaxProblem,
  tooDeep,
  sizeProblem,
} from './tree';

/** TOML 1.1. Neither parser recovers from an error, so there is a tree or a problem, never both. */
export function parseToml(text: string): Document {
  const span = { start: 0, end: text.length };
  const tooLarge = sizeProblem(text, span);
  if (tooLarge) return { format: 'toml', text, span, problem: tooLarge };
  // The parser that gives ranges takes this for a line end, which TOML does not.
  const stray = text.search(/\r(?!\n)/);
  if (stray >= 0) {
    const message = 'a carriage return must be followed by a line feed';
    return {
      format: 'toml',
      text,
      span,
      problem: { kind: 'invalid', span: { start: stray, end: stray + 1 }, message },
    };
  }
  const source = text.startsWith(BOM) ? ` ${text.slice(1)}` : text;
  try {
    return { format: 'toml', text, span, root: new Converter().convertFile(parseTOML(source, { tomlVersion: '1.1' })) };
  } catch (error) {
    return { format: 'toml', text, span, problem: describe(source, error) };
  }
}

function describe(source: string, error: unknown): SyntaxProblem {
  if (error instanceof NumberOverflow)
    return { kind: 'invalid', span: error.span, message: 'this number does not fit in 64 bits' };
  if (!(error instanceof ParseError)) return tooDeep(0);
  const { offset, message } = locateWithSmolToml(source) ?? { offset: error.index, message: error.message };
  const line = lineAt(source, Math.min(offset, source.trimEnd().length));
  const plainer = unquotedText(source, line, offset) ?? secondDefinition(source, line, message);
  if (plainer) return plainer;
  const clause = message.charAt(0).toLowerCase() + message.slice(1);
  return { kind: 'invalid', span: offset < line.end ? { start: offset, end: line.end } : line, message: clause };
}

/** `model = gpt-5`, as one would write it in an INI file. */
function unquotedText(source: string, line: Span, offset: number): SyntaxProblem | undefined {
  const [, lead, value] =
    /^(\s*[\w.-]+\s*=\s*)([A-Za-z~/.][^\s"'#,[\]{}]*)\s*(?:#.*)?$/.exec(source.slice(line.start, line.end)) ?? [];
  if (lead === undefined || value === undefined || offset < line.start + lead.length) return undefined;
  const span = { start: line.start + lead.length, end: line.start + lead.length + value.length };
  const isBoolean = /^(?:true|false)$/i.test(value);
  const written = isBoolean ? value.toLowerCase() : JSON.stringify(value);
  if (written === value) return undefined;
  return {
    kind: 'invalid',
    span,
    message: isBoolean ? 'TOML writes true and false in lower case' : 'text needs quotes in TOML',
    repair: { title: isBoolean ? `Change to ${written}` : 'Put it in quotes', edits: [replace(span, written)] },
  };
}

function secondDefinition(source: string, line: Span, message: string): SyntaxProblem | undefined {
  const [, indent, name] = /^(\s*)(\[[^\]]*\]+|[\w.-]+(?=\s*=[^{]*$))/.exec(source.slice(line.start, line.end)) ?? [];
  if (!message.includes('redefine') || indent === undefined || name === undefined) return undefined;
  const start = line.start + indent.length;
  const clause = `this ${name.startsWith('[') ? 'table' : 'key'} is already defined further up`;
  return { kind: 'invalid', span: { start, end: start + name.length }, message: clause };
}

/** The parser that gives ranges often notices an error a line late. */
function locateWithSmolToml(source: string): { offset: number; message: string } | undefined {
  try {
    parseValues(source, { integersAsBigInt: 'asNeeded' });
    return undefined;
  } catch (error) {
    if (!(error instanceof TomlError)) return undefined;
    const lineStart = source.split('\n', error.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    // Its later lines quote the file, which may hold secrets.
    const message = error.message.replace('Invalid TOML document: ', '').replace(/\n.*/s, '');
    return { offset: lineStart + error.column - 1, message };
  }
}

class NumberOverflow {
  constructor(readonly span: Span) {}
}

/** The parser takes numbers of any size, and Codex does not (config-integer-overflow, config-float-overflow). */
function overflows(node: AST.TOMLNumberValue): boolean {
  if (node.kind === 'integer') return BigInt.asIntN(64, node.bigint) !== node.bigint;
  return !Number.isFinite(node.value) && /\d/.test(node.number);
}

class Converter {
  private readonly children = new Map<MapNode, Map<string, Node>>();

  convertFile(program: AST.TOMLProgram): MapNode {
    const root = emptyMap([0, 0], 'table');
    for (const item of program.body[0].body) {
      if (item.type === 'TOMLKeyValue') this.addPairs(root, [item], 0);
      else this.addPairs(this.openTable(root, item), item.body, item.key.keys.length);
    }
    return root;
  }

  private openTable(root: MapNode, table: AST.TOMLTable): MapNode {
    const brackets = table.kind === 'array' ? 2 : 1;
    const map = emptyMap([table.range[0], table.key.range[1] + brackets], 'table');
    const { parent, key } = this.descend(root, table.key, 0);
    const existing = this.children.get(parent)?.get(key.value);
    if (existing?.kind === 'list') existing.items.push(map);
    // A header may follow the headers of its own subtables.
    else if (existing?.kind === 'map') return Object.assign(existing, map, { entries: existing.entries });
    else if (table.kind === 'array')
      this.add(parent, key, { kind: 'list', start: map.start, end: map.end, layout: 'table', items: [map] });
    else this.add(parent, key, map);
    return map;
  }

  private addPairs(map: MapNode, pairs: readonly AST.TOMLKeyValue[], depth: number): MapNode {
    for (const pair of pairs) {
      const { parent, key } = this.descend(map, pair.key, depth);
      this.add(parent, key, this.convertValue(pair.value, depth + pair.key.keys.length));
    }
    return map;
  }

  /** Finds or makes the map that the last part of a dotted key goes into. */
  private descend(top: MapNode, dotted: AST.TOMLKey, depth: number): { parent: MapNode; key: StringNode } {
    const keys = dotted.keys.map(convertKey);
    const last = keys.pop();
    if (!last || depth + keys.length > MAX_NESTING) throw new RangeError();
    let parent = top;
    for (const key of keys) {
      const existing = this.children.get(parent)?.get(key.value);
      const found = existing?.kind === 'list' ? existing.items.at(-1) : existing;
      const next = found?.kind === 'map' ? found : emptyMap([key.start, key.end], 'implied');
      if (!found) this.add(parent, key, next);
      parent = next;
    }
    return { parent, key: last };
  }

  private add(map: MapNode, key: StringNode, value: Node): void {
    map.entries.push({ key, value });
    this.children.set(map, (this.children.get(map) ?? new Map<string, Node>()).set(key.value, value));
  }

  private convertValue(node: AST.TOMLContentNode, depth: number): Node {
    if (depth > MAX_NESTING) throw new RangeError();
    const [start, end] = node.range;
    if (node.type === 'TOMLInlineTable') return this.addPairs(emptyMap(node.range, 'flow'), node.body, depth);
    if (node.type === 'TOMLArray') {
      return {
        kind: 'list',
        start,
        end,
        layout: 'flow',
        items: node.elements.map((item) => this.convertValue(item, depth + 1)),
      };
    }
    switch (node.kind) {
      case 'string':
        return { kind: 'string', start, end, value: node.value, style: node.multiline ? 'block' : 'quoted' };
      case 'integer':
      case 'float':
        if (overflows(node)) throw new NumberOverflow({ start, end });
        return { kind: 'number', start, end, value: node.value, isInteger: node.kind === 'integer' };
      case 'boolean':
        return { kind: 'boolean', start, end, value: node.value };
      default:
        // Codex takes a date wherever it wants text (config-date-as-text).
        return { kind: 'string', start, end, value: node.datetime, style: 'plain' };
    }
  }
}

function emptyMap([start, end]: readonly [number, number], layout: Layout): MapNode {
  return { kind: 'map', start, end, layout, entries: [] };
}

function convertKey(key: AST.TOMLBare | AST.TOMLQuoted): StringNode {
  const [start, end] = key.range;
  return key.type === 'TOMLBare'
    ? { kind: 'string', start, end, value: key.name, style: 'plain' }
    : { kind: 'string', start, end, value: key.value, style: 'quoted' };
}
