import type { Scope, Source } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { booleanAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { child } from '../../../workspace/paths';
import { mergedSettings } from '../../shared/layers';
import { isFeatureOn } from '../config/feature-flags';
import { configFiles, configLayers, configValue } from '../config/layers';
import { codexHome } from '../locations';
import { isUnparsable } from '../strict-json';
import { type Plugin, pluginAt } from './plugin';

/** A plugin that the configuration names. The source is where it does so. */
export interface PluginRecord extends Source {
  /** `NAME@MARKETPLACE` */
  readonly id: string;
  readonly scope: Scope;
  /** Absent if it is not installed. */
  readonly plugin?: Plugin;
  /** Why it does not load. */
  readonly inactive?: string;
}

/** The plugins that load, ordered by id (plugin-skills). */
export const enabledPlugins = memoize((session: Session): readonly (Plugin & { readonly id: string })[] =>
  pluginRecords(session).flatMap(({ id, plugin, inactive }) => (plugin && !inactive ? [{ ...plugin, id }] : [])),
);

/** Those that do not load too. */
export const pluginRecords = memoize((session: Session): readonly PluginRecord[] => {
  const layers = configLayers(session);
  const isFeatureOff = isFeatureOn(session, 'plugins') === false;
  const settings = new Map([...mergedSettings(configFiles(session), 'plugins'), ...mergedSettings(layers, 'plugins')]);
  return [...settings]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([id, { key, layer }]) => {
      const root = installedCopy(session, id);
      const plugin = root === undefined ? undefined : pluginAt(session, root);
      const inactive =
        layer.inactive ??
        (isFeatureOff ? 'the plugins feature is off' : undefined) ??
        (booleanAt(configValue(session, 'plugins', id, 'enabled')) === false
          ? 'switched off by enabled = false'
          : undefined) ??
        (id.includes('@') ? failureOf(plugin) : 'its key lacks @MARKETPLACE');
      return { id, scope: layer.scope, path: layer.path, offset: key.start, plugin, inactive };
    });
});

function failureOf(plugin: Plugin | undefined): string | undefined {
  if (!plugin) return 'it is not installed';
  // (plugin-manifest)
  if (!plugin.manifest) return 'it has no manifest';
  const { document, node } = plugin.manifest;
  return isUnparsable(document) || node.kind !== 'map' ? 'its manifest is not valid JSON' : undefined;
}

/** The version `local` wins, else the highest (plugin-versions). */
function installedCopy(session: Session, id: string): string | undefined {
  const home = codexHome(session);
  const [, name, marketplace] = /^([\w-][\w.-]*)@([\w-]+)$/.exec(id) ?? [];
  if (home === undefined || name === undefined) return undefined;
  const folder = child(home, `plugins/cache/${marketplace}/${name}`);
  const versions = session.workspace.list(folder).flatMap((entry) => (entry.kind === 'folder' ? [entry.name] : []));
  const version = versions.includes('local') ? 'local' : versions.sort(compareVersions).at(-1);
  return version && child(folder, version);
}

const SEMVER = /^(\d+\.\d+\.\d+)(?:-([\w.-]+))?(?:\+[\w.-]+)?$/;

/** By semantic version if both are one, else as text. */
function compareVersions(a: string, b: string): number {
  const [left, right] = [SEMVER.exec(a), SEMVER.exec(b)];
  if (!left || !right) return a < b ? -1 : 1;
  const compare = (x = '', y = ''): number => x.localeCompare(y, 'en', { numeric: true });
  return (
    compare(left[1], right[1]) || Number(!left[2]) - Number(!right[2]) || compare(left[2], right[2]) || compare(a, b)
  );
}
