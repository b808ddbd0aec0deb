import { text as readAll } from 'node:stream/consumers';
import { createColors } from 'picocolors';
import { visibleLine } from '../model/wording';
import { wrap } from './wrap';

export interface Terminal {
  readonly colors: ReturnType<typeof createColors>;
  /** Where text wraps. It is infinite in a pipe, whose reader wants each item on one line. */
  readonly columns: number;
  readonly print: (text: string) => void;
  readonly warn: (text: string) => void;
  /** All that is piped in. It does not wait for someone to type. */
  readonly readInput: () => Promise<string>;
}

export function processTerminal(env: Readonly<Record<string, string | undefined>>): Terminal {
  const isForced = Boolean(env.FORCE_COLOR) && env.FORCE_COLOR !== '0';
  const wantsColor = !env.NO_COLOR && (isForced || (process.stdout.isTTY && env.TERM !== 'dumb'));
  return {
    colors: createColors(Boolean(wantsColor)),
    columns: process.stdout.columns || Infinity,
    print: (text) => process.stdout.write(`${text}\n`),
    warn: (text) => process.stderr.write(`${text}\n`),
    readInput: async () => (process.stdin.isTTY ? '' : readAll(process.stdin)),
  };
}

/** A user's text on one line, with nothing in it that a terminal or a CI log would act on. */
export function inert(text: string): string {
  return visibleLine(text)
    .replace(/^(\s*:):/, '$1 :')
    .replace(/##(?=(?:vso)?\[)/g, '# #');
}

/** Each line is made inert again, since a break gives it a new start. */
export function inertWrapped(text: string, columns: number): string[] {
  const lines = wrap(inert(text), columns);
  return lines.length > 1 ? lines.map(inert) : lines;
}

/** Reports are Markdown, and are printed as such. */
export function printMarkdown(text: string, { colors, print }: Terminal): void {
  const lines = text.trimEnd().split('\n').map(inert);
  print(lines.map((line) => (/^#+ /.test(line) ? colors.bold(line) : line)).join('\n'));
}

/** JSON.stringify leaves the 8-bit and the bidirectional controls as they are. */
export function json(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, undefined, 2).replace(
    /[\u007F-\u009F\u2028-\u202E\u2066-\u2069]|#(?=#(?:vso)?\[)/g,
    escape,
  );
}
