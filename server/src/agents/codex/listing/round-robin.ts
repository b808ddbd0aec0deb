// How Codex shares its budget out among the lines of a listing.

/** A description's size. */
export interface Measured {
  /** In code points. */
  readonly length: number;
  readonly bytes: number;
  /** Absent if each code point is one byte. */
  readonly text?: string;
  /** The bytes of its first N code points, worked out when a cut first needs them. */
  prefixBytes?: number[];
}

export const NO_DESCRIPTION: Measured = { length: 0, bytes: 0 };

/** In `kept`, a line that is left out. */
export const DROPPED = -1;

export function measure(text: string): Measured {
  const bytes = Buffer.byteLength(text);
  if (bytes === text.length) return { length: bytes, bytes };
  return { length: text.length - (text.match(/[\ud800-\udbff]/g)?.length ?? 0), bytes, text };
}

export function tokensOf(bytes: number): number {
  return Math.ceil(bytes / 4);
}

/** Of a line with `kept` code points of its description, which bring a space with them. */
export function lineCost(bareBytes: number, description: Measured, kept: number): number {
  if (kept === 0) return tokensOf(bareBytes);
  if (kept === description.length) return tokensOf(bareBytes + 1 + description.bytes);
  if (description.text === undefined) return tokensOf(bareBytes + 1 + kept);
  let sum = 0;
  description.prefixBytes ??= Array.from(description.text, (character) => (sum += Buffer.byteLength(character)));
  return tokensOf(bareBytes + 1 + (description.prefixBytes[kept - 1] ?? 0));
}

/** How many code points of its description each line keeps. `bareBytes` include the newline. */
export function shareOut(bareBytes: readonly number[], descriptions: readonly Measured[], limit: number): number[] {
  const costAt = (index: number, kept: number): number =>
    lineCost(bareBytes[index] ?? 0, descriptions[index] ?? NO_DESCRIPTION, kept);
  const costAfter = (rounds: number): number =>
    descriptions.reduce((sum, { length }, index) => sum + costAt(index, Math.min(rounds, length)), 0);

  let left = limit;
  if (bareBytes.reduce((sum, bytes) => sum + tokensOf(bytes), 0) > limit) {
    // Each bare line that still fits is kept (budget-omission).
    return bareBytes.map((bytes) => {
      if (tokensOf(bytes) > left) return DROPPED;
      left -= tokensOf(bytes);
      return 0;
    });
  }

  // Codex deals one code point to each line in turn (budget-round-robin). The rounds in which all gain are skipped.
  let rounds = 0;
  let tooMany = descriptions.reduce((longest, { length }) => Math.max(longest, length), 0) + 1;
  while (tooMany - rounds > 1) {
    const middle = (rounds + tooMany) >> 1;
    if (costAfter(middle) <= limit) rounds = middle;
    else tooMany = middle;
  }
  const kept = descriptions.map(({ length }) => Math.min(rounds, length));
  left -= costAfter(rounds);
  // The next round spends all but a token at most, so only a few more can follow, filling up last tokens.
  for (let hasGained = true; hasGained;) {
    hasGained = false;
    kept.forEach((count, index) => {
      if (count === descriptions[index]?.length) return;
      const price = costAt(index, count + 1) - costAt(index, count);
      if (price > left) return;
      left -= price;
      kept[index] = count + 1;
      hasGained = true;
    });
  }
  return kept;
}
