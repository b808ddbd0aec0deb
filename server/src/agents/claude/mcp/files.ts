// The files that hold MCP servers.
import type { AgentFile, ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { count } from '../../../model/wording';
import { OWN_KEY } from '../../../schema/consequences';
import { anything, either, mapOf, record, text } from '../../../schema/forms';
import type { Consequence, Schema } from '../../../schema/schema';
import { entriesOf, nodeAt } from '../../../syntax/tree';
import { child, nameOf, parentOf } from '../../../workspace/paths';
import type { FileKind } from '../../agent';
import { asJson, jsonDocument } from '../../shared/documents';
import { misnamedWrapper, unwrappedServers } from '../../shared/mcp-wrapper';
import { neverRead } from '../../shared/misplaced';
import { isKeptForHome } from '../../shared/shipped-files';
import { locate, stateFile } from '../locations';
import { checkUnmarkedJson } from '../plugins/byte-order-mark';
import { componentOf } from '../plugins/root';
import { managedServersFile } from './load';
import { belongsToOtherAgent, isPluginFile } from './places';
import { mcpServersSchema } from './schema';

const FILE_DROPPED: Consequence = {
  severity: 'error',
  effect: ({ document }: ParsedFile) => {
    const amount = entriesOf(nodeAt(document.root, 'mcpServers')).length;
    return `Claude Code ignores this whole file${amount > 0 ? `, its ${count(amount, 'server')} included` : ''}`;
  },
};

const wrapped = record(
  {
    mcpServers: mcpServersSchema,
    $schema: text('A JSON Schema for editors. Claude Code ignores it.', { deprecated: true, alsoAccepts: () => true }),
  },
  undefined,
  {
    onUnknownKey: OWN_KEY,
    foreignKeys: { servers: { reason: 'it reads only the servers under "mcpServers"' } },
  },
);

function fileSchema(file: AgentFile): Schema {
  // Only a plugin may leave out the wrapper (mcp-no-wrapper, plugin-mcp-no-wrapper).
  const bare = isPluginFile(file) ? mcpServersSchema : unwrappedServers;
  return either([wrapped], undefined, {
    onInvalid: FILE_DROPPED,
    guarded: true,
    choose: (node) =>
      entriesOf(node).length === 0 || nodeAt(node, 'mcpServers') ? undefined : (misnamedWrapper(node) ?? bare),
  });
}

const pluginServersFile: FileKind = {
  pattern: /\.json$/,
  claims: (session, path) => componentOf(session, path)?.key === 'mcpServers',
  data: { parse: asJson, schema: fileSchema },
  check: (file) => checkUnmarkedJson(file, fileSchema(file), 'server of the plugin'),
};

const serversFile: FileKind = {
  pattern: /\.json$/,
  claims: (session, path) =>
    path === managedServersFile(session) ||
    (nameOf(path) === '.mcp.json' && !locate(session, path) && !belongsToOtherAgent(session, path)),
  data: { parse: asJson, schema: fileSchema },
};

const holder = record({ mcpServers: mcpServersSchema }, undefined, { others: anything() });
const stateSchema: Schema = {
  ...holder,
  fields: { ...holder.fields, projects: mapOf(holder, 'What Claude Code keeps for each project, by its folder.') },
  onInvalid: { severity: 'error', effect: 'Claude Code loads none of these MCP servers' },
  guarded: true,
};

const personalServers: FileKind = {
  pattern: /\/\.claude\.json$/,
  claims: (session, path) => path === stateFile(session),
  data: { parse: asJson, schema: () => stateSchema },
};

/** (mcp-inside-claude-folder) */
const misplacedServers: FileKind = {
  pattern: /\/\.?mcp\.json$/,
  claims: (session, path) => locate(session, path)?.rest === nameOf(path),
  check: (file): Problem[] => {
    const { session, path } = file;
    const problem =
      locate(session, path)?.scope === 'user'
        ? neverRead(file, 'personal servers go under "mcpServers" in ~/.claude.json')
        : neverRead(
            file,
            "a project's servers go in .mcp.json, beside the .claude folder",
            child(parentOf(parentOf(path)), '.mcp.json'),
          );
    if (nameOf(path) === '.mcp.json') return [problem];
    // A script may well pass a file of this name.
    return [
      {
        ...problem,
        severity: 'warning',
        message: problem.message.replace('never reads this file', 'reads this file only if --mcp-config names it'),
      },
    ];
  },
};

/** A copy of the personal file, as in a repository of dot files, holds more than servers (mcp-in-project-state-file). */
const serversInProjectState: FileKind = {
  pattern: /\/\.claude\.json$/,
  claims: (session, path) => {
    const { workspace, root } = session;
    if (parentOf(path) !== root || root === workspace.host.home || path === stateFile(session)) return false;
    const keys = entriesOf(jsonDocument(workspace, path).root).map(({ key }) => key.value);
    return keys.join() === 'mcpServers' && !isKeptForHome(session, child(root, '.claude'));
  },
  check: (file) => [neverRead(file, "a project's servers go in .mcp.json", child(parentOf(file.path), '.mcp.json'))],
};

export const MCP_KINDS = [pluginServersFile, serversFile, personalServers, misplacedServers, serversInProjectState];
