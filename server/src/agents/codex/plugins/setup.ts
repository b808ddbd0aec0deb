import type { SetupItem } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { faultsOf } from '../../../schema/faults';
import { booleanAt, entriesOf, type Entry, nodeAt, stringAt } from '../../../syntax/tree';
import { nameOf, parentOf } from '../../../workspace/paths';
import { mergedSettings, strongestSetting } from '../../shared/layers';
import { type Declaration, declarationsOf, serverMapOf } from '../../shared/plugins';
import { keyParts, type Part, serverItem, setupItem } from '../../shared/setup-items';
import { configLayers } from '../config/layers';
import { isLaunchableName } from '../config/servers';
import { scanRoot } from '../listing/scan';
import { isUnparsable } from '../strict-json';
import { enabledPlugins, pluginRecords } from './load';
import type { Plugin } from './plugin';
import { SERVER_DROPPED, serverSchema, serversFileSchema, transportMistake } from './servers-schema';

export function pluginItems(session: Session): SetupItem[] {
  return pluginRecords(session).map(({ plugin, ...record }) => ({
    ...setupItem('plugin', { ...record, name: record.id }),
    detail: stringAt(plugin?.manifest?.node, 'version'),
    parts: plugin && partsOf(session, plugin),
  }));
}

function partsOf({ workspace }: Session, plugin: Plugin): Part[] {
  const skills = plugin.skills.paths.flatMap((root) => scanRoot(workspace, root));
  return [
    ...skills.map(({ path }): Part => ({ kind: 'skill', name: nameOf(parentOf(path)), path, offset: 0 })),
    ...declarationsOf(workspace, plugin.hooks).flatMap((file) => keyParts('hook', file, nodeAt(file.node, 'hooks'))),
    ...declarationsOf(workspace, plugin.mcpServers).flatMap((file) => keyParts('mcp-server', file, serverMapOf(file))),
  ];
}

/** A plugin's servers get no prefix, so a name goes to config.toml, or else to the first plugin (plugin-mcp-clash). */
export function serverItems(session: Session): SetupItem[] {
  const layers = configLayers(session);
  const owners = new Map([...mergedSettings(layers, 'mcp_servers').keys()].map((name) => [name, 'config.toml']));
  return enabledPlugins(session).flatMap(({ id, mcpServers }) =>
    declarationsOf(session.workspace, mcpServers).flatMap((declaration) =>
      entriesOf(serverMapOf(declaration)).map((entry) => {
        const { key, value: node } = entry;
        const name = key.value;
        const owner = owners.get(name);
        const fault = faultOf(declaration, entry);
        if (!fault && !owner) owners.set(name, id);
        const setting = strongestSetting(layers, 'plugins', id, 'mcp_servers', name, 'enabled');
        const isOn = booleanAt(setting?.value) ?? booleanAt(node, 'enabled') ?? true;
        const inactive =
          fault ??
          (owner && `overridden by the one in ${owner}`) ??
          (isOn ? undefined : 'switched off by enabled = false');
        return serverItem({ name, path: declaration.path, offset: key.start, scope: 'plugin', node, inactive });
      }),
    ),
  );
}

function faultOf({ document }: Declaration, { key, value }: Entry): string | undefined {
  if (isUnparsable(document, serversFileSchema())) return 'its file is not valid JSON';
  const isDropped = faultsOf(serverSchema(), document, value).some(({ consequence }) => consequence === SERVER_DROPPED);
  if (isDropped || value.kind !== 'map' || transportMistake(value, key)) return 'its entry is not valid';
  return isLaunchableName(key.value) ? undefined : 'its name is not valid';
}
