// Both agents want `hooks` > event > list of groups > `hooks` > list of handlers. These are the usual ways to miss that.
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { nearMiss } from '../../../model/spelling';
import { didYouMean, quote } from '../../../model/wording';
import { spanOfPlace } from '../../../schema/faults';
import { anything, either } from '../../../schema/forms';
import type { Consequence, MapSchema, Place, Schema, UnionSchema } from '../../../schema/schema';
import { renameKey } from '../../../syntax/edits';
import { type Document, entriesOf, type Entry, entryOf, type MapNode, type Node } from '../../../syntax/tree';
import { fixOf } from '../fixes';
import { costing, type Mistake } from '../mistakes';
import type { EventTable } from './events';
import { moveInto, nestUnderHooks, unwrap } from './nesting';

/** The key that gives each type of handler away. */
const TYPES_BY_KEY = { command: 'command', url: 'http', server: 'mcp_tool', prompt: 'prompt' };

export function likelyType(handler: Node): string | undefined {
  return Object.entries(TYPES_BY_KEY).find(([key]) => entryOf(handler, key))?.[1];
}

export function isBareHandler(node: Node): boolean {
  return !entryOf(node, 'hooks') && likelyType(node) !== undefined;
}

/** A group, unless it is a handler that stands in for one. Without `consequence`, that costs what any invalid entry does. */
export function groupOrBareHandler(group: MapSchema, consequence?: Consequence): UnionSchema {
  const bareHandler = anything(undefined, {
    check: (node, file, place) => {
      if (node.kind !== 'map') return [];
      const moved = node.entries.filter(({ key }) => key.value !== 'matcher');
      const mistake: Mistake = {
        rule: 'hook-outside-group',
        span: entryOf(node, 'command')?.key ?? spanOfPlace(place, file.document),
        reason: 'a handler must stand in a "hooks" list, not directly under its event.',
        fixes: fixOf('Put the handler in a "hooks" list', nestUnderHooks(file.document, node, moved, 'list')),
      };
      return [costing(consequence ?? place.policy.onInvalid, mistake, file, place)];
    },
  });
  return either([group], group.description, {
    example: group.example,
    choose: (node) => (isBareHandler(node) ? bareHandler : undefined),
  });
}

/** A key of the event map that is no event. */
export function unknownEvent(table: EventTable, file: ParsedFile, place: Place): Mistake {
  const { document, agent } = file;
  const [key, map] = [place.key, place.parent?.node];
  const name = key?.value ?? '';
  const span = key ?? place.node;
  if (name === 'hooks' && map?.kind === 'map' && eventsIn(table, place.node).length > 0) {
    const fixes = fixOf('Remove the second "hooks"', unwrap(document, map));
    return { rule: 'hook-outside-wrapper', span, reason: 'the events are wrapped in "hooks" twice.', fixes };
  }
  const meant = nearMiss(name, table.events.keys());
  const canRename = key && meant !== undefined && !entryOf(map, meant) && document.format !== 'toml';
  return {
    rule: 'hook-unknown-event',
    span,
    reason: `version ${agent.version} has no event ${quote(name)}.${didYouMean(meant)}`,
    fixes: canRename ? fixOf(`Rename to ${quote(meant)}`, renameKey(document, key, meant)) : [],
  };
}

/** The entries of a map that are named after events. */
export function eventsIn(table: EventTable, node: Node | undefined): Entry[] {
  return entriesOf(node).filter(({ key }) => table.events.has(key.value));
}

/** One mistake for all the events that stand beside "hooks" rather than in it. It is shown on `shown`. */
export function outsideWrapper(document: Document, root: MapNode, strays: readonly Entry[], shown: Entry): Mistake {
  const wrapper = entryOf(root, 'hooks')?.value;
  const canJoin = wrapper?.kind === 'map' && strays.length === 1 && !entryOf(wrapper, shown.key.value);
  const joined = canJoin ? moveInto(document, root, shown, wrapper) : undefined;
  const edits = wrapper ? (joined ?? []) : [nestUnderHooks(document, root, strays, 'map')];
  return {
    rule: 'hook-outside-wrapper',
    span: shown.key,
    reason: `${quote(shown.key.value)} must stand inside a "hooks" object.`,
    fixes: fixOf(`Move the ${strays.length === 1 ? 'event' : 'events'} into "hooks"`, ...edits),
  };
}

/** `root`, except that the keys which `straysOf` names are left to `check`, and do not also count as unknown. */
export function withStrays(
  root: MapSchema,
  straysOf: (node: Node) => readonly Entry[],
  check: (node: MapNode, file: ParsedFile, place: Place) => readonly Problem[],
): UnionSchema {
  const choose = (node: Node): Schema | undefined => {
    const strays = straysOf(node).map(({ key }) => [key.value, anything()] as const);
    return strays.length > 0 ? { ...root, fields: { ...Object.fromEntries(strays), ...root.fields } } : undefined;
  };
  return either([root], root.description, {
    choose,
    onInvalid: root.onInvalid,
    check: (node, file, place) => (node.kind === 'map' ? check(node, file, place) : []),
  });
}
