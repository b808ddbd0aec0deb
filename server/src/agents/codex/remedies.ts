import type { Remedies } from '../../model/difference';

export const REMEDIES: Remedies = {
  instructions:
    'Keep shared text in `AGENTS.md`, and import that from `CLAUDE.md`. Codex follows no imports, has no path rules, and reads only the folders from the project root down to where it starts.',
  skill:
    "Link each skill's folder, not its `SKILL.md`, into `.agents/skills/`, or install its plugin for Codex too. A command must become a skill first.",
  'manual-only':
    'Set `policy.allow_implicit_invocation: false` in `agents/openai.yaml` beside the skill: Codex ignores `disable-model-invocation`.',
  subagent: 'Write `.codex/agents/NAME.toml`, with `name`, `description` and `developer_instructions`.',
  hook: 'Add it to `.codex/hooks.json` if Codex has the event, then trust it in Codex. Edits are `apply_patch` there, and no hook sees a read.',
  'mcp-server': "Add `[mcp_servers.NAME]` to `.codex/config.toml`: Codex does not read a project's `.mcp.json`.",
  'deny-rule':
    'For a command, add `prefix_rule(pattern = […], decision = "forbidden")` to a file in `.codex/rules/`. For a file, use a permission profile; for an MCP tool, `disabled_tools`.',
};
