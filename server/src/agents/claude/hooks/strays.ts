// Claude Code refuses a file in which it finds a hook that may be a guard and that it cannot load, wherever that stands.
import { entriesOf, type Entry, itemsOf, type Node, nodeAt } from '../../../syntax/tree';
import { CLAUDE_EVENTS, GUARD_EVENTS } from './events';

/** (hook-guard-too-deep) */
const SEARCH_DEPTH = 3;

/** Their keys are the user's own names, so they are not searched (hook-guard-name-in-env). */
const UNSEARCHED = new Set([
  'hooks',
  'env',
  'mcpServers',
  'managedMcpServers',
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
  for (const child of node.kind === 'list' ? node.items : entriesOf(node).map(({ value }) => value)) {
    const found = guardWithin(child, depth - 1);
    if (found) return found;
  }
  return undefined;
}

function isGroup(node: Node): boolean {
  return itemsOf(nodeAt(node, 'hooks')).length > 0;
}

/** A group that stands under no event could be meant for any (hook-group-without-event). */
function holdsLooseGroup(node: Node, depth = SEARCH_DEPTH): boolean {
  if (node.kind === 'list') return node.items.some((item) => holdsLooseGroup(item, depth));
  const isLoose = ({ key, value }: Entry): boolean =>
    !CLAUDE_EVENTS.events.has(key.value) && holdsLooseGroup(value, depth - 1);
  return isGroup(node) || (depth > 0 && entriesOf(node).some(isLoose));
}

/** For the value of a key in `hooks` that is no event. A list of groups there is only a misspelt event's (hook-event-wrong-case). */
export function mayHoldGuard(node: Node): boolean {
  return guardWithin(node) !== undefined || (node.kind === 'map' && holdsLooseGroup(node));
}

/** The top-level entries of a file that make Claude Code refuse it. */
export function strayGuards(root: Node | undefined): Entry[] {
  return entriesOf(root).filter((entry) => {
    const { key, value } = entry;
    if (UNSEARCHED.has(key.value)) return false;
    return (
      isGuard(entry) ||
      guardWithin(value) !== undefined ||
      (!CLAUDE_EVENTS.events.has(key.value) && holdsLooseGroup(value))
    );
  });
}

/** A guard event among the keys of a group or of one of its handlers, or just below one of the group's. */
export function guardInGroup(group: Node): Entry | undefined {
  const values = entriesOf(group).map(({ value }) => value);
  return [group, ...values, ...itemsOf(nodeAt(group, 'hooks'))].flatMap((node) => entriesOf(node).filter(isGuard))[0];
}

/** A list of hooks, or a lone group, in place of the event map. */
export function lacksEvents(node: Node): boolean {
  if (node.kind === 'list') return node.items.some(({ kind }) => kind === 'map');
  const hasEvents = entriesOf(node).some(({ key }) => CLAUDE_EVENTS.events.has(key.value));
  return itemsOf(nodeAt(node, 'hooks')).some((item) => !hasEvents || nodeAt(item, 'type') !== undefined);
}
