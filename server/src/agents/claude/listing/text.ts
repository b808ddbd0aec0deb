// How Claude Code cleans, measures and orders the text of its listing.
import type stringWidth from 'string-width';

const PRINTABLE_ASCII = /^[ -~]*$/;

/** Characters that never join a neighbour: Latin, Greek, Cyrillic, punctuation and arrows; then kana, kanji and hangul. */
const NARROW = ' -~\u00a0-\u00ac\u00ae-\u02ff\u0391-\u03a1\u03a3-\u0482\u2010-\u2027\u2030-\u205e\u2190-\u22ff';
const WIDE = '\u3000-\u3029\u3041-\u3096\u30a0-\u30ff\u4e00-\u9fff\uac00-\ud7a3\uff01-\uff60';
const NOT_SIMPLE = new RegExp(`[^${NARROW}${WIDE}]`);
const FIRST_WIDE = 0x3000;

/** In terminal columns (budget-width). */
export function widthOf(text: string): number {
  if (PRINTABLE_ASCII.test(text)) return text.length;
  if (NOT_SIMPLE.test(text)) {
    // Loading the library takes tens of milliseconds, and its segmenter is slow on long text.
    return (require('string-width') as { default: typeof stringWidth }).default(text);
  }
  let width = text.length;
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) >= FIRST_WIDE) width++;
  return width;
}

const INVISIBLE = String.raw`[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]`;
const VIRAMA = '[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0bcd\u0c4d\u0ccd\u0d4d\u0dca]';
const SPELLING_JOINER = String.raw`(?<=\p{sc=Arabic})\u200c(?=\p{sc=Arabic})|(?<=${VIRAMA})[\u200c\u200d](?=\p{L})`;

// Built on first use: the set of emoji is slow to compile.
let invisibleRuns: RegExp | undefined;
let invisibleRunsOrEmoji: RegExp | undefined;

/** Each run of invisible characters becomes a space, unless it is part of an emoji or a word (invisible-characters). */
export function clean(text: string): string {
  return withoutInvisibles(text).replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function withoutInvisibles(text: string): string {
  if (!NOT_SIMPLE.test(text)) return text;
  if (!/\u200c|\u200d|\ufe0f|\udb40/.test(text))
    return text.replace((invisibleRuns ??= new RegExp(`${INVISIBLE}+`, 'gu')), ' ');
  invisibleRunsOrEmoji ??= new RegExp(String.raw`(\p{RGI_Emoji}|${SPELLING_JOINER})|${INVISIBLE}+`, 'gv');
  return text.replace(invisibleRunsOrEmoji, (_, kept: string | undefined) => kept ?? ' ');
}

const ORDERED_BY_CODE = /^[-0-9a-z]*$/;
let collator: Intl.Collator | undefined;

/** As `localeCompare` (name-order), which the usual names do not need to load. */
export function compareNames(a: string, b: string): number {
  if (ORDERED_BY_CODE.test(a) && ORDERED_BY_CODE.test(b)) return a < b ? -1 : Number(a > b);
  return (collator ??= new Intl.Collator('en')).compare(a, b);
}
