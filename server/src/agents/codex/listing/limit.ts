import type { Session } from '../../../model/session';
import { booleanAt, numberAt, stringAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { isFeatureOn } from '../config/feature-flags';
import { configValue } from '../config/layers';
import { DEFAULT_MODEL, MODELS, UNKNOWN_MODEL } from './models';

/** The most that `skills.max_context_tokens` can give (budget-override-capped). */
export const MAX_CONFIGURED_TOKENS = 10_000;
const WINDOW_PERCENT = 2;

export interface ListingSettings {
  readonly limit: number;
  readonly isSent: boolean;
  readonly withDescriptions: boolean;
  readonly withBundled: boolean;
}

export function effectiveModel(session: Session): string {
  return session.model || stringAt(configValue(session, 'model')) || DEFAULT_MODEL;
}

export const listingSettings = memoize((session: Session): ListingSettings => {
  const configured = numberAt(configValue(session, 'skills', 'max_context_tokens'));
  const share = Math.floor((windowOf(session) * WINDOW_PERCENT) / 100);
  return {
    limit: Math.max(1, configured === undefined ? share : Math.min(configured, MAX_CONFIGURED_TOKENS)),
    isSent: booleanAt(configValue(session, 'skills', 'include_instructions')) !== false,
    withDescriptions: isFeatureOn(session, 'omit_skill_descriptions') === false,
    withBundled: booleanAt(configValue(session, 'skills', 'bundled', 'enabled')) !== false,
  };
});

/** A model is known by the start of its name, also behind a provider's prefix (model-prefix). */
function windowOf(session: Session): number {
  const name = effectiveModel(session).replace(/^[\w-]+\//, '');
  const { window, maxWindow } = MODELS.find((model) => name.startsWith(model.name)) ?? UNKNOWN_MODEL;
  return Math.min(numberAt(configValue(session, 'model_context_window')) ?? window, maxWindow);
}
