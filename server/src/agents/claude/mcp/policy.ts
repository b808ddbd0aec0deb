// What settings say about a server.
import { isMachineScope } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { booleanAt, itemsOf, type Node, nodeAt, stringAt, stringsAt } from '../../../syntax/tree';
import { everySetting, strongestSetting } from '../../shared/layers';
import { launchWords } from '../../shared/mcp-launch';
import { matchesWildcard } from '../permissions/command-pattern';
import { managedLayers, settingsLayers } from '../settings/layers';
import { isTrusted, projectState } from '../state';

/** Why a server of a project's .mcp.json does not start. Only print mode starts it unasked. */
export function missingApproval(session: Session, name: string): string | undefined {
  const layers = settingsLayers(session);
  const state = projectState(session);
  if (
    [state, ...layers.map(({ document }) => document.root)].some((node) => lists(node, 'disabledMcpjsonServers', name))
  )
    return 'listed in disabledMcpjsonServers';
  // An untrusted project cannot approve its own servers.
  const approvers = layers.filter(({ scope }) => isMachineScope(scope) || isTrusted(session));
  const approvesAll = strongestSetting(approvers, 'enableAllProjectMcpServers')?.value;
  const isApproved =
    session.assumeTrusted ||
    (booleanAt(approvesAll) ?? booleanAt(state, 'enableAllProjectMcpServers')) ||
    [state, ...approvers.map(({ document }) => document.root)].some((node) =>
      lists(node, 'enabledMcpjsonServers', name),
    );
  return isApproved ? undefined : 'waiting for your approval';
}

/** Why a server of any scope does not start (mcp-denied, mcp-allowed). */
export function blockOf(session: Session, name: string, server: Node): string | undefined {
  const layers = settingsLayers(session);
  const denied = everySetting(layers, 'deniedMcpServers').flatMap(({ value }) => itemsOf(value));
  if (denied.some((rule) => matches(rule, name, server))) return 'blocked by deniedMcpServers';
  const managed = managedLayers(session);
  const isManagedOnly = booleanAt(strongestSetting(managed, 'allowManagedMcpServersOnly')?.value);
  const allowLists = everySetting(isManagedOnly ? managed : layers, 'allowedMcpServers');
  const allowed = allowLists.flatMap(({ value }) => itemsOf(value));
  // Once a rule names a command or URL, a name alone no longer admits a server of that transport.
  const exact = allowed.filter((rule) => nodeAt(rule, nodeAt(server, 'url') ? 'serverUrl' : 'serverCommand'));
  if (allowLists.length > 0 && !(exact.length > 0 ? exact : allowed).some((rule) => matches(rule, name, server)))
    return 'not in allowedMcpServers';
  return lists(projectState(session), 'disabledMcpServers', name) ? 'switched off in /mcp' : undefined;
}

export function commandLineOf(server: Node): string[] {
  return launchWords(server).map(({ value }) => value);
}

function lists(node: Node | undefined, key: string, name: string): boolean {
  return stringsAt(node, key).some(({ value }) => value === name);
}

function matches(rule: Node, name: string, server: Node): boolean {
  const [pattern, url] = [stringAt(rule, 'serverUrl'), stringAt(server, 'url')];
  if (pattern !== undefined) return url !== undefined && matchesWildcard(pattern, url);
  const command = stringsAt(rule, 'serverCommand').map(({ value }) => value);
  if (command.length > 0) return command.join('\0') === commandLineOf(server).join('\0');
  return stringAt(rule, 'serverName') === name;
}
