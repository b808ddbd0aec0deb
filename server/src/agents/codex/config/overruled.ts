import type { Session } from '../../../model/session';
import { quote, series } from '../../../model/wording';
import { booleanAt, type Node, stringsAt } from '../../../syntax/tree';
import { pinnedFeature } from './feature-flags';
import { requirement } from './layers';
import { limitOf } from './schema';

/** Why requirements.toml does not let a configured value stand. */
export function whyOverruled(
  session: Session,
  [key = '', feature]: readonly string[],
  value: Node,
): string | undefined {
  if (key === 'features' && feature !== undefined) {
    const pinned = pinnedFeature(session, feature);
    const isOverruled = pinned !== undefined && booleanAt(value) === !pinned;
    return isOverruled ? `requirements.toml keeps this feature ${pinned ? 'on' : 'off'}` : undefined;
  }
  const limit = limitOf(key);
  const list = limit && requirement(session, limit);
  if (!list || value.kind !== 'string') return undefined;
  const allowed = new Set(stringsAt(list).map((each) => presentForm(each.value)));
  if (key === 'web_search') allowed.add('disabled');
  if (allowed.has(presentForm(value.value))) return undefined;
  return allowed.size > 0
    ? `requirements.toml allows only ${series([...allowed].map(quote), 'or')}`
    : 'requirements.toml forbids it';
}

const OLD_FORMS = new Map([
  ['on-failure', 'on-request'],
  ['guardian_subagent', 'auto_review'],
]);

function presentForm(value: string): string {
  return OLD_FORMS.get(value) ?? value;
}
