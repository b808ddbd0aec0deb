// Keys that say what commands may do, and when Codex asks first.
import type { ParsedFile } from '../../../../model/agent-file';
import type { Problem } from '../../../../model/finding';
import { nearMiss } from '../../../../model/spelling';
import { didYouMean, quote } from '../../../../model/wording';
import { anything, boolean, either, list, mapOf, oneOf, record, text } from '../../../../schema/forms';
import type { Fields, Place } from '../../../../schema/schema';
import type { Node } from '../../../../syntax/tree';
import { changeFixes } from '../../../shared/fixes';
import { permissionProfileReferences, suggestPermissionProfiles } from '../names';
import { flag, openTable, pathText, secretStrings, strings, unsigned, verdicts } from './forms';

export const SANDBOX_MODES = ['read-only', 'workspace-write', 'danger-full-access'];
export const REVIEWERS = ['user', 'auto_review', 'guardian_subagent'];
export const WEB_SEARCH_MODES = ['disabled', 'cached', 'indexed', 'live'];

const granular = record(
  {
    sandbox_approval: flag('Whether a command may ask to leave the sandbox.'),
    rules: flag('Whether a `prompt` rule may ask.'),
    mcp_elicitations: flag('Whether an MCP server may ask.'),
    skill_approval: flag("Whether a skill's script may ask.", false),
    request_permissions: flag('Whether the model may ask for more permissions.', false),
  },
  'Which kinds of request reach you. The others are refused.',
  {
    required: ['sandbox_approval', 'rules', 'mcp_elicitations'],
    example: { sandbox_approval: true, rules: true, mcp_elicitations: true },
  },
);

export const approvalPolicy = either(
  [
    // `untrusted` is read, and refused only if it is the value in force (config-approval-untrusted).
    oneOf(['on-request', 'never'], undefined, {
      alsoAccepts: (node) => node.kind === 'string' && ['on-failure', 'untrusted'].includes(node.value),
    }),
    record({ granular }, undefined, { others: anything() }),
  ],
  'When Codex asks before it acts: `on-request` when the model wants more than the sandbox allows, or `never`.',
  { guarded: true, check: onFailureProblems },
);

/** (config-approval-on-failure) */
function onFailureProblems(node: Node, { document }: ParsedFile): Problem[] {
  if (node.kind !== 'string' || node.value !== 'on-failure') return [];
  const message = '"on-failure" still loads in Codex, but it now means "on-request".';
  const fixes = changeFixes(document, node, 'on-request');
  return [{ rule: 'config-deprecated', severity: 'information', span: node, message, fixes }];
}

const profileName = { suggest: suggestPermissionProfiles, references: permissionProfileReferences };
const access = oneOf(['read', 'write', 'deny', 'none'], 'What commands may do with this path.');

const SPECIAL_PATHS = [':root', ':minimal', ':workspace_roots', ':project_roots', ':tmpdir', ':slash_tmp'];

/** (config-profile-special-path) */
function specialPathProblems(_: Node, { agent }: ParsedFile, { key }: Place): Problem[] {
  if (!key?.value.startsWith(':') || SPECIAL_PATHS.includes(key.value)) return [];
  const meant = nearMiss(key.value, SPECIAL_PATHS);
  const message = `Codex ignores this path: version ${agent.version} has no ${quote(key.value)}.${didYouMean(meant)}`;
  return [{ rule: 'unknown-key', severity: 'warning', span: key, message }];
}

export const PROXY_SWITCHES: Fields = {
  allow_local_binding: flag('Whether commands may use local addresses.'),
  allow_upstream_proxy: flag("Whether the proxy goes through the environment's own proxy."),
  dangerously_allow_non_loopback_proxy: flag('Whether other machines may reach the proxy.'),
  dangerously_allow_all_unix_sockets: flag('Whether commands may use any Unix socket.'),
};

