import type { Remedies } from '../../model/difference';

export const REMEDIES: Remedies = {
  instructions: 'Import each file from a `CLAUDE.md` in the same folder, as in `@AGENTS.md`.',
  skill: "Link each skill's folder into `.claude/skills/`, or install its plugin for Claude Code too.",
  'manual-only':
    'Add `disable-model-invocation: true` to the frontmatter: Claude Code does not read `agents/openai.yaml`.',
  subagent:
    'Write `.claude/agents/NAME.md`, with `name` and `description` in its frontmatter and the instructions as its body.',
  hook: 'Add it under `hooks` in `.claude/settings.json`. Edits are `Edit` and `Write` there, and matchers are JavaScript regexes.',
  'mcp-server': 'Add it under `mcpServers` in `.mcp.json`.',
  'deny-rule': 'Add a rule such as `Bash(git push *)` to `permissions.deny` in `.claude/settings.json`.',
};
