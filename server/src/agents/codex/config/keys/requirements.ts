// The keys of requirements.toml, with which an administrator limits what users may configure.
import { anything, boolean, either, list, mapOf, oneOf, record, tagged, text } from '../../../../schema/forms';
import type { Fields } from '../../../../schema/schema';
import { CODEX_MATCHERS } from '../../hooks/matcher';
import { flag, notBlank, openTable, pathText, strings, switchTable, unsigned, verdicts } from './forms';
import { approvalMode } from './mcp-server';
import {
  approvalPolicy,
  permissionProfile,
  PROXY_SWITCHES,
  REVIEWERS,
  SANDBOX_MODES,
  WEB_SEARCH_MODES,
} from './permissions';
import { providerSchema } from './providers';

const sandboxMode = oneOf([...SANDBOX_MODES, 'external-sandbox']);

const prefixRule = record(
  {
    pattern: list(
      record(
        {
          token: text('One exact word.', { requires: notBlank }),
          any_of: list(text(undefined, { requires: notBlank }), 'Any one of these words.', { nonEmpty: true }),
        },
        'One word of the command: `token` or `any_of`.',
        { example: { token: '${1:git}' } },
      ),
      'The words with which the command starts.',
      { nonEmpty: true },
    ),
    // (requirements-rule-allow)
    decision: oneOf(['prompt', 'prompt-user', 'forbidden'], 'Whether to ask or to refuse. Requirements cannot allow.'),
    canonical_matching: flag('Codex does not document it.'),
    justification: text('The reason to show.', { requires: notBlank }),
  },
  'A rule for commands that no user can lift.',
  { required: ['pattern', 'decision'], example: { pattern: [{ token: '${1:rm}' }], decision: '${2:forbidden}' } },
);

const PATTERN = { required: ['value'] };

const wordPattern = tagged(
  { key: 'match', description: 'How the text is compared.' },
  {
    exact: record({ value: text('The whole text.') }, undefined, PATTERN),
    prefix: record({ value: text('Its start.') }, undefined, PATTERN),
    regex: record({ expression: text('A Rust regular expression.', { requires: validRegex }) }, undefined, {
      required: ['expression'],
    }),
  },
);

function validRegex(pattern: string): string | undefined {
  const search = CODEX_MATCHERS.search(pattern, []);
  return 'error' in search ? `a valid regular expression (${search.error})` : undefined;
}

const commandPattern = record(
  { executable: text('The program.'), args: list(wordPattern, 'A pattern for each of its arguments.') },
  undefined,
  { required: ['executable', 'args'] },
);

const allowedServer = record(
  {
    identity: record(
      {
        command: either([text(), commandPattern], 'The command that the server must have.'),
        url: either([text(), wordPattern], 'The address that it must have.'),
      },
      'What a server of this name must be.',
    ),
  },
  'A server that users may configure.',
  { required: ['identity'], example: { identity: { command: '${1:program}' } } },
);

const network = record(
  {
    enabled: flag('Whether the proxy runs.'),
    http_port: unsigned('Where the HTTP proxy listens.', { max: 65535 }),
    socks_port: unsigned('Where the SOCKS5 proxy listens.', { max: 65535 }),
    domains: verdicts('Hosts to allow or deny.'),
    allowed_domains: strings('The older form of `domains`, for hosts to allow.'),
    denied_domains: strings('The older form of `domains`, for hosts to deny.'),
    review_domains: list(anything(), 'Hosts to review.'),
    transparent_tcp: flag('Codex does not document it.'),
    managed_allowed_domains_only: flag('Whether users cannot allow further hosts.'),
    unix_sockets: verdicts('Unix sockets to allow or deny.'),
    allow_unix_sockets: strings('The older form of `unix_sockets`.'),
    header_injections: list(anything(), 'Headers that the proxy adds.', { secret: true }),
    ...PROXY_SWITCHES,
  },
  'The managed network proxy, and what it lets through.',
);

const app = openTable('Requirements for one app.', {
  fields: {
    enabled: flag('Whether the model may get the app.'),
    tools: mapOf(
      openTable('One tool.', { fields: { approval_mode: approvalMode('When to ask first.') } }),
      'Its tools, by name.',
    ),
  },
});

