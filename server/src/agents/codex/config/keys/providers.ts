// Keys that say where requests go, and how Codex signs in.
import { either, oneOf, mapOf, record, text } from '../../../../schema/forms';
import type { Fields } from '../../../../schema/schema';
import { providerReferences, suggestProviders } from '../names';
import { flag, notBlank, openTable, secretStrings, strings, unsigned } from './forms';

export const providerSchema = record(
  {
    name: text('The name to show. Required.'),
    base_url: text('The address of the API.'),
    wire_api: oneOf(['responses'], 'The protocol. Only the Responses API is left.', {
      default: 'responses',
      requires: (value) =>
        value === 'chat' ? '"responses", since Codex no longer speaks Chat Completions' : undefined,
    }),
    env_key: text('The name of the variable that holds the API key.', { secret: true }),
    env_key_instructions: text('Advice to show when that variable is not set.'),
    experimental_bearer_token: text('The API key in clear. Prefer `env_key`.', { secret: true }),
    requires_openai_auth: flag('Whether to use the OpenAI sign-in.', false),
    auth: openTable('A command that prints a bearer token.', {
      secret: true,
      fields: {
        command: text('The program.', { requires: notBlank }),
        args: strings('Its arguments.'),
        cwd: text('The folder in which it runs.'),
        timeout_ms: unsigned('How long it may take.', { min: 1 }),
        refresh_interval_ms: unsigned('How long a token is used before the command runs again.'),
      },
      required: ['command'],
    }),
    aws: openTable('The AWS profile and region with which requests are signed. For Amazon Bedrock only.', {
      fields: { profile: text('The profile.'), region: text('The region.') },
      secret: true,
    }),
    gateway_oauth: openTable('OAuth settings for a gateway.', { secret: true }),
    project_id: text("The provider's cloud project."),
    location: text("The provider's cloud location."),
    credential_file: text('A file with credentials for the provider.'),
    query_params: secretStrings('Parameters to add to each address.'),
    http_headers: secretStrings('Headers to send, as written.'),
    env_http_headers: secretStrings('Headers to send, each with the name of the variable that holds its value.'),
    model_catalog_url: text("The address of the provider's list of models."),
    usage_url: text("The address of the provider's usage information."),
    request_max_retries: unsigned('How often a failed request is tried again.'),
    stream_max_retries: unsigned('How often a broken stream is tried again.'),
    stream_idle_timeout_ms: unsigned('How long a stream may be silent.'),
    websocket_connect_timeout_ms: unsigned('How long a WebSocket may take to connect.'),
    supports_websockets: flag('Whether the provider takes requests over a WebSocket.'),
    supports_standalone_web_search: flag('Whether the provider offers web search by itself.'),
    capabilities: openTable('What the provider can do.'),
  },
  'A model provider. `model_provider` selects it by its key.',
  {
    example: { name: '${1:Name}', base_url: '${2:https://}', env_key: '${3:API_KEY}' },
    foreignKeys: { api_key: { reason: 'it reads the key from the variable that "env_key" names' } },
  },
);

export const PROVIDER_FIELDS: Fields = {
  model_provider: text('A built-in provider, or a key of `[model_providers]`.', {
    default: 'openai',
    suggest: suggestProviders,
    references: providerReferences,
    guarded: true,
  }),
  model_providers: mapOf(providerSchema, 'Model providers of your own, by id.', { guarded: true }),
  oss_provider: oneOf(['lmstudio', 'ollama'], 'The local provider that `--oss` uses.', { open: true }),
  openai_base_url: text('Another address for the built-in `openai` provider.', { guarded: true }),
  chatgpt_base_url: text('Another address for requests to ChatGPT.', { guarded: true }),
  responses: record(
    { process_mode: oneOf(['streaming', 'after_complete_response'], 'When Codex acts on a response.') },
    "How the model's responses are handled.",
  ),
  responses_api_metadata: secretStrings('Metadata to send with requests to the Responses API.'),
  forced_login_method: oneOf(['chatgpt', 'api'], 'The only way in which users may sign in.'),
  forced_chatgpt_workspace_id: either(
    [
      text(undefined, { requires: (value) => (value.includes(',') ? 'one id, or a list of ids' : undefined) }),
      strings(''),
    ],
    'The only ChatGPT workspaces that users may sign in to.',
  ),
  cli_auth_credentials_store: oneOf(['file', 'keyring', 'auto', 'ephemeral'], 'Where the sign-in is kept.'),
  mcp_oauth_credentials_store: oneOf(['auto', 'file', 'keyring', 'disabled'], 'Where MCP sign-ins are kept.', {
    default: 'auto',
  }),
  mcp_oauth_callback_port: unsigned('The local port that receives the callback of an MCP sign-in.', { max: 65535 }),
  mcp_oauth_callback_url: text('The address that the browser returns to after an MCP sign-in.'),
  mcp_enterprise_managed_auth: openTable('Sign-in to MCP servers that an organisation manages.', { secret: true }),
};
