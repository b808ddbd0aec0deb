import type { RuleExample } from '../support/rule-example';

const SKILL = '---\ndescription: Plans the work\n---\nPlan.';
const MARKETPLACE =
  '{ "name": "team", "owner": { "name": "Team" }, "plugins": [{ "name": "kit", "source": "./kit" }] }';

export const examples: RuleExample[] = [
  {
    rule: 'setting-wrong-scope',
    about: 'personal settings in a package of dotfiles',
    fails: `
//- claude/main.ts
//- claude/.claude/settings.json
{ "skipAutoPermissionPrompt": true }
  ^^^^^^^^^^^^^^^^^^^^^^^^^^ warning setting-wrong-scope
`,
    passes: `
//- claude/.claude/settings.json
{ "skipAutoPermissionPrompt": true }
`,
  },
  {
    rule: 'config-key-ignored-in-scope',
    about: 'a personal config beside the files of a shell',
    fails: `
//- .zshrc
//- .codex/config.toml
profile = "fast"
^^^^^^^ warning config-key-ignored-in-scope
`,
    passes: `
//- .zshrc
//- .codex/config.toml
notify = ["say"]
//- .codex/AGENTS.md
Be brief.
`,
  },
  {
    rule: 'import-not-loaded',
    about: 'personal instructions import from the home folder',
    fails: `
//- web/.claude/CLAUDE.md
@~/.claude/style.md
^^^^^^^^^^^^^^^^^^^ warning import-not-loaded
`,
    passes: `
//- home/.claude/CLAUDE.md
@~/.claude/style.md
`,
  },
  {
    rule: 'inline-command-not-approved',
    about: 'the settings of a nested folder count for its commands',
    fails: `
//- api/.claude/settings.json
{ "permissions": { "allow": ["Bash(make status)"] } }
//- web/.claude/commands/status.md
!\`make status\`
^^^^^^^^^^^^^^ warning inline-command-not-approved
`,
    passes: `
//- web/.claude/settings.json
{ "permissions": { "allow": ["Bash(make status)"] } }
//- web/.claude/commands/status.md
!\`make status\`
`,
  },
  {
    rule: 'agents-md-suppressed',
    about: 'an AGENTS.md that is copied into other projects',
    fails: `
//- CLAUDE.md
Use pnpm.
//- web/AGENTS.md
Use React.
^^^^^^^^^^ warning agents-md-suppressed
`,
    passes: `
//- CLAUDE.md
Use pnpm.
//- templates/web/AGENTS.md
Use React.
`,
  },
  {
    rule: 'unknown-key',
    about: "one agent's edition of a skill, a template, and test data",
    fails: `
//- install/claude/skills/fixtures/SKILL.md
---
description: Writes fixtures
maxTurns: 3
^^^^^^^^ warning unknown-key
---
Write.
`,
    passes: `
//- install/codex/skills/plan/SKILL.md
---
description: Plans the work
maxTurns: 3
---
Plan.
//- templates/skill/SKILL.md
---
description: {{description}}
---
//- tests/fixtures/broken/.claude/settings.json
{ "colour": "red" }
`,
  },
  {
    rule: 'unknown-key',
    about: "a plugin's style that is linked into the project",
    fails: `
//- .claude/output-styles/terse.md
---
force-for-plugin: true
^^^^^^^^^^^^^^^^ warning unknown-key
---
Be terse.
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/output-styles/terse.md
---
force-for-plugin: true
---
Be terse.
//- .claude/output-styles/terse.md -> ../../kit/output-styles/terse.md
`,
  },
  {
    rule: 'file-never-read',
    about: "a plugin.json in another program's hidden folder",
    agent: 'claude',
    fails: `
//- kit/plugin.json
{ "name": "kit" }
^^^^^^^^^^^^^^^^^ error file-never-read
//- kit/commands/go.md
Go.
`,
    passes: `
//- .other/plugin.json
{ "name": "kit" }
//- .other/commands/go.md
Go.
`,
  },
  {
    rule: 'file-never-read',
    about: "a plugin.json that is GitHub Copilot's",
    fails: `
//- .claude-plugin/marketplace.json
${MARKETPLACE}
//- kit/plugin.json
{ "name": "kit" }
^^^^^^^^^^^^^^^^^ error file-never-read
`,
    passes: `
//- .claude-plugin/marketplace.json
${MARKETPLACE}
//- .github/plugin/marketplace.json
${MARKETPLACE}
//- kit/plugin.json
{ "name": "kit" }
`,
  },
  {
    rule: 'file-never-read',
    about: 'a skill in a subfolder that a command has the model read',
    fails: `
//- .claude/skills/translations/plan-de/SKILL.md
---
^^^ error file-never-read
description: Plans the work
---
`,
    passes: `
//- .claude/skills/translations/plan-de/SKILL.md
${SKILL}
//- .claude/commands/plan-de.md
Follow .claude/skills/translations/plan-de/SKILL.md.
`,
  },
  {
    rule: 'file-never-read',
    about: 'a copy of a file that is in its place',
    fails: `
//- .mcp.json
{ "mcpServers": {} }
//- .claude/.mcp.json
{ "mcpServers": {} }
^^^^^^^^^^^^^^^^^^^^ information file-never-read
//- README.md
`,
    says: 'never reads this copy, only .mcp.json',
  },
  {
    rule: 'file-never-read',
    about: "settings beside a skill that lies in no folder of Codex's",
    fails: `
//- old/plan/SKILL.md
${SKILL}
//- old/plan/openai.yaml
policy: {}
^^^^^^^^^^ warning file-never-read
`,
  },
];
