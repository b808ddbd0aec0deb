import type stringWidth from 'string-width';

const PRINTABLE_ASCII = /^[ -~]*$/;

/** Characters that never join a neighbour: Latin, Greek, Cyrillic, punctuation and arrows; then kana, kanji and hangul. */
const NARROW = ' -~\u00a0-\u00ac\u00ae-\u02ff\u0391-\u03a1\u03a3-\u0482\u2010-\u2027\u2030-\u205e\u2190-\u22ff';
const WIDE = '\u3000-\u3029\u3041-\u3096\u30a0-\u30ff\u4e00-\u9fff\uac00-\ud7a3\uff01-\uff60';
const NOT_SIMPLE = new RegExp(`[^${NARROW}${WIDE}]`);
const FIRST_WIDE = 0x3000;

/** Whether each character is visible, and stands for itself. */
export function isSimpleText(text: string): boolean {
  return !NOT_SIMPLE.test(text);
}

/** In terminal columns, which is also how Claude Code measures its listing (budget-width). */
export function widthOf(text: string): number {
  if (PRINTABLE_ASCII.test(text)) return text.length;
  if (!isSimpleText(text)) {
    // Loading the library takes tens of milliseconds, and its segmenter takes quadratic time, so it gets pieces.
    const measure = (require('string-width') as { default: typeof stringWidth }).default;
    return (text.match(/.{1,2000}(?= |$)|.{1,2000}/gsu) ?? []).reduce((sum, piece) => sum + measure(piece), 0);
  }
  let width = text.length;
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) >= FIRST_WIDE) width++;
  return width;
}
