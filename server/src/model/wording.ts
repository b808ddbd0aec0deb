// Pieces that messages and hovers are put together from.

import { maskSecrets } from './secrets';

const MAX_QUOTED = 60;
const MAX_SECRET = 500;
/** Too short for a token, so there is nothing to mask or cut. */
const SHORT_WORD = /^[a-z_-]{1,14}$/i;
const MARKUP = /[\\`[\]<*]|~~|(?<![a-z\d])_|&#?\w+;|:\/\/|www\./i;

/** A user's word in a message: in quotes, on one line, and cut short. */
export function quote(text: string): string {
  return `"${SHORT_WORD.test(text) ? text : oneLine(text, MAX_QUOTED)}"`;
}

/** All that is shown of a user's text comes through here, so this is where secrets are masked, before any cut. */
export function oneLine(text: string, maxLength: number): string {
  const line = visible(maskSecrets(text.slice(0, maxLength * 4 + MAX_SECRET)).replace(/\s*[\r\n]\s*/g, ' '));
  return line.length > maxLength ? `${line.slice(0, maxLength - 1)}…` : line;
}

/** Without the characters that steer a terminal or reorder a line. Tabs and line feeds stay. */
export function visible(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\t\n]|[\u2028-\u202E\u2066-\u2069]/gu, '\uFFFD');
}

export function visibleLine(text: string): string {
  return visible(text.replace(/\r\n?|[\t\n]/g, ' '));
}

export function formatNumber(value: number): string {
  // Intl costs milliseconds to load.
  if (value < 1000 || !Number.isSafeInteger(value)) return String(value);
  return `${formatNumber(Math.floor(value / 1000))},${String(value % 1000).padStart(3, '0')}`;
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? noun : plural}`;
}

/** "a, b or c" */
export function series(words: readonly string[], conjunction: 'and' | 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** Messages read "what is lost: why". This is the first part. */
export function lossIn(message: string): string {
  return message.slice(0, message.indexOf(': '));
}

/** The why of a message that reads "what is lost: why". */
export function reasonIn(message: string): string {
  return message.slice(message.indexOf(': ') + 2);
}

export function didYouMean(word: string | undefined): string {
  return word === undefined ? '' : ` Did you mean ${quote(word)}?`;
}

/** A user's text as a Markdown code span that it cannot break out of. */
export function code(text: string): string {
  const line = oneLine(text, 300);
  const fence = '`'.repeat(Math.max(0, ...[...line.matchAll(/`+/g)].map(([run]) => run.length)) + 1);
  return line.includes('`') ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

/** A sentence with users' words in it, for Markdown that is also read as source, where escapes would get in the way. */
export function prose(text: string): string {
  return oneLine(text, 2000).replace(/\S+/g, (word) => (MARKUP.test(word) ? code(word) : word));
}

/** Token counts are estimates, and say so. */
export function approximately(tokens: number): string {
  if (tokens < 1000) return `≈${tokens}`;
  return `≈${tokens < 9950 ? (tokens / 1000).toFixed(1) : Math.round(tokens / 1000)}k`;
}
