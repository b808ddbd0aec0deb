import { child } from '../../../workspace/paths';
import type { Concept } from '../../agent';
import { serverItem } from '../../shared/setup-items';
import { stateFile, userFolder } from '../locations';
import { MCP_KINDS } from './files';
import { managedServersFile, mcpServers } from './load';

export const mcpConcept: Concept = {
  kinds: MCP_KINDS,
  setup: (session) => mcpServers(session).map(serverItem),
  personalFiles: (session) => {
    const user = userFolder(session);
    const misplaced = user === undefined ? [] : [child(user, '.mcp.json'), child(user, 'mcp.json')];
    return [stateFile(session), managedServersFile(session), ...misplaced].filter((path) => path !== undefined);
  },
};
