// What marketplaces say about plugins that lie beside them.
import { groupBy } from '../../../model/groups';
import type { Session } from '../../../model/session';
import { itemsOf, type Node, nodeAt, stringAt, type StringNode } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { child, resolvePath } from '../../../workspace/paths';
import { jsonDocument } from '../../shared/documents';
import type { Declaration } from '../../shared/plugins';
import { isUsablePath } from './plugin';

export const OWN_MARKETPLACE = '.agents/plugins/marketplace.json';
const CLAUDE_MARKETPLACE = '.claude-plugin/marketplace.json';

/** The marketplace of a folder that Codex judges: Claude Code's only if the user asked for Codex. */
export function marketplaceIn({ workspace, namedAgent }: Session, folder: string): string | undefined {
  if (namedAgent !== 'codex' && !workspace.mayHold(folder, '.agents')) return undefined;
  const names = namedAgent === 'codex' ? [OWN_MARKETPLACE, CLAUDE_MARKETPLACE] : [OWN_MARKETPLACE];
  return names.map((name) => child(folder, name)).find((path) => workspace.isFile(path));
}

export function isPluginName(name: string): boolean {
  return /^[\w-]+(?:\.[\w-]+)*$/.test(name);
}

/** The path of an entry with a local source. */
export function localSourceOf(entry: Node): StringNode | undefined {
  const isObject = stringAt(entry, 'source', 'source') === 'local';
  const node = isObject ? nodeAt(entry, 'source', 'path') : nodeAt(entry, 'source');
  return node?.kind === 'string' ? node : undefined;
}

/** Sources start at the repository root, not at the file (marketplace-path-from-file). */
export function sourceFolder(folder: string, source: string): string | undefined {
  return source === '.' || source === './' || isUsablePath(source) ? resolvePath(folder, source) : undefined;
}

/** The entries of the marketplace in a folder, by the plugin folder that they name. */
export const listingsByRoot = memoize(
  (session: Session, folder): ReadonlyMap<string | undefined, readonly Declaration[]> => {
    const path = marketplaceIn(session, folder);
    if (path === undefined) return new Map();
    const document = jsonDocument(session.workspace, path);
    const listings = itemsOf(nodeAt(document.root, 'plugins')).map((node) => ({ path, document, node }));
    return groupBy(listings, ({ node }) => sourceFolder(folder, localSourceOf(node)?.value ?? ''));
  },
);
