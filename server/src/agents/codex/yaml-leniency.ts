// Codex's parser, libyaml, takes some text that the YAML standard refuses (frontmatter-unindented).
import { insert, type Span, type TextEdit } from '../../syntax/span';

/** A line up to its value, which may be empty. The first group is as wide as the key is indented. */
const LEAD = /^( *(?:- +)*)(?:(?:"[^"\n]*"|'[^'\n]*'|[^\s"'[{#][^:\n]*):(?:[ \t]+|(?=\r?$)))?/;
const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'/sy;
const FLOW_TOKEN = new RegExp(`${QUOTED.source}|#[^\\n]*|[\\s,:[\\]{}]|(?:[^\\n,:[\\]{}#]|(?<! )#)+`, 'sy');

export interface Leniency {
  /** They turn the text into standard YAML of the same meaning. */
  readonly edits: readonly TextEdit[];
  /** The lines under a `|` or a `>`. */
  readonly blockScalars: readonly Span[];
}

/** Within quotes and brackets, further lines need no indentation, and a comment may follow them without a space. */
export function leniencyIn(text: string, block: Span): Leniency {
  const source = text.slice(0, block.end);
  const edits: TextEdit[] = [];
  const blockScalars: Span[] = [];
  let scalar: { indent: number; isBlock: boolean } | undefined;
  let resume = block.start;
  // After one search to the end there is no other, so that the time stays linear.
  let isUnclosed = false;
  for (const { 0: line, index } of source.slice(block.start).matchAll(/[^\n]+/g)) {
    const start = block.start + index;
    if (start < resume || line.trim() === '') continue;
    if (scalar && line.search(/[^ ]/) > scalar.indent) {
      if (scalar.isBlock) blockScalars.push({ start, end: start + line.length });
      continue;
    }
    const [lead = '', margin = ''] = LEAD.exec(line) ?? [];
    const first = line.charAt(lead.length).trim();
    const opens: boolean = !isUnclosed && /["'[{]/.test(first);
    const end: number | undefined = opens ? endOfEnclosed(source, start + lead.length) : undefined;
    isUnclosed ||= opens && end === undefined;
    const indent = lead === margin ? margin.lastIndexOf('-') : margin.length;
    scalar =
      end === undefined && /[^#]/.test(first) && indent >= 0 ? { indent, isBlock: /[|>]/.test(first) } : undefined;
    if (end === undefined) continue;
    for (const { 0: gap, index: at } of source.slice(start, end).matchAll(/\n */g)) {
      const lacking = margin.length + 2 - gap.length;
      if (lacking > 0) edits.push(insert(start + at + 1, ' '.repeat(lacking)));
    }
    if (source[end] === '#') edits.push(insert(end, ' '));
    resume = end;
  }
  return { edits, blockScalars };
}

/** Where the quotes or brackets that open at `start` close. */
function endOfEnclosed(source: string, start: number): number | undefined {
  const token = /["']/.test(source.charAt(start)) ? QUOTED : FLOW_TOKEN;
  token.lastIndex = start;
  let depth = 0;
  for (let match = token.exec(source); match; match = token.exec(source)) {
    if (match[0] === '[' || match[0] === '{') depth++;
    if (match[0] === ']' || match[0] === '}') depth--;
    if (depth === 0) return token.lastIndex;
  }
  return undefined;
}
