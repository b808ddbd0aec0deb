// Top-level keys that older guides teach, or that come from other tools (config-retired-keys, config-unknown-key).
import type { ForeignKey } from '../../../../schema/schema';

const RETIRED: ForeignKey = { reason: 'it is retired, and nothing replaces it' };

function nowCalled(renameTo: string): ForeignKey {
  return { reason: `the key must be called "${renameTo}"`, renameTo };
}

export const FOREIGN_KEYS: Readonly<Record<string, ForeignKey>> = {
  $schema: { reason: 'in TOML a schema is named in a comment, "#:schema URL"' },
  approval_mode: { reason: 'approvals are set with "approval_policy"' },
  ask_for_approval: nowCalled('approval_policy'),
  commit_attribution: RETIRED,
  disable_response_storage: RETIRED,
  env: { reason: 'variables for commands go in "set" under [shell_environment_policy]' },
  experimental_instructions_file: nowCalled('model_instructions_file'),
  experimental_use_rmcp_client: { reason: 'it is retired, and HTTP servers work without it' },
  include_apply_patch_tool: RETIRED,
  mcpServers: { reason: 'it reads servers from [mcp_servers.NAME] tables' },
  model_max_output_tokens: RETIRED,
  model_supports_reasoning_summaries: RETIRED,
  network_access: { reason: 'it belongs under [sandbox_workspace_write]' },
  preferred_auth_method: { reason: 'it is retired. "forced_login_method" limits how users sign in' },
  project_trust: { reason: 'trust is given by trust_level = "trusted" under [projects."PATH"] in the personal config' },
  reasoning_effort: nowCalled('model_reasoning_effort'),
  sandbox: { reason: 'there is no such key. The sandbox is set with "sandbox_mode" and [sandbox_workspace_write]' },
  trust_level: { reason: 'it belongs under [projects."PATH"] in the personal config' },
  windows_wsl_setup_acknowledged: RETIRED,
  writable_roots: { reason: 'it belongs under [sandbox_workspace_write]' },
  zsh_path: RETIRED,
};
