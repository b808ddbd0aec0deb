// What marketplaces say about plugins that lie beside them.
import { groupBy } from '../../../model/groups';
import type { Session } from '../../../model/session';
import { itemsOf, type Node, nodeAt, stringAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { child, isWithin, resolvePath } from '../../../workspace/paths';
import { jsonDocument } from '../../shared/documents';
import type { Declaration } from '../../shared/plugins';

export const MANIFEST = '.claude-plugin/plugin.json';
export const MARKETPLACE = '.claude-plugin/marketplace.json';

/** What follows the `@` in the id of a plugin that has no marketplace. */
export const PSEUDO_MARKETPLACES: readonly string[] = ['inline', 'builtin', 'skills-dir'];

export interface Listing extends Declaration {
  readonly name: string;
  /** The plugin's folder, unless its source is remote or invalid. */
  readonly root?: string;
}

/** The entries of a marketplace.json; `folder` is the one that its sources start from. */
export function listingsIn(session: Session, path: string, folder: string): Listing[] {
  const document = jsonDocument(session.workspace, path);
  return itemsOf(nodeAt(document.root, 'plugins')).map((node) => ({
    path,
    document,
    node,
    name: stringAt(node, 'name') ?? '',
    root: sourceFolder(folder, document.root, stringAt(node, 'source')),
  }));
}

/** A bare name resolves only below `metadata.pluginRoot` (marketplace-plugin-root). */
export function sourceFolder(folder: string, marketplace: Node | undefined, source?: string): string | undefined {
  if (source === undefined || source.split('/').includes('..')) return undefined;
  const isRelative = source === '.' || source.startsWith('./');
  const base = isRelative ? '.' : /^[\w-][\w.-]*$/.test(source) && stringAt(marketplace, 'metadata', 'pluginRoot');
  const root = base ? resolvePath(folder, base, source) : undefined;
  return root !== undefined && isWithin(folder, root) ? root : undefined;
}

/** The entries of the marketplace in a folder, by the plugin folder that they name. */
export const listingsByRoot = memoize((session: Session, folder): ReadonlyMap<string | undefined, readonly Listing[]> =>
  groupBy(listingsIn(session, child(folder, MARKETPLACE), folder), ({ root }) => root),
);
