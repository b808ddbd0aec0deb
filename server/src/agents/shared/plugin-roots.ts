// Which plugins and marketplaces lie around a folder, whether or not they are installed.
import { isInReach, type Session } from '../../model/session';
import { memoize } from '../../workspace/memo';
import { parentOf } from '../../workspace/paths';

interface Marks<Listing> {
  readonly isMarketplace: (session: Session, folder: string) => boolean;
  /** Whether the folder is a plugin even if no marketplace lists it. */
  readonly isPlugin: (session: Session, folder: string) => boolean;
  readonly listingsByRoot: (
    session: Session,
    marketplace: string,
  ) => ReadonlyMap<string | undefined, readonly Listing[]>;
}

interface PluginRoots<Listing> {
  /** The plugins at and above a folder, nearest first. */
  readonly rootsAround: (session: Session, folder: string) => readonly string[];
  readonly listingsOf: (session: Session, root: string) => Listing[];
}

interface Surroundings {
  /** Both nearest first. */
  readonly roots: readonly string[];
  readonly marketplaces: readonly string[];
}

const NOTHING: Surroundings = { roots: [], marketplaces: [] };

export function pluginRoots<Listing>({
  isMarketplace,
  isPlugin,
  listingsByRoot,
}: Marks<Listing>): PluginRoots<Listing> {
  const surroundingsOf: (session: Session, folder: string) => Surroundings = memoize((session: Session, folder) => {
    if (!isInReach(session, folder)) return NOTHING;
    const outer = parentOf(folder) === folder ? NOTHING : surroundingsOf(session, parentOf(folder));
    const marketplaces = isMarketplace(session, folder) ? [folder, ...outer.marketplaces] : outer.marketplaces;
    // A listed plugin needs no manifest (marketplace-no-manifest).
    const isRoot =
      isPlugin(session, folder) || marketplaces.some((marketplace) => listingsByRoot(session, marketplace).has(folder));
    if (!isRoot && marketplaces === outer.marketplaces) return outer;
    return { roots: isRoot ? [folder, ...outer.roots] : outer.roots, marketplaces };
  });
  return {
    rootsAround: (session, folder) => surroundingsOf(session, folder).roots,
    listingsOf: (session, root) =>
      surroundingsOf(session, root).marketplaces.flatMap(
        (marketplace) => listingsByRoot(session, marketplace).get(root) ?? [],
      ),
  };
}
