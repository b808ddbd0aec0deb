import type { Scope, Source } from '../../../model/loadout';
import { displayPath, isInReach, type Session } from '../../../model/session';
import { faultsOf } from '../../../schema/faults';
import { BOM } from '../../../syntax/span';
import { type Document, entriesOf, type Node, nodeAt, stringAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { ancestors, child } from '../../../workspace/paths';
import { jsonDocument } from '../../shared/documents';
import { everySetting } from '../../shared/layers';
import { declarationsOf, serverMapOf } from '../../shared/plugins';
import { managedFolder, projectKey, stateFile } from '../locations';
import { enabledPlugins } from '../plugins/load';
import type { Plugin } from '../plugins/plugin';
import { managedLayers } from '../settings/layers';
import { blockOf, commandLineOf, missingApproval } from './policy';
import { mcpServerSchema, RESERVED_NAMES, SERVER_SKIPPED, transportOf } from './schema';

export interface McpServer extends Source {
  /** A plugin's is `plugin:PLUGIN:NAME`. */
  readonly name: string;
  readonly scope: Scope;
  /** Holds secrets. */
  readonly node: Node;
  /** Why it does not start. */
  readonly inactive?: string;
}

export function managedServersFile(session: Session): string | undefined {
  const folder = managedFolder(session);
  return folder && child(folder, 'managed-mcp.json');
}

/** Every server that the session's files define, the strongest first, with those that do not start. */
export const mcpServers = memoize((session: Session): readonly McpServer[] => {
  const { workspace, cwd } = session;
  const inFile = (scope: Scope, path: string | undefined, ...keys: readonly string[]): McpServer[] => {
    if (path === undefined || !isInReach(session, path)) return [];
    const document = jsonDocument(workspace, path);
    return serversIn(scope, path, document, nodeAt(document.root, ...keys, 'mcpServers'));
  };
  const managedFile = managedServersFile(session);

  const managed = [
    ...inFile('managed', managedFile),
    ...everySetting(managedLayers(session), 'managedMcpServers').flatMap(({ layer, value }) =>
      serversIn('managed', layer.path, layer.document, value).map((server) =>
        transportOf(server.node) === 'remote' ? server : inactive(server, 'managed settings take only remote servers'),
      ),
    ),
  ];
  // The climb does not end at the git root (mcp-above-repository).
  const project = ancestors(cwd)
    .map((folder) => child(folder, '.mcp.json'))
    .filter((path) => workspace.isFile(path))
    .flatMap((path) => inFile('project', path))
    .map((server) => inactive(server, missingApproval(session, server.name)));
  const others = [
    ...inFile('local', stateFile(session), 'projects', projectKey(session)),
    ...project,
    ...inFile('user', stateFile(session)),
    ...enabledPlugins(session).flatMap((plugin) => pluginServers(session, plugin)),
  ];
  // (mcp-managed-file)
  const exclusion = managedFile && workspace.isFile(managedFile) ? 'managed-mcp.json allows no others' : undefined;
  const all = [...managed, ...others.map((server) => inactive(server, exclusion))];
  return withoutRepeats(session, all).map((server) => inactive(server, blockOf(session, server.name, server.node)));
});

/** The names that rules, hooks and subagents can refer to, whether or not those servers start now. */
export function mcpServerNames(session: Session): string[] {
  return [...new Set(mcpServers(session).map(({ name }) => name))];
}

function inactive(server: McpServer, reason: string | undefined): McpServer {
  return server.inactive === undefined && reason !== undefined ? { ...server, inactive: reason } : server;
}

function serversIn(scope: Scope, path: string, document: Document, map: Node | undefined): McpServer[] {
  return entriesOf(map).map(({ key, value: node }) => {
    const server = { name: key.value, scope, path, offset: key.start, node };
    if (document.problem) return inactive(server, 'its file is not valid JSON');
    if (scope !== 'plugin' && RESERVED_NAMES.includes(key.value)) return inactive(server, 'its name is reserved');
    const faults = faultsOf({ ...mcpServerSchema, onInvalid: SERVER_SKIPPED }, document, node);
    const isValid = transportOf(node) && !faults.some(({ consequence }) => consequence === SERVER_SKIPPED);
    return isValid ? server : inactive(server, 'its entry is not valid');
  });
}

/** Of one name in a plugin, the last wins. */
function pluginServers({ workspace }: Session, plugin: Plugin): McpServer[] {
  // (plugin-mcp-bom)
  const isMarked = (path: string): boolean =>
    plugin.mcpServers.paths.includes(path) && (workspace.text(path) ?? '').startsWith(BOM);
  return declarationsOf(workspace, plugin.mcpServers)
    .filter(({ path }) => !isMarked(path))
    .reverse()
    .flatMap((declaration) => serversIn('plugin', declaration.path, declaration.document, serverMapOf(declaration)))
    .map((server) => ({ ...server, name: `plugin:${plugin.name}:${server.name}` }));
}

/** A name goes to the strongest server that can start (mcp-scopes). A plugin also yields to a twin (plugin-mcp-twin). */
function withoutRepeats(session: Session, servers: readonly McpServer[]): McpServer[] {
  const byName = new Map<string, McpServer>();
  const byTarget = new Map<string, McpServer>();
  return servers.map((server) => {
    if (server.inactive) return server;
    const written = stringAt(server.node, 'url') ?? commandLineOf(server.node).join('\0');
    const target = written.includes('${CLAUDE_PLUGIN_') ? `${server.path}\0${written}` : written;
    const [namesake, twin] = [byName.get(server.name), byTarget.get(target)];
    if (namesake)
      return inactive(server, `overridden by the ${namesake.scope} one in ${displayPath(session, namesake.path)}`);
    if (twin && server.scope === 'plugin') return inactive(server, `the same server as ${twin.name}`);
    byName.set(server.name, server);
    if (!twin && !blockOf(session, server.name, server.node)) byTarget.set(target, server);
    return server;
  });
}
