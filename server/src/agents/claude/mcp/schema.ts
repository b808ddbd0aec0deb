// One MCP server, wherever it is written. What a fault costs is for the surrounding schema to say.
import type { ParsedFile, Suggestion } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { IGNORES_KEY } from '../../../schema/consequences';
import { anything, boolean, either, list, mapOf, number, oneOf, record, text } from '../../../schema/forms';
import type { Consequence, Fields, MapSchema, Place, Schema, TextSchema } from '../../../schema/schema';
import { addEntry, renameKey, replaceValue } from '../../../syntax/edits';
import { entriesOf, entryOf, type MapNode, type Node, stringAt, type StringNode } from '../../../syntax/tree';
import { clearCredentialCheck } from '../../shared/credentials';
import { checkBareCommand, repairListedCommand, strandedPaths } from '../../shared/mcp-launch';
import { violation } from '../../shared/mistakes';
import { pluginRootOf } from '../plugins/root';
import { isPluginFile } from './places';
import { programProblems } from './program';
import { checkVariables } from './variables';

export const SERVER_SKIPPED: Consequence = { severity: 'error', effect: 'Claude Code skips this server' };

/** (mcp-reserved-name) */
export const RESERVED_NAMES = ['workspace', 'computer-use', 'claude-in-chrome', 'Claude Preview', 'Claude Browser'];
const REMOTE_TYPES = ['http', 'streamable-http', 'sse', 'ws'];

const checkCredential = clearCredentialCheck('Write ${NAME} here, and set that variable.');

function expanded(description?: string, options?: Partial<TextSchema>): TextSchema {
  return text(description, {
    suggest: suggestVariables,
    ...options,
    check: (...found) => [
      ...(options?.check?.(...found) ?? []),
      ...checkVariables(...found),
      ...checkCredential(...found),
    ],
  });
}

function suggestVariables(file: ParsedFile): Suggestion[] {
  if (!isPluginFile(file)) return [];
  return [
    { label: '${CLAUDE_PLUGIN_ROOT}', detail: "The plugin's folder" },
    { label: '${CLAUDE_PLUGIN_DATA}', detail: 'A folder that outlives updates' },
  ];
}

const type = oneOf(
  ['stdio', ...REMOTE_TYPES],
  'How Claude Code reaches the server. `stdio` starts a program; the others connect to a `url`. `streamable-http` is another name for `http`.',
  { default: 'stdio' },
);

// People document their servers in keys of their own.
const NOTES: Fields = Object.fromEntries(
  ['description', 'note', 'title', 'comment', '_comment', '$comment', '//'].map((key) => [
    key,
    anything('A note for people. Claude Code ignores it.', { deprecated: true }),
  ]),
);

const COMMON: Fields = {
  type,
  timeout: number('How long a tool call may take, in milliseconds.', { integer: true, above: 0 }),
  alwaysLoad: boolean("Sends this server's tools from the start, rather than when the model searches for them."),
  ...NOTES,
};

const STDIO: Fields = {
  command: expanded('The program to start, without its arguments. No shell is involved.', {
    requires: (value) => (value === '' ? 'the name of a program' : undefined),
    check: (node, file, place) => paddedCommand(node, file) ?? checkBareCommand(node, file, place),
    repairs: repairListedCommand,
  }),
  args: list(expanded(), 'Its arguments, one for each item. `${NAME}` and `${NAME:-default}` are expanded.'),
  env: mapOf(expanded(), 'Variables to set for it. Every value must be a string.', { secret: true }),
};

const REMOTE: Fields = {
  url: expanded('Where the server listens. `${NAME}` and `${NAME:-default}` are expanded.', { check: checkUrl }),
  headers: mapOf(expanded(), 'HTTP headers to send. `${NAME}` keeps a token out of the file.', { secret: true }),
  headersHelper: text('A shell command that prints further headers as a JSON object on each connection.'),
  oauth: record(
    {
      clientId: text('The id of a client that was registered beforehand.'),
      callbackPort: number('The local port that the browser returns to.', { integer: true, above: 0 }),
      scopes: text('The scopes to ask for, separated by spaces.'),
      authServerMetadataUrl: text("Where the authorization server's metadata is, if it cannot be discovered.", {
        requires: (value) => (value.startsWith('https://') ? undefined : 'an https:// URL'),
      }),
    },
    'Settings for signing in with OAuth.',
    { secret: true },
  ),
  tools: list(
    record({ name: text("The tool's name.") }, undefined, { required: ['name'], others: anything() }),
    'Settings for single tools, as objects with a `name`.',
    {
      deprecated: true,
    },
  ),
};

const SWITCH = {
  reason: 'a server is switched off by listing its name under "disabledMcpjsonServers" in the settings',
};
const APPROVAL = {
  reason: 'tools are allowed by rules such as "mcp__server__tool" under "permissions" in the settings',
};
const FOREIGN_KEYS = {
  disabled: SWITCH,
  enabled: SWITCH,
  autoApprove: APPROVAL,
  alwaysAllow: APPROVAL,
  cwd: { reason: 'a server always starts in the folder where Claude Code did' },
  envFile: { reason: 'it reads no env file for a server; use "env" with ${NAME}' },
  transport: { reason: 'the transport is chosen by "type"' },
};

function variant(own: Fields, other: Fields, required: string, reason: string): MapSchema {
  const misplaced = Object.fromEntries(Object.keys(other).map((key) => [key, { reason }]));
  return record({ ...COMMON, ...own }, undefined, {
    required: [required],
    foreignKeys: { ...FOREIGN_KEYS, ...misplaced },
  });
}

