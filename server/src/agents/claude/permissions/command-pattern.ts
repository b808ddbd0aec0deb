/** The three forms of a Bash pattern (rule-wildcard-forms). */
export type CommandPattern =
  | { readonly form: 'exact' | 'prefix'; readonly text: string }
  /** `pieces` are the literal parts around each `*`. */
  | { readonly form: 'wildcard'; readonly text: string; readonly pieces: readonly string[] };

/** Before a final `:*`, any other `*` is literal (rule-star-with-colon-star). */
export function parseCommandPattern(pattern: string): CommandPattern {
  if (pattern.length > 2 && pattern.endsWith(':*')) return { form: 'prefix', text: pattern.slice(0, -2) };
  const text = pattern.trim();
  const pieces = text.split(/(?<!\\)\*/).map((piece) => piece.replaceAll('\\*', '*'));
  return pieces.length > 1 ? { form: 'wildcard', text, pieces } : { form: 'exact', text: pattern };
}

export function matchesCommand(pattern: CommandPattern, command: string): boolean {
  if (pattern.form === 'exact') return command === pattern.text;
  const prefix = prefixOf(pattern);
  if (prefix !== undefined) return command === prefix || command.startsWith(`${prefix} `);
  return pattern.form === 'wildcard' && matchesPieces(pattern.pieces, command);
}

/** The words of `words:*`, and of `words *`, which means the same. */
export function prefixOf(pattern: CommandPattern): string | undefined {
  if (pattern.form !== 'wildcard') return pattern.form === 'prefix' ? pattern.text : undefined;
  const [first = '', last, ...more] = pattern.pieces;
  return more.length === 0 && last === '' && first.endsWith(' ') ? first.slice(0, -1) : undefined;
}

/** For names, where `*` stands for any text. */
export function matchesWildcard(pattern: string, text: string): boolean {
  return pattern.includes('*') ? matchesPieces(pattern.split('*'), text) : pattern === text;
}

/** Takes the earliest place for each piece, so nothing backtracks. */
function matchesPieces(pieces: readonly string[], text: string): boolean {
  const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
  if (!text.startsWith(first) || !text.endsWith(last)) return false;
  let at = first.length;
  for (const piece of pieces.slice(1, -1)) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return at <= text.length - last.length;
}
