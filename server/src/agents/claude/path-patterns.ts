// The `paths` key of rules and skills. It looks like globs, but is matched as a .gitignore (paths-gitignore).
import type { Node, StringNode } from '../../syntax/tree';
import { ignoreRules } from '../../workspace/ignore-rules';
import { below } from '../../workspace/paths';

/** For all of one file's patterns together. Those without braces are free (paths-brace-details). */
export const MAX_BRACE_EXPANSIONS = 1000;
const MAX_EXPANDED_LENGTH = 4096;

export interface WrittenPattern {
  readonly text: string;
  readonly node: StringNode;
  /** Where `text` starts in the node's value. */
  readonly index: number;
  /** As .gitignore lines. */
  readonly lines: readonly string[];
  readonly hasTooManyExpansions: boolean;
}

export interface PathPatterns {
  /** For display. */
  readonly written: readonly string[];
  /** `base` is the folder that the patterns start from. */
  matches(base: string, file: string): boolean;
}

/** Takes the value of `paths`. Gives `undefined` if that sets no condition (paths-unconditional). */
export function parsePathPatterns(value: Node | undefined): PathPatterns | undefined {
  const patterns = writtenPatterns(value);
  const lines = patterns.flatMap((pattern) => pattern.lines);
  if (lines.every((line) => line === '**')) return undefined;
  const test = linesMatcher(lines);
  return {
    written: patterns.map(({ text }) => text),
    matches: (base, file) => {
      const relative = below(base, file);
      return relative !== undefined && test(relative);
    },
  };
}

/** A test of relative paths. */
export function linesMatcher(lines: readonly string[]): (relative: string) => boolean {
  let ignores: ReturnType<typeof ignoreRules> | undefined;
  return (relative) => (ignores ??= ignoreRules(lines, true))(relative) === true;
}

export function writtenPatterns(value: Node | undefined): WrittenPattern[] {
  let left = MAX_BRACE_EXPANSIONS;
  return stringsIn(value).flatMap((node) =>
    splitAtCommas(node.value).flatMap(({ part, index }) => {
      const text = part.trim();
      if (text === '') return [];
      const hasBraces = firstBraces(text) !== undefined;
      const expanded = hasBraces ? expandBraces(text, left) : [text];
      if (hasBraces) left -= expanded?.length ?? 0;
      const lines = (expanded ?? [text]).map((line) => line.replace(/\/\*\*$/, '')).filter(Boolean);
      return [{ text, node, index: index + part.indexOf(text), lines, hasTooManyExpansions: !expanded }];
    }),
  );
}

function stringsIn(node: Node | undefined): StringNode[] {
  if (node?.kind === 'list') return node.items.flatMap(stringsIn);
  return node?.kind === 'string' ? [node] : [];
}

/** Commas inside braces do not split, nor do any after an unbalanced brace (paths-brace-details). */
export function splitAtCommas(text: string): { part: string; index: number }[] {
  const parts = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(/[{},]/g)) {
    if (mark !== ',') depth += mark === '{' ? 1 : -1;
    else if (depth === 0) {
      parts.push({ part: text.slice(start, index), index: start });
      start = index + 1;
    }
  }
  return [...parts, { part: text.slice(start), index: start }];
}

function firstBraces(text: string): { open: number; close: number } | undefined {
  const open = text.indexOf('{');
  let depth = 0;
  for (let at = open; open >= 0 && at < text.length; at++) {
    if (text[at] === '{') depth++;
    if (text[at] === '}' && --depth === 0) return { open, close: at };
  }
  return undefined;
}

function expandBraces(pattern: string, limit: number): string[] | undefined {
  if (pattern.length > MAX_EXPANDED_LENGTH) return undefined;
  const done: string[] = [];
  const pending = [pattern];
  for (let text = pending.pop(); text !== undefined; text = pending.pop()) {
    const braces = firstBraces(text);
    if (braces) {
      const [before, after] = [text.slice(0, braces.open), text.slice(braces.close + 1)];
      const choices = splitAtCommas(text.slice(braces.open + 1, braces.close));
      pending.push(...choices.map(({ part }) => before + part.trim() + after).reverse());
    } else done.push(text);
    if (done.length + pending.length > limit) return undefined;
  }
  return done;
}
