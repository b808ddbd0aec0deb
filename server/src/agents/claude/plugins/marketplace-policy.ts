// Managed settings also turn off the plugins of a marketplace that was added before them.
import type { Session } from '../../../model/session';
import { itemsOf, type Node, stringAt } from '../../../syntax/tree';
import { strongestSetting } from '../../shared/layers';
import { managedLayers } from '../settings/layers';

/** (marketplace-not-allowed, marketplace-blocked) */
export function isForbiddenSource(session: Session, source: Node | undefined): boolean {
  const listed = (key: string): Node | undefined => strongestSetting(managedLayers(session), key)?.value;
  const allowed = listed('strictKnownMarketplaces') ?? listed('allowedMarketplaces');
  const isSame = (entry: Node): boolean => placeOf(entry) === placeOf(source);
  // A pattern is not tried, and so is taken to allow it.
  const mayAllow = (entry: Node): boolean => isSame(entry) || /Pattern\b|\*/.test(placeOf(entry));
  return (
    itemsOf(listed('blockedMarketplaces')).some(isSame) || (allowed?.kind === 'list' && !allowed.items.some(mayAllow))
  );
}

function placeOf(source: Node | undefined): string {
  const place = stringAt(source, 'repo') ?? stringAt(source, 'url') ?? stringAt(source, 'path');
  return `${stringAt(source, 'source')} ${place}`;
}