export const permissionProfile = record(
  {
    description: text('What the profile is for.'),
    extends: text('The profile to start from: `:read-only`, `:workspace`, or one of your own.', profileName),
    workspace_roots: mapOf(boolean(), 'Further folders that count as the workspace.'),
    filesystem: record(
      { glob_scan_max_depth: unsigned('How many folders deep patterns are searched.') },
      'Access by path. A key is absolute, or starts with `~/` or `:`, as `:workspace_roots` does.',
      {
        others: either([access, mapOf(access)], 'The access to this path, or to paths below it.', {
          check: specialPathProblems,
        }),
      },
    ),
    network: record(
      {
        enabled: flag('Whether commands may use the network.'),
        mode: oneOf(['limited', 'full'], '`limited` lets only reading HTTP methods through the proxy.'),
        domains: verdicts('Hosts to allow or deny. Only the network proxy enforces them.'),
        unix_sockets: verdicts('Unix sockets to allow or deny.'),
        proxy_url: text('Where the HTTP proxy listens.'),
        socks_url: text('Where the SOCKS5 proxy listens.'),
        enable_socks5: flag('Whether the SOCKS5 proxy runs.'),
        enable_socks5_udp: flag('Whether the SOCKS5 proxy carries UDP.'),
        ...PROXY_SWITCHES,
      },
      'What commands may reach.',
      { others: anything() },
    ),
    credentials: openTable('Credentials for this profile.', { secret: true }),
  },
  'A permission profile. `default_permissions` selects it by its key.',
  // A list is Claude Code's form, and gets a finding of its own.
  { example: { extends: '${1::workspace}' }, alsoAccepts: (node) => node.kind === 'list' },
);

export const PERMISSION_FIELDS: Fields = {
  approval_policy: approvalPolicy,
  approvals_reviewer: oneOf(REVIEWERS, 'Who answers requests for approval: you, or a reviewing model.', {
    default: 'user',
    guarded: true,
  }),
  auto_review: openTable('Settings for the model that reviews requests for approval.', {
    fields: {
      policy: text("Further rules for the reviewer's prompt."),
      timeout_ms: unsigned('A time limit for the reviewer, in milliseconds.', { max: 2 ** 32 - 1 }),
      circuit_break_action: oneOf(['default', 'strict'], "The action of the reviewer's circuit breaker."),
      conversation_history_max_output_tokens: unsigned("A limit in tokens for the reviewer's conversation history.", {
        min: 1,
      }),
      experimental_conversation_history_prompt: text("A prompt for the reviewer's conversation history."),
    },
  }),
  sandbox_mode: oneOf(SANDBOX_MODES, 'What commands may change: nothing, the workspace, or anything.', {
    guarded: true,
  }),
  sandbox_workspace_write: record(
    {
      writable_roots: list(pathText(), 'Further folders that commands may write to.'),
      network_access: flag('Whether commands may use the network.', false),
      exclude_slash_tmp: flag('Whether `/tmp` is read-only.', false),
      exclude_tmpdir_env_var: flag('Whether `$TMPDIR` is read-only.', false),
    },
    'Details of the `workspace-write` sandbox.',
    { guarded: true, example: { network_access: false } },
  ),
  default_permissions: text('The permission profile in force. Built-in ones start with `:`.', {
    ...profileName,
    guarded: true,
  }),
  permissions: mapOf(permissionProfile, 'Permission profiles, by name.', { guarded: true }),
  projects: mapOf(
    record(
      {
        trust_level: oneOf(
          ['trusted', 'untrusted'],
          "`trusted` loads the project's `.codex` folder. `untrusted` also drops its AGENTS.md.",
        ),
      },
      'One project, by the exact absolute path of its root.',
      { example: { trust_level: 'trusted' } },
    ),
    'Which projects you trust.',
    { guarded: true },
  ),
  allow_login_shell: boolean('Whether commands may run in a login shell.', { default: true, guarded: true }),
  shell_environment_policy: record(
    {
      inherit: oneOf(['core', 'all', 'none'], "How much of Codex's environment to start from.", { default: 'all' }),
      set: secretStrings('Variables to set.'),
      exclude: strings('Patterns of names to remove.'),
      include_only: strings('Patterns of the only names to keep.'),
      filters: mapOf(oneOf(['include', 'exclude']), 'Patterns of names to keep or remove, in place of the two lists.'),
      ignore_default_excludes: flag('Whether to keep variables whose names suggest a secret.'),
      experimental_use_profile: flag("Whether commands run with your shell's profile."),
    },
    'The environment that commands get.',
    { guarded: true, example: { inherit: '${1:core}' } },
  ),
  web_search: oneOf(WEB_SEARCH_MODES, 'Whether the model may search the web, and how fresh its results are.', {
    guarded: true,
  }),
  windows: record(
    {
      sandbox: oneOf(['elevated', 'unelevated', 'mxc'], 'The sandbox to use on Windows.'),
      allow_mxc: flag('Whether the MXC sandbox may be used.'),
    },
    'Settings for Windows.',
    {
      guarded: true,
      foreignKeys: { sandbox_private_desktop: { reason: 'it is retired, and a private desktop is always used' } },
    },
  ),
};
