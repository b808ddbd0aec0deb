// What loaders ask: which hooks are malformed, and whether they take their file, plugin or subagent with them.
import { faultsOf } from '../../../schema/faults';
import type { Schema } from '../../../schema/schema';
import { type Document, entriesOf, itemsOf, type Node, nodeAt } from '../../../syntax/tree';
import { once } from '../../../workspace/memo';
import type { Workspace } from '../../../workspace/workspace';
import { jsonDocument } from '../../shared/documents';
import type { Components } from '../../shared/plugins';
import { CLAUDE_EVENTS, GUARD_EVENTS } from './events';
import { handlerSchema } from './handler-schema';
import { SKIPS_ENTRY } from './hosts';
import { holdsGuard, isDroppedPluginFile } from './plugin-file';
import { guardInGroup, guardWithin, isEmpty, lacksEvents, mayHoldGuard, strayGuards } from './strays';

export function isMalformedGroup(group: Node): boolean {
  return nodeAt(group, 'hooks')?.kind !== 'list' || (nodeAt(group, 'matcher')?.kind ?? 'string') !== 'string';
}

const skippableHandler = once((): Schema => ({ ...handlerSchema('settings'), onInvalid: SKIPS_ENTRY }));

export function isMalformedHandler(document: Document, handler: Node): boolean {
  return faultsOf(skippableHandler(), document, handler).some(({ consequence }) => consequence === SKIPS_ENTRY);
}

/**
 * Why the value of a `hooks` key voids its settings file, fails its plugin, drops its subagent or cancels its skill's
 * grants. A clause in lower case.
 */
export function hooksFailure(document: Document, hooks: Node | undefined): string | undefined {
  if (!hooks) return undefined;
  if (lacksEvents(hooks)) return 'its hooks name no event';
  const isUnsound = (group: Node): boolean =>
    isMalformedGroup(group) || itemsOf(nodeAt(group, 'hooks')).some((handler) => isMalformedHandler(document, handler));
  for (const { key, value } of entriesOf(hooks)) {
    const isEvent = CLAUDE_EVENTS.events.has(key.value);
    const isEventList = isEvent && value.kind === 'list';
    if (isEventList ? value.items.some(guardInGroup) : isEvent ? guardWithin(value) : mayHoldGuard(value))
      return MISPLACED;
    if (GUARD_EVENTS.has(key.value) && !isEmpty(value) && (!isEventList || value.items.some(isUnsound)))
      return `a ${key.value} hook is malformed`;
  }
  return undefined;
}

const MISPLACED = 'a hook that may guard tool calls is misplaced';

/** The same for a whole settings file or hooks file, where hooks may also stand outside the `hooks` key. */
export function fileHooksFailure(document: Document): string | undefined {
  return strayGuards(document.root).length > 0 ? MISPLACED : hooksFailure(document, nodeAt(document.root, 'hooks'));
}

/** Why a plugin's hooks keep all of it from loading. A hooks file that does not parse costs only itself (plugin-hooks-syntax). */
export function pluginHooksFailure(workspace: Workspace, { paths, inline }: Components): string | undefined {
  const files = paths.map((path) => jsonDocument(workspace, path)).filter(({ problem }) => !problem);
  return [...files.map(pluginFileFailure), ...inline.map(({ document, node }) => hooksFailure(document, node))].find(
    Boolean,
  );
}

function pluginFileFailure(document: Document): string | undefined {
  const { root } = document;
  // (plugin-hooks-not-a-map)
  const isMisshapen = itemsOf(root).length > 0 || (nodeAt(root, 'hooks')?.kind ?? 'map') !== 'map';
  if (holdsGuard(document) && isDroppedPluginFile(document)) return 'its hooks file has a mistake';
  return isMisshapen ? 'its hooks name no event' : fileHooksFailure(document);
}
