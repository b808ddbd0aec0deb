import { distance } from 'fastest-levenshtein';

/** The known word that `word` is most likely a slip for. Case, width, `-` and `_` count for nothing. */
export function nearMiss(word: string, known: Iterable<string>): string | undefined {
  const typed = simplify(word.normalize('NFKC'));
  const allowed = typed.length >= 9 ? 2 : typed.length >= 5 ? 1 : 0;
  let best: { candidate: string; slips: number } | undefined;
  for (const candidate of known) {
    if (candidate.length < typed.length - allowed) continue;
    const target = simplify(candidate);
    if (candidate === word || Math.abs(target.length - typed.length) > allowed) continue;
    const slips = isSwap(typed, target) ? Math.min(1, allowed) : distance(typed, target);
    if (slips <= allowed && slips < (best?.slips ?? Infinity)) best = { candidate, slips };
  }
  return best?.candidate;
}

function simplify(word: string): string {
  return word.toLowerCase().replace(/[-_ ]/g, '');
}

/** Two neighbouring letters changed places, which edit distance counts as two slips. */
function isSwap(typed: string, target: string): boolean {
  let at = 0;
  while (at < typed.length && typed[at] === target[at]) at++;
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return typed.length >= 4 && typed !== target && swapped === target;
}
