// The consequences that any agent has for a part that it passes over.
import type { Consequence } from './schema';

export const IGNORES_KEY: Consequence = {
  severity: 'warning',
  effect: ({ agent }) => `${agent.title} ignores this key`,
};

export const IGNORES_VALUE: Consequence = {
  severity: 'warning',
  effect: ({ agent }) => `${agent.title} ignores this value`,
};

/** For an unknown key where people keep keys of their own. */
export const OWN_KEY: Consequence = { ...IGNORES_KEY, severity: 'hint' };
