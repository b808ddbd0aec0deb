import { either, list, mapOf, number, oneOf, record, text } from '../../../../schema/forms';
import type { Consequence, Fields, MapSchema, TextSchema } from '../../../../schema/schema';
import { booleanAt } from '../../../../syntax/tree';
import { checkBareCommand, repairListedCommand } from '../../../shared/mcp-launch';
import { addressProblems, commandProblems, variableNameProblems, variableProblems } from '../mcp-launch';
import { flag, notBlank, secretStrings, strings, unsigned, WILL_NOT_START } from './forms';

export function approvalMode(description: string): TextSchema {
  return oneOf(
    ['auto', 'prompt', 'writes', 'approve'],
    `${description} \`prompt\` always asks, \`writes\` asks unless the tool is marked read-only, and \`approve\` never asks.`,
    { default: 'auto', guarded: true },
  );
}

export const omitToolsFrom = list(
  oneOf(['code_mode', 'deferred', 'direct']),
  'The ways of offering tools to the model that leave these tools out.',
);

/** A configuration may set these for a plugin's server too. */
export const TOOL_POLICY_FIELDS: Fields = {
  enabled: flag('`false` keeps the entry but does not start the server.', true),
  enabled_tools: strings('The only tools of this server that the model gets.'),
  disabled_tools: strings('Tools that the model does not get, even if `enabled_tools` lists them.'),
  default_tools_approval_mode: approvalMode('When to ask before a tool of this server runs.'),
  tools: mapOf(
    record(
      {
        approval_mode: approvalMode('When to ask before this tool runs.'),
        output_token_limit: unsigned("The most tokens of this tool's output to keep.", { min: 1 }),
      },
      'Settings for one tool.',
      { foreignKeys: { enabled: { reason: 'a tool is switched off in its server\'s "disabled_tools"' } } },
    ),
    'Settings for single tools, by name.',
  ),
};

/** `command` chooses these. */
function stdioFields(onInvalid: Consequence): Fields {
  const variable = record(
    {
      name: text('The name of the variable.'),
      source: oneOf(['local', 'remote'], 'The machine whose environment it is read from.', { default: 'local' }),
    },
    undefined,
    { required: ['name'], onUnknownKey: onInvalid },
  );
  return {
    command: text('The program that runs a local server, without its arguments. No shell is involved.', {
      check: (node, file, place) =>
        booleanAt(place.parent?.node, 'enabled') === false
          ? []
          : [...checkBareCommand(node, file, place), ...commandProblems(node)].slice(0, 1),
      repairs: repairListedCommand,
    }),
    args: list(
      text(undefined, { check: variableProblems }),
      'Its arguments, passed as written: `${VAR}` is not expanded.',
    ),
    env: mapOf(text(undefined, { check: variableProblems }), 'Variables to set for the server, as written.', {
      secret: true,
    }),
    env_vars: list(either([text(), variable]), "Variables of Codex's own environment to pass on to the server."),
    cwd: text('The folder in which the server starts.'),
  };
}

/** `url` chooses these. */
const HTTP_FIELDS: Fields = {
  url: text('The address of a streamable HTTP server.', { check: addressProblems }),
  bearer_token_env_var: text('The name of the variable that holds the bearer token.', { check: variableNameProblems }),
  http_headers: mapOf(text(undefined, { check: variableProblems }), 'Headers to send, as written.', { secret: true }),
  env_http_headers: secretStrings('Headers to send, each with the name of the variable that holds its value.'),
  http_headers_helper: text('A command that prints headers to send.', { requires: notBlank }),
  http_headers_helper_env_vars: list(either([text(), mapOf(text())]), 'Variables to pass on to that command.'),
  oauth_resource: text('The resource to name when signing in with OAuth.'),
  auth: oneOf(['oauth', 'chatgpt', 'ema_auth'], 'How Codex signs in to the server.'),
  oauth: record(
    {
      client_id: text('The id of a client that is registered already.'),
      client_secret: text('The secret of that client.', { secret: true, requires: notBlank }),
      callback_port: unsigned('The local port that receives the callback.', { max: 65535 }),
      callback_url: text('The address that the browser returns to.'),
      authorization_server_issuer: text('The issuer of the authorization server.'),
      token_endpoint_auth_method: oneOf(
        ['client_secret_basic', 'client_secret_post'],
        'How the client identifies itself to the token endpoint.',
      ),
    },
    'The OAuth client for this server.',
  ),
};

/** The keys that do not go with the `command` or `url` that a server has. */
export function keysOfOtherTransport(chooser: string): string[] {
  return Object.keys(chooser === 'url' ? stdioFields(WILL_NOT_START) : HTTP_FIELDS);
}

/** The keys of one server. Which of them go together shows only once the layers are merged. */
export function mcpServerSchema(onInvalid: Consequence): MapSchema {
  return record(
    {
      ...stdioFields(onInvalid),
      ...HTTP_FIELDS,
      ...TOOL_POLICY_FIELDS,
      required: flag('Whether Codex refuses to start when this server fails to.', false),
      supports_parallel_tool_calls: flag("Whether this server's tools may run at the same time.", false),
      startup_timeout_sec: number('How many seconds the server may take to start.', { min: 0 }),
      startup_timeout_ms: unsigned('The same as `startup_timeout_sec`, in milliseconds.'),
      startup_readiness: oneOf(['connection', 'catalog'], 'What must be ready for the server to count as started.'),
      tool_timeout_sec: number('How many seconds one tool call may take.', { min: 0 }),
      tool_input_schema_max_bytes: unsigned("The size limit for a tool's input schema.", { min: 1 }),
      scopes: strings('The OAuth scopes to ask for.'),
      name: text('A display name. The key of the table is what identifies the server.'),
      environment_id: text('The execution environment in which the server runs.'),
      omit_tools_from: omitToolsFrom,
    },
    'An MCP server: a local `command`, or a `url`.',
    {
      onInvalid,
      guarded: true,
      example: { command: '${1:npx}', args: ['${2:-y}', '${3:package}'] },
      // (mcp-claude-keys, mcp-bearer-token-literal)
      foreignKeys: {
        type: { reason: '"command" or "url" alone chooses the transport' },
        transport: { reason: '"command" or "url" alone chooses the transport' },
        headers: { reason: 'its name for these is "http_headers"', renameTo: 'http_headers' },
        disabled: { reason: 'a server is switched off with enabled = false' },
        timeout: { reason: 'its limits are "startup_timeout_sec" and "tool_timeout_sec"' },
        bearer_token: {
          reason: 'it takes no token in clear. Name a variable that holds it in "bearer_token_env_var"',
          consequence: onInvalid,
        },
      },
    },
  );
}
