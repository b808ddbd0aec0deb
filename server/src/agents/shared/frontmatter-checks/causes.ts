// Why a block is not valid YAML, in its author's terms. A guess counts only if the parser gets further with it.
import { insert, lineAt, lineEndOf, replace, type Span, type TextEdit } from '../../../syntax/span';
import type { Document, SyntaxProblem } from '../../../syntax/tree';
import { parseYaml } from '../../../syntax/yaml';

/** Each guess costs a parse of the block. */
const MAX_CAUSES = 12;
const MAX_DIAGNOSED_LENGTH = 20_000;

export interface Cause {
  readonly span: Span;
  /** A clause in lower case, to follow a colon. */
  readonly reason: string;
  readonly title: string;
  readonly edits: readonly TextEdit[];
}

export interface Diagnosis {
  /** In source order. */
  readonly causes: readonly Cause[];
  /** What is still wrong once they are all mended. */
  readonly rest?: SyntaxProblem;
}

/** `keys` tell where a value of several unindented lines ends. */
export function diagnose({ text, span, problem }: Document, keys: readonly string[]): Diagnosis {
  const causes: Cause[] = [];
  let rest = problem;
  while (rest?.kind === 'invalid' && causes.length < MAX_CAUSES && span.end - span.start <= MAX_DIAGNOSED_LENGTH) {
    const line = lineAt(text, Math.min(rest.span.start, span.end - 1));
    const mended = causes.flatMap(({ edits }) => edits);
    const guesses = [tabs(text, span, line), missingSpace(text, line), ...valueGuesses(text, span, line, keys)];
    const step = firstThatHelps(text, span, mended, guesses);
    if (!step) break;
    causes.push(step.cause);
    rest = step.rest;
  }
  return { causes, rest };
}

function firstThatHelps(
  text: string,
  block: Span,
  mended: readonly TextEdit[],
  guesses: readonly (Cause | undefined)[],
): { cause: Cause; rest?: SyntaxProblem } | undefined {
  for (const cause of guesses) {
    if (!cause || cause.edits.some((edit) => mended.some(({ start, end }) => edit.start < end && start < edit.end)))
      continue;
    const edits = [...mended, ...cause.edits].sort((a, b) => a.start - b.start);
    const rest = parseYaml(text, block, edits).problem;
    if (!rest || rest.span.start > lineAt(text, cause.span.end).end) return { cause, rest };
  }
  return undefined;
}

/** (skill-tab-indent) */
function tabs(text: string, block: Span, line: Span): Cause | undefined {
  if (text[line.start] !== '\t') return undefined;
  const edits = [...text.slice(block.start, block.end).matchAll(/^\t+/gm)].map(({ 0: run, index }) =>
    replace({ start: block.start + index, end: block.start + index + run.length }, '  '.repeat(run.length)),
  );
  return { span: line, reason: 'YAML allows no tabs as indentation', title: 'Indent with spaces', edits };
}

function missingSpace(text: string, line: Span): Cause | undefined {
  const key = /^[\w-]+:(?=[^\s/])/.exec(text.slice(line.start, line.end))?.[0];
  if (key === undefined) return undefined;
  const span = { start: line.start, end: line.start + key.length };
  return {
    span,
    reason: 'a space must follow the colon of a key',
    title: 'Add the space',
    edits: [insert(span.end, ' ')],
  };
}

/** Descriptions often hold sample dialogues, whose lines look like keys. */
function isRealKey(key: string, keys: readonly string[]): boolean {
  return keys.includes(key) || !/^(?:[A-Z]|user$|assistant$)/.test(key);
}

function valueGuesses(text: string, block: Span, line: Span, keys: readonly string[]): (Cause | undefined)[] {
  const above = [...text.slice(block.start, line.end).matchAll(/^([\w-]+):[ \t]*/gm)];
  const owner = above.findLast(({ 1: key = '' }) => isRealKey(key, keys));
  return [
    owner && wrappedValue(text, block, block.start + owner.index + owner[0].length, keys),
    unquotedValue(text, line),
  ];
}

