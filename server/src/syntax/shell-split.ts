const PART = /([ \t\n]+)|'([^']*)'|"((?:[^"\\]|\\[^])*)"|\\([^])|([^ \t\n'"\\]+)/y;

/** Splits like the shlex library: quotes and comments count, operators do not. Undefined if a quote is left open. */
export function splitShellWords(text: string): string[] | undefined {
  const words: string[] = [];
  let word: string | undefined;
  for (let at = 0; at < text.length;) {
    if (word === undefined && text[at] === '#') {
      at = text.indexOf('\n', at) + 1 || text.length;
      continue;
    }
    PART.lastIndex = at;
    const match = PART.exec(text);
    if (!match) return undefined;
    at = PART.lastIndex;
    const [, space, single, double, escaped, plain] = match;
    if (space === undefined) {
      const unescaped = double?.replace(/\\(?:([$`"\\])|\n)/g, '$1') ?? escaped?.replace('\n', '');
      word = (word ?? '') + (single ?? unescaped ?? plain);
    } else if (word !== undefined) {
      words.push(word);
      word = undefined;
    }
  }
  return word === undefined ? words : [...words, word];
}
