export const DEFAULT_MODEL = 'claude-opus-5-6';

export const MODELS_TO_PICK: readonly string[] = [
  DEFAULT_MODEL,
  'claude-sonnet-5-6',
  'claude-haiku-5-5',
  'claude-fable-5-2',
  'claude-opus-4-8',
  'claude-opus-4-6',
  'claude-opus-4-6[1m]',
  'claude-sonnet-4-6',
  'claude-sonnet-4-6[1m]',
  'claude-haiku-4-5',
];

/** Each alias stands for a current model, unless its variable names another. */
export const ALIAS_VARIABLES: ReadonlyMap<string, string> = new Map([
  ['opus', 'ANTHROPIC_DEFAULT_OPUS_MODEL'],
  ['sonnet', 'ANTHROPIC_DEFAULT_SONNET_MODEL'],
  ['opusplan', 'ANTHROPIC_DEFAULT_SONNET_MODEL'],
  ['haiku', 'ANTHROPIC_DEFAULT_HAIKU_MODEL'],
]);

export const STANDARD_WINDOW = 200_000;
export const LARGE_WINDOW = 1_000_000;

export interface ModelFamily {
  /** Found anywhere in the id, since cloud providers wrap it. */
  readonly pattern: RegExp;
  readonly window: number;
  readonly charactersPerToken: number;
}

/** The first that matches. Opus 4 and 4.1 are retired, and answered by the current model. */
export const MODEL_FAMILIES: readonly ModelFamily[] = [
  { pattern: /claude-(?:3-|sonnet-4|haiku-4|opus-4-[56])/, window: STANDARD_WINDOW, charactersPerToken: 4 },
  {
    pattern: /claude-(?:opus|sonnet|haiku|fable)-[45]|^(?:opus|sonnet|haiku|fable|opusplan|best|default)(?:\[1m\])?$/,
    window: LARGE_WINDOW,
    charactersPerToken: 3,
  },
];

export const UNKNOWN_MODEL = { window: LARGE_WINDOW, charactersPerToken: 3 };