/** A plain value that runs over several lines (skill-continuation-with-colon, agent-multi-line-examples). */
function wrappedValue(text: string, block: Span, start: number, keys: readonly string[]): Cause | undefined {
  const [first = '', ...below] = text.slice(start, block.end).split('\n');
  if (!/^[^\s>|[{]/.test(first)) return undefined;
  const isUnindented = /^[^\s#]/.test(below.find((line) => line.trim() !== '') ?? '');
  const endsValue = (line: string): boolean => {
    const key = /^([\w-]+):/.exec(line)?.[1];
    return key === undefined ? line.startsWith('#') && !isUnindented : isRealKey(key, keys) || !isUnindented;
  };
  const count = below.findIndex(endsValue);
  const source = [first, ...below.slice(0, count < 0 ? undefined : count)].join('\n').trimEnd();
  const lines = source.split(/\r?\n/);
  if (lines.length < 2) return undefined;
  const second = lineAt(text, lineAt(text, start).end + lineEndOf(text).length);
  const stray = /^( +)([\w-]+):/.exec(lines[1] ?? '');
  if (stray?.[1] && keys.includes(stray[2] ?? '')) {
    const edits = [replace({ start: second.start, end: second.start + stray[1].length }, '')];
    return {
      span: second,
      reason: 'this key is indented under the value above it',
      title: 'Remove the indentation',
      edits,
    };
  }
  const lineEnd = lineEndOf(text);
  const body = lines.map((line) => (line.trim() === '' ? '' : `  ${isUnindented ? line : line.trimStart()}`));
  return {
    span: { start, end: start + source.length },
    reason: isUnindented
      ? 'the further lines of this value must be indented, under a "|"'
      : 'this value runs over several lines and holds YAML punctuation such as ": ", so it must stand under a ">"',
    title: 'Write it as a block',
    edits: [replace({ start, end: start + source.length }, [isUnindented ? '|-' : '>-', ...body].join(lineEnd))],
  };
}

function unquotedValue(text: string, line: Span): Cause | undefined {
  const [, lead = '', rest = ''] =
    /^([ \t]*(?:- +)?[\w.-]+:[ \t]+|[ \t]*- +)(.+)/.exec(text.slice(line.start, line.end)) ?? [];
  const value = rest.trimEnd();
  if (value === '') return undefined;
  const span = { start: line.start + lead.length, end: line.start + lead.length + value.length };
  const mend = (reason: string, title: string, written: string): Cause => ({
    span,
    reason,
    title,
    edits: [replace(span, written)],
  });
  if (/^(?:"[^"]*"|'[^']*')(?: *, *(?:"[^"]*"|'[^']*'))+$/.test(value))
    return mend('several quoted values need brackets around them', 'Put them in a list', `[${value}]`);
  if (/^(["']).*\1$/.test(value) && !/^"[^" ]*"\s/.test(value)) {
    const inner = value.slice(1, -1).replaceAll(value.startsWith('"') ? '\\"' : "''", value.charAt(0));
    return mend('a quote or a backslash inside this quoted value is not escaped', 'Escape it', JSON.stringify(inner));
  }
  return mend(
    whyQuotes(value),
    'Put it in quotes',
    /["\\]/.test(value) && !value.includes("'") ? `'${value}'` : JSON.stringify(value),
  );
}

function whyQuotes(value: string): string {
  if (/^["']/.test(value)) return 'a value that opens with a quote must end with it';
  if (/^(?:[[\]{}*&!|>%@`,]|[-?] )/.test(value)) return `a value that starts with "${value.charAt(0)}" needs quotes`;
  return value.includes(': ') ? 'a value that holds ": " needs quotes' : 'a value that ends in ":" needs quotes';
}
