// Whether a feature is on, once the layers, its old names and requirements.toml have had their say.
import type { Session } from '../../../model/session';
import { booleanAt } from '../../../syntax/tree';
import { strongestSetting, type Layer } from '../../shared/layers';
import { RENAMED_FEATURES } from './keys/feature-stages';
import { configLayers, requirement } from './layers';

/** Nothing if no file sets it. Of two names for one feature, the later in the alphabet wins (memories-both-flags). */
export function isFeatureOn(
  session: Session,
  feature: string,
  layers: readonly Layer[] = configLayers(session),
): boolean | undefined {
  const oldNames = Object.keys(RENAMED_FEATURES).filter((name) => RENAMED_FEATURES[name] === feature);
  const value = [feature, ...oldNames]
    .sort()
    .flatMap((name) => strongestSetting(layers, 'features', name) ?? [])
    .at(-1)?.value;
  return pinnedFeature(session, feature) ?? booleanAt(value) ?? booleanAt(value, 'enabled');
}

/** What requirements.toml holds a feature to (memories-required-off, memories-required-on). */
export function pinnedFeature(session: Session, feature: string): boolean | undefined {
  return (
    booleanAt(requirement(session, 'features', feature)) ??
    booleanAt(requirement(session, 'feature_requirements', feature))
  );
}
