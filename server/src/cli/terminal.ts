import { text as readAll } from 'node:stream/consumers';
import { createColors } from 'picocolors';
import { visibleLine } from '../model/wording';

export interface Terminal {
  readonly colors: ReturnType<typeof createColors>;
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

export function inertLines(text: string): string {
  return text.trimEnd().split('\n').map(inert).join('\n');
}

/** JSON.stringify leaves the 8-bit and the bidirectional controls as they are. */
export function json(value: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, undefined, 2).replace(
    /[\u007F-\u009F\u2028-\u202E\u2066-\u2069]|#(?=#(?:vso)?\[)/g,
    escape,
  );
}
