import type { Scope } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { booleanAt, type Document, type Node, nodeAt, stringAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { jsonDocument } from '../../shared/documents';
import { handlersIn, type WrittenHandler } from '../../shared/hooks/handlers';
import { type LoadedHook, matcherFailure } from '../../shared/hooks/loaded';
import { eventsIn } from '../../shared/hooks/shapes';
import { everySetting, strongestSetting } from '../../shared/layers';
import { claudeFrontmatter } from '../frontmatter';
import { discoverSkills } from '../listing/discover';
import { pluginRecords } from '../plugins/load';
import { isPluginOnly, managedLayers, settingsFiles, settingsLayers } from '../settings/layers';
import { loadSubagents } from '../subagents/load';
import { CLAUDE_EVENTS } from './events';
import { CLAUDE_MATCHERS } from './matcher';
import { isDroppedPluginFile } from './plugin-file';
import { isMalformedGroup, isMalformedHandler } from './voiding';

export interface ClaudeHook extends LoadedHook {
  /** Equal handlers run once, unless different plugins hold them (hook-duplicates). */
  readonly plugin?: string;
}

interface HookSource {
  readonly path: string;
  readonly scope: Scope;
  readonly document: Document;
  readonly events: Node | undefined;
  readonly plugin?: string;
  /** Managed settings enable its plugin. */
  readonly isMandated?: boolean;
  readonly inactive?: string;
}

/** The handlers of settings and plugins, which hold for the whole session. */
export const sessionHooks = memoize((session: Session): readonly ClaudeHook[] => {
  const settings = settingsFiles(session).flatMap(fileSources);
  return hooksOf(session, [...settings, ...pluginSources(session)]);
});

/** The handlers in frontmatter, which wait for their skill or subagent. */
export function frontmatterHooks(session: Session): ClaudeHook[] {
  const subagents = loadSubagents(session).filter(({ scope, inactive }) => scope !== 'plugin' && !inactive);
  const owners = [...discoverSkills(session), ...subagents.map((each) => ({ ...each, kind: 'subagent' }))].map(
    ({ path, scope, kind, name }) => ({
      path,
      scope,
      inactive: `only once the ${kind} ${name} is used`,
    }),
  );
  const mayHaveHooks = owners.filter(({ path }) => session.workspace.text(path)?.includes('hooks'));
  const sources = mayHaveHooks.map((owner) => {
    const { document } = claudeFrontmatter(session.workspace, owner.path);
    return { ...owner, document, events: nodeAt(document.root, 'hooks') };
  });
  return hooksOf(session, sources);
}

function fileSources(file: Omit<HookSource, 'events'>): HookSource[] {
  const { root } = file.document;
  const inside = { ...file, events: nodeAt(root, 'hooks') };
  const strays = eventsIn(CLAUDE_EVENTS, root);
  if (root?.kind !== 'map' || strays.length === 0) return [inside];
  return [
    inside,
    { ...file, events: { ...root, entries: strays }, inactive: file.inactive ?? 'it stands outside "hooks"' },
  ];
}

function pluginSources(session: Session): HookSource[] {
  return pluginRecords(session).flatMap(({ id, scope, plugin, inactive: reason }) => {
    const owner = {
      scope: 'plugin' as const,
      plugin: id,
      isMandated: scope === 'managed',
      inactive: reason && `its plugin does not load: ${reason}`,
    };
    const files = (plugin?.hooks.paths ?? []).flatMap((path) => {
      const document = jsonDocument(session.workspace, path);
      const inactive =
        owner.inactive ?? (isDroppedPluginFile(document) ? 'a mistake in the file drops all its hooks' : undefined);
      return fileSources({ ...owner, path, document, inactive });
    });
    return [
      ...files,
      ...(plugin?.hooks.inline ?? []).map(({ path, document, node }) => ({ ...owner, path, document, events: node })),
    ];
  });
}

function hooksOf(session: Session, sources: readonly HookSource[]): ClaudeHook[] {
  return sources.flatMap(({ path, scope, document, events, plugin, isMandated, inactive }) =>
    handlersIn(events).map((written) => ({
      ...written,
      path,
      scope,
      plugin,
      inactive: inactive ?? banOf(session, isMandated ? 'managed' : scope) ?? faultOf(document, written),
    })),
  );
}

/** Only managed settings can switch managed hooks off (hook-disable-all, hook-managed-only, hook-plugin-only). */
function banOf(session: Session, scope: Scope): string | undefined {
  const layers = settingsLayers(session);
  const managed = managedLayers(session);
  const switches = everySetting(scope === 'managed' ? managed : layers, 'disableAllHooks');
  // The shared project file cannot switch them back on (hook-disable-all-overridden).
  const strongest = switches.findLast(({ value, layer }) => booleanAt(value) === true || layer.scope !== 'project');
  if (booleanAt(strongest?.value)) return 'disableAllHooks is set';
  if (scope === 'managed') return undefined;
  if (booleanAt(strongestSetting(managed, 'allowManagedHooksOnly')?.value)) return 'only managed hooks are allowed';
  return scope !== 'plugin' && isPluginOnly(session, 'hooks')
    ? "only plugins' and managed hooks are allowed"
    : undefined;
}

function faultOf(document: Document, written: WrittenHandler): string | undefined {
  const { event: name, group, handler } = written;
  const event = CLAUDE_EVENTS.events.get(name);
  if (!event) return 'there is no such event';
  if (isMalformedGroup(group) || isMalformedHandler(document, handler)) return 'it is malformed';
  const type = stringAt(handler, 'type') ?? '';
  if (event.skips?.includes(type)) return `${name} does not run ${type} handlers`;
  if (stringAt(handler, 'if') && event.matcher?.kind !== 'tool') return `its "if" never holds on ${name}`;
  return matcherFailure(CLAUDE_MATCHERS, event, written);
}
