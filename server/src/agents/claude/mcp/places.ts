import type { AgentFile } from '../../../model/agent-file';
import type { Session } from '../../../model/session';
import { child, nameOf, parentOf } from '../../../workspace/paths';
import { componentOf } from '../plugins/root';

const COMPONENT_FOLDERS = ['skills', 'commands', 'agents', 'hooks'];

/** Whether the servers in this file are a plugin's. */
export function isPluginFile({ session, path }: Pick<AgentFile, 'session' | 'path'>): boolean {
  const folder = parentOf(path);
  if (nameOf(folder) === '.claude-plugin' || componentOf(session, path)?.key === 'mcpServers') return true;
  // A plugin needs no manifest, and its marketplace may be elsewhere.
  return (
    nameOf(path) === '.mcp.json' &&
    folder !== session.root &&
    COMPONENT_FOLDERS.some((name) => session.workspace.isFolder(child(folder, name)))
  );
}

/** Another program's folder or plugin is no place to start Claude Code in. */
export function belongsToOtherAgent({ workspace, root }: Session, path: string): boolean {
  const folder = parentOf(path);
  const isOtherPlugin = workspace.list(folder).some(({ name }) => /^\.(?!claude)\w+-plugin$/.test(name));
  return folder !== root && folder !== workspace.host.home && (isOtherPlugin || nameOf(folder).startsWith('.'));
}
