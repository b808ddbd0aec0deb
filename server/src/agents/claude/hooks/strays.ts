// Claude Code refuses a file in which it finds a guard hook that it cannot load, wherever in the file that stands.
import { entriesOf, type Entry, itemsOf, type Node, nodeAt } from '../../../syntax/tree';
import { CLAUDE_EVENTS, GUARD_EVENTS } from './events';

const SEARCH_DEPTH = 3;

/** Their keys are the user's own names, so they are not searched (hook-guard-name-in-env). */
const UNSEARCHED = new Set([
  'hooks',
  'env',
  'mcpServers',
  'enabledPlugins',
  'pluginConfigs',
  'skillOverrides',
  'modelOverrides',
  'extraKnownMarketplaces',
]);

export function isEmpty(node: Node): boolean {
  return node.kind === 'null' || (node.kind === 'list' && node.items.length === 0);
}

function isGuard({ key, value }: Entry): boolean {
  return GUARD_EVENTS.has(key.value) && !isEmpty(value);
}

/** The first guard event in or below a node (hook-guard-under-other-key). */
export function guardWithin(node: Node, depth = SEARCH_DEPTH): Entry | undefined {
  const own = entriesOf(node).find(isGuard);
  if (own || depth === 0) return own;
  const children = node.kind === 'list' ? node.items : entriesOf(node).map(({ value }) => value);
  for (const child of children) {
    const found = guardWithin(child, depth - 1);
    if (found) return found;
  }
  return undefined;
}

/** A group that names no event could be meant for any (hook-group-without-event). */
export function isGroup(node: Node): boolean {
  return itemsOf(nodeAt(node, 'hooks')).length > 0;
}

/** The top-level entries of a file that make Claude Code refuse it, because they may hold a guard. */
export function strayGuards(root: Node | undefined): Entry[] {
  return entriesOf(root).filter((entry) => {
    const { key, value } = entry;
    if (UNSEARCHED.has(key.value)) return false;
    if (isGuard(entry) || guardWithin(value)) return true;
    return !CLAUDE_EVENTS.events.has(key.value) && [value, ...itemsOf(value)].some(isGroup);
  });
}