export const REQUIREMENT_FIELDS: Fields = {
  allowed_sandbox_modes: list(sandboxMode, 'The sandbox modes that users may choose. It must hold `read-only`.'),
  allowed_approval_policies: list(approvalPolicy, 'The approval policies that users may choose.', { nonEmpty: true }),
  allowed_approvals_reviewers: list(oneOf(REVIEWERS), 'Who may answer requests for approval.', { nonEmpty: true }),
  allowed_web_search_modes: list(oneOf(WEB_SEARCH_MODES), 'The web search modes that users may choose.'),
  allowed_login_methods: list(oneOf(['chatgpt', 'api']), 'The ways in which users may sign in.', { nonEmpty: true }),
  allowed_chatgpt_workspaces: strings('The ChatGPT workspaces that users may sign in to.'),
  allowed_model_providers: strings('The model providers that users may choose.', { nonEmpty: true }),
  allowed_permission_profiles: mapOf(boolean(), 'The permission profiles that users may choose.'),
  remote_sandbox_config: list(
    record(
      {
        hostname_patterns: strings('The machines that this is for.'),
        allowed_sandbox_modes: list(sandboxMode, 'The sandbox modes allowed on them.'),
      },
      undefined,
      { required: ['hostname_patterns', 'allowed_sandbox_modes'] },
    ),
    'Other sandbox modes for certain machines.',
  ),
  allow_managed_hooks_only: flag('Whether all hooks but the managed ones are off.', false),
  allow_browser_and_computer_use: flag('Whether Codex may drive browsers and other programs.'),
  allow_appshots: flag('Whether Appshots may be used.'),
  allow_local: flag('Whether local use is allowed.'),
  allow_remote_control: flag('Whether Codex may be controlled from another device.'),
  allow_login_shell: flag('Whether commands may run in a login shell.'),
  check_for_update_on_startup: flag('Whether Codex looks for a newer version at the start.'),
  unsafe_enforce_sqlite_journal_mode: flag("Whether the journal mode of Codex's databases is enforced."),
  default_permissions: text('The permission profile in force.'),
  model_provider: text('The model provider in force.'),
  chatgpt_base_url: text('The address for requests to ChatGPT.'),
  cli_auth_credentials_store: oneOf(['file', 'keyring', 'auto', 'ephemeral'], 'Where the sign-in is kept.'),
  enforce_residency: oneOf(['us'], 'The region in which data must stay.'),
  additional_developer_instructions: text('Developer instructions that every session gets.'),
  guardian_policy_config: text('The policy of the model that reviews requests for approval.'),
  guardian_extra_policy: text('Further rules for that reviewer.'),
  log_dir: pathText('The folder for logs.'),
  sqlite_home: pathText("The folder for Codex's databases."),
  model_catalog_json: pathText('A JSON file that describes the models.'),
  rules: record(
    { prefix_rules: list(prefixRule, 'Commands that need approval or are refused.', { nonEmpty: true }) },
    'Rules for commands, on top of the `.rules` files.',
    { required: ['prefix_rules'] },
  ),
  mcp_servers: mapOf(allowedServer, 'The only MCP servers that may run. An empty table allows none.'),
  permissions: record(
    {
      filesystem: record(
        { deny_read: strings('Paths and globs that no command may read.') },
        'Limits on every sandbox.',
      ),
    },
    'Managed permission profiles, and paths that no command may read.',
    { others: permissionProfile },
  ),
  experimental_network: network,
  models: record(
    {
      new_thread: record(
        { model: text('The model.'), model_reasoning_effort: text('Its effort.'), service_tier: text('Its tier.') },
        'What a new thread starts with.',
      ),
    },
    'Requirements for models.',
  ),
  model_providers: mapOf(providerSchema, 'Managed model providers.', { secret: true }),
  plugins: mapOf(
    record({ mcp_servers: mapOf(allowedServer, 'The only servers of it that may run.') }, 'One plugin.'),
    'Requirements for plugins.',
  ),
  marketplaces: record(
    {
      restrict_to_allowed_sources: flag('Whether plugins may come only from `allowed_sources`.'),
      allowed_sources: mapOf(
        openTable('One source.', { fields: { source: oneOf(['git', 'host_pattern', 'local'], 'Its kind.') } }),
        'The sources, under names of your own.',
      ),
    },
    'Requirements for marketplaces.',
  ),
  apps: mapOf(app, 'Requirements for connected apps.'),
  application: openTable('Requirements for the application.'),
  auto_review: record(
    {
      required_on_models: strings('The models that must have it.'),
      ignore_rules: strings('Codex does not document it.'),
    },
    'Requirements for the model that reviews requests for approval.',
  ),
  browser_use: openTable('Requirements for driving a browser.'),
  computer_use: openTable('Requirements for operating other programs.'),
  in_app_browser: openTable("Requirements for the desktop app's browser."),
  feedback: switchTable('Whether users may send feedback.'),
  otel: openTable('Managed OpenTelemetry export.', { secret: true }),
  windows: openTable('Requirements for Windows.', {
    fields: {
      allowed_sandbox_implementations: list(oneOf(['elevated', 'unelevated']), 'The sandboxes that users may choose.', {
        nonEmpty: true,
      }),
      allow_mxc: flag('Whether the MXC sandbox may be used.'),
    },
  }),
  gateway: openTable('Requirements for a gateway.', { secret: true }),
  config_server: openTable('A server of configuration.', { secret: true }),
};
