/** What a permission rule does to the calls that it matches. */
export type Effect = 'allow' | 'ask' | 'deny';

/** Strongest first. In both agents the strongest match wins, whatever the order or length (rules-strictest-wins). */
export const EFFECTS: readonly Effect[] = ['deny', 'ask', 'allow'];

export function isStronger(effect: Effect, other: Effect): boolean {
  return EFFECTS.indexOf(effect) < EFFECTS.indexOf(other);
}

export function strongestEffect(rules: readonly { readonly effect: Effect }[]): Effect | undefined {
  return EFFECTS.find((effect) => rules.some((rule) => rule.effect === effect));
}
