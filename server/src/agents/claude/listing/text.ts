// How Claude Code cleans and orders the text of its listing.
import { isSimpleText } from '../../../model/width';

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
  if (isSimpleText(text)) return text;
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

/** What follows the description of a skill that goes by its folder and its name (nested-clash, add-dir-clash). */
export function scopedNote(folder: string, name: string): string {
  return ` (scoped to ${folder}/ — use this instead of the unscoped "${name}" skill when the files being changed are under ${folder}/)`;
}