const stdioServer: MapSchema = {
  ...variant(STDIO, REMOTE, 'command', 'it is for remote servers, and this one is started by a command'),
  check: (server, file) => {
    const root = isPluginFile(file) ? pluginRootOf(file.session, file.path) : undefined;
    return [
      ...strandedPaths(server, file, root, 'Start the path with ${CLAUDE_PLUGIN_ROOT}.'),
      ...programProblems(server, file, root),
    ];
  },
};
const remoteServer = variant(REMOTE, STDIO, 'url', 'it is for servers that a command starts, and this one is remote');
const socketServer: MapSchema = {
  ...remoteServer,
  fields: { ...remoteServer.fields, oauth: anything('A WebSocket server has no OAuth.', { secret: true }) },
};
const URL_KEYS = ['url', 'serverUrl', 'httpUrl'];

/** While the transport is unclear, that is the only fault. */
const unclearServer = record(
  Object.fromEntries(
    Object.entries({ ...COMMON, ...STDIO, ...REMOTE }).map(([key, field]) => [
      key,
      key === 'type' ? type : either([field], field.description, { choose: () => anything() }),
    ]),
  ),
  undefined,
  { others: anything(), check: checkMissingType },
);

/** Nothing if Claude Code cannot tell. */
export function transportOf(server: Node): 'stdio' | 'remote' | undefined {
  const written = entryOf(server, 'type') && (stringAt(server, 'type') ?? '');
  if (written !== undefined)
    return written === 'stdio' ? written : REMOTE_TYPES.includes(written) ? 'remote' : undefined;
  return !entryOf(server, 'command') && URL_KEYS.some((key) => entryOf(server, key)) ? undefined : 'stdio';
}

/** While nothing chooses a transport, the keys of both are on offer. */
const emptyServer = record({ ...COMMON, ...STDIO, ...REMOTE }, undefined, {
  required: ['command'],
  foreignKeys: FOREIGN_KEYS,
});

export const mcpServerSchema: Schema = either(
  [emptyServer],
  'An MCP server: a `command` to start, or a `type` and a `url` to connect to.',
  {
    choose: (node) => {
      if (node.kind !== 'map') return undefined;
      if (!['type', 'command', ...URL_KEYS].some((key) => entryOf(node, key))) return emptyServer;
      if (stringAt(node, 'type') === 'ws') return socketServer;
      const transport = transportOf(node);
      return transport === undefined ? unclearServer : transport === 'stdio' ? stdioServer : remoteServer;
    },
    onUnknownKey: IGNORES_KEY,
    allowsNull: false,
    guarded: true,
    example: { command: '${1:npx}', args: ['${2:-y}', '${3:package}'] },
  },
);

/** Servers by name, where a bad one is skipped alone (mcp-url-no-type). */
export const mcpServersSchema: MapSchema = mapOf(
  { ...mcpServerSchema, onInvalid: SERVER_SKIPPED },
  'MCP servers by name. A tool of the server `docs` is called `mcp__docs__TOOL`.',
  { check: checkNames, guarded: true, example: { '${1:name}': { command: '${2:npx}', args: ['${3}'] } } },
);

function checkMissingType(server: MapNode, file: ParsedFile, place: Place): Problem[] {
  const url = URL_KEYS.map((key) => entryOf(server, key)).find((entry) => entry !== undefined);
  if (!url || entryOf(server, 'type')) return [];
  const address = stringAt(url.value) ?? '';
  const likely = /^wss?:/.test(address) ? 'ws' : /\/sse\/?$/.test(address) ? 'sse' : 'http';
  const transport = entryOf(server, 'transport');
  const { document } = file;
  const typed = transport
    ? [renameKey(document, transport.key, 'type'), replaceValue(document, transport.value, likely)]
    : [addEntry(document, server, 'type', likely)];
  const edits = [...typed, url.key.value === 'url' ? undefined : renameKey(document, url.key, 'url')];
  const fix = { title: `Add "type": "${likely}"`, edits: edits.filter((edit) => edit !== undefined) };
  const reason = `a remote server needs a "type", such as "${likely}", beside ${url.key.value === 'url' ? 'its "url"' : `its address, which goes under "url"`}.`;
  return [violation(file, place, { rule: 'mcp-type-missing', span: url.key, reason, fixes: [fix] })];
}

/** (mcp-command-padded) */
function paddedCommand(node: StringNode, { document }: ParsedFile): Problem[] | undefined {
  const program = node.value.trim();
  if (program === node.value || !/^\S+$/.test(program)) return undefined;
  const message = 'Claude Code cannot start this server: the space counts as part of the name of its program.';
  const fixes = [{ title: 'Remove the space', edits: [replaceValue(document, node, program)] }];
  return [{ rule: 'mcp-program-not-runnable', severity: 'error', span: node, message, fixes }];
}

/** An empty one stands for "not configured" (mcp-approval). */
function checkUrl(node: StringNode): Problem[] {
  if (node.value === '' || node.value.includes('$') || /^\s*(?:https?|wss?):\/\/./i.test(node.value)) return [];
  const message = 'Claude Code cannot connect to this server: "url" must be a whole URL, such as https://host/mcp.';
  return [{ rule: 'mcp-url-not-valid', severity: 'error', span: node, message }];
}

function checkNames(servers: MapNode, file: ParsedFile): Problem[] {
  // A plugin's servers get a prefix.
  const reserved = isPluginFile(file) ? [] : entriesOf(servers).filter(({ key }) => RESERVED_NAMES.includes(key.value));
  return reserved.map(({ key }) => ({
    rule: 'mcp-name-reserved',
    severity: 'error',
    span: key,
    message: `Claude Code skips this server: it keeps the name ${quote(key.value)} for a server of its own.`,
  }));
}
