import type { Scope } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { faultsOf } from '../../../schema/faults';
import { booleanAt, type Document, type Node, nodeAt, stringAt } from '../../../syntax/tree';
import { nativePath } from '../../../workspace/host';
import { memoize } from '../../../workspace/memo';
import { below, child } from '../../../workspace/paths';
import { jsonDocument } from '../../shared/documents';
import { handlersIn, type WrittenHandler } from '../../shared/hooks/handlers';
import { type LoadedHook, matcherFailure } from '../../shared/hooks/loaded';
import { eventsIn } from '../../shared/hooks/shapes';
import { strongestSetting } from '../../shared/layers';
import { isFeatureOn } from '../config/feature-flags';
import { type ConfigLayer, configFiles, configLayers, requirement, requirementsLayers } from '../config/layers';
import { pluginRecords } from '../plugins/load';
import { isUnparsable } from '../strict-json';
import { CODEX_EVENTS, type CodexEvent } from './events';
import { CODEX_MATCHERS } from './matcher';
import { skipOf } from './options';
import { DROPS_FILE, hooksFileSchema } from './schema';
import { hashOf, stateKeyOf } from './trust';

interface HookSource {
  readonly path: string;
  readonly scope: Scope;
  /** What `[hooks.state]` calls it. */
  readonly name: string;
  readonly events: Node | undefined;
  readonly inactive?: string;
}

/** Every handler of the session, in Codex's order. */
export const loadHooks = memoize((session: Session): readonly LoadedHook[] => {
  const sources: HookSource[] = [
    ...[...requirementsLayers(session), ...configFiles(session)].flatMap((layer) => layerSources(session, layer)),
    ...pluginSources(session),
  ];
  return sources.flatMap((source) =>
    handlersIn(source.events).map((written) => {
      const event = CODEX_EVENTS.events.get(written.event);
      const isManaged = source.scope === 'managed';
      const inactive =
        source.inactive ??
        whyAllAreOff(session, source.scope) ??
        (event
          ? (faultOf(written, event) ?? (isManaged ? undefined : distrust(session, source, written, event)))
          : 'there is no such event');
      return { ...written, path: source.path, scope: source.scope, inactive };
    }),
  );
});

/** (hooks-feature-off, hooks-managed-only) */
export function whyAllAreOff(session: Session, scope: Scope): string | undefined {
  if (isFeatureOn(session, 'hooks') === false) return 'the hooks feature is off';
  const isManagedOnly = booleanAt(requirement(session, 'allow_managed_hooks_only'));
  return isManagedOnly && scope !== 'managed' ? 'only managed hooks are allowed' : undefined;
}

/** The hooks.json of a layer. A profile has none of its own. */
export function hooksFileOf({ role, folder }: ConfigLayer): string | undefined {
  return role === 'profile' || role === 'managed' ? undefined : child(folder, 'hooks.json');
}

function layerSources({ workspace }: Session, layer: ConfigLayer): HookSource[] {
  const { path, scope, document, inactive } = layer;
  const inline = {
    path,
    scope,
    inactive,
    name: nativePath(workspace.host, path),
    events: nodeAt(document.root, 'hooks'),
  };
  const file = hooksFileOf(layer);
  if (file === undefined || !workspace.read(file)) return [inline];
  const json = jsonDocument(workspace, file);
  return [wrapped({ path: file, scope, inactive, name: nativePath(workspace.host, file) }, json, json.root), inline];
}

function pluginSources(session: Session): HookSource[] {
  return pluginRecords(session).flatMap(({ id, plugin, inactive }) => {
    if (!plugin) return [];
    const source = (path: string, place = ''): Omit<HookSource, 'events'> => ({
      path,
      scope: 'plugin',
      name: `${id}:${place}`,
      inactive: inactive && `its plugin does not load: ${inactive}`,
    });
    const files = plugin.hooks.paths.map((path) => {
      const document = jsonDocument(session.workspace, path);
      return wrapped(source(path, below(plugin.root, path)), document, document.root);
    });
    const inline = plugin.hooks.inline.map(({ path, document, node }, index) =>
      wrapped(source(path, `plugin.json#hooks[${index}]`), document, node),
    );
    return [...files, ...inline];
  });
}

/** Hooks in a `hooks` wrapper, which one mistake drops altogether (hooks-http-type, hooks-no-wrapper). */
function wrapped(source: Omit<HookSource, 'events'>, document: Document, root: Node | undefined): HookSource {
  const isDropped =
    isUnparsable(document, hooksFileSchema()) ||
    eventsIn(CODEX_EVENTS, root).length > 0 ||
    faultsOf(hooksFileSchema(), document, root).some(({ consequence }) => consequence === DROPS_FILE);
  const inactive = source.inactive ?? (isDropped ? 'a mistake in the file drops all its hooks' : undefined);
  return { ...source, events: nodeAt(root, 'hooks') ?? root, inactive };
}

function faultOf(written: WrittenHandler, event: CodexEvent): string | undefined {
  const { group, handler } = written;
  if (group === handler) return 'it stands outside a "hooks" list';
  return skipOf(written.event, handler)?.reason ?? matcherFailure(CODEX_MATCHERS, event, written);
}

/** A project cannot trust or switch off hooks: only the personal layers count (hooks-state-in-project). */
function distrust(
  session: Session,
  source: HookSource,
  written: WrittenHandler,
  event: CodexEvent,
): string | undefined {
  const personal = configLayers(session).filter(({ scope }) => scope === 'user');
  const state = (key: string): Node | undefined =>
    strongestSetting(personal, 'hooks', 'state', stateKeyOf(source.name, written), key)?.value;
  if (booleanAt(state('enabled')) === false) return 'switched off in [hooks.state]';
  if (session.assumeTrusted) return undefined;
  // A plugin's hook also has a hash of the plugin's files, after a slash, which is not checked here.
  const trusted = stringAt(state('trusted_hash'))?.split('/')[0];
  if (trusted === undefined) return 'not trusted yet: review it with /hooks in Codex';
  const isSame = trusted === hashOf(written, event, session.workspace.host.platform === 'win32');
  return isSame ? undefined : 'changed since it was trusted: review it with /hooks in Codex';
}
