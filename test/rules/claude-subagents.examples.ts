import type { RuleExample } from '../support/rule-example';

export const examples: RuleExample[] = [
  {
    rule: 'subagent-unknown-tool',
    about: 'a retired tool',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
tools: Read, MultiEdit
             ^^^^^^^^^ warning subagent-unknown-tool
---
Review the diff.
`,
    passes: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
tools: Glob Grep Task mcp__github Agent(Explore, Plan)
---
Review the diff.
`,
  },
  {
    rule: 'subagent-unknown-tool',
    about: 'a retired tool beside its successor',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
tools: Read, Edit, MultiEdit
                   ^^^^^^^^^ information subagent-unknown-tool
---
Review the diff.
`,
    says: '"Edit" does its work',
  },
  {
    rule: 'subagent-unknown-tool',
    about: 'a tool in lower case',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
tools:
  - Read
  - grep
    ^^^^ warning subagent-unknown-tool
---
Review the diff.
`,
    passes: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
tools: "*"
---
Review the diff.
`,
    says: '"Grep"',
  },
  {
    rule: 'subagent-unknown-tool',
    about: 'nothing is withheld',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
disallowedTools: write
                 ^^^^^ warning subagent-unknown-tool
---
Review the diff.
`,
  },
  {
    rule: 'subagent-no-tools',
    about: 'no name is known',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
tools: read, bash
       ^^^^^^^^^^ error subagent-no-tools
---
Review the diff.
`,
    passes: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
tools: Read, Bash
---
Review the diff.
`,
    says: '"Read, Bash"',
  },
  {
    rule: 'subagent-no-tools',
    about: 'a key without a value',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
tools:
^^^^^ warning subagent-no-tools
---
Review the diff.
`,
  },
  {
    rule: 'subagent-no-tools',
    about: 'a map',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
tools:
^^^^^ warning subagent-no-tools
  read: true
---
Review the diff.
`,
    says: 'not a map',
  },
  {
    rule: 'subagent-tool-withheld',
    about: 'a subagent cannot ask the user',
    fails: `
//- .claude/agents/planner.md
---
name: planner
description: Plans the work
tools: Read, AskUserQuestion
             ^^^^^^^^^^^^^^^ warning subagent-tool-withheld
---
Plan the work.
`,
    passes: `
//- .claude/settings.json
{ "agent": "planner" }
//- .claude/agents/planner.md
---
name: planner
description: Plans the work
tools: Read, AskUserQuestion
---
Plan the work.
`,
  },
  {
    rule: 'subagent-tool-pattern',
    about: 'a pattern confines nothing',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
tools: Read, Bash(git *), Bash(npm *)
             ^^^^^^^^^^^ warning subagent-tool-pattern
---
Review the diff.
`,
    passes: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
tools: Read, Bash
---
Review the diff.
`,
  },
  {
    rule: 'subagent-tool-pattern',
    about: 'a pattern removes the whole tool',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
disallowedTools: Bash(rm *)
                 ^^^^^^^^^^ warning subagent-tool-pattern
---
Review the diff.
`,
    says: 'takes all of Bash',
  },
  {
    rule: 'subagent-duplicate-name',
    about: 'two files with one name',
    fails: `
//- .claude/agents/a.md
---
name: reviewer
      ^^^^^^^^ warning subagent-duplicate-name
description: Reviews code
---
Review the diff.
//- .claude/agents/b.md
---
name: reviewer
      ^^^^^^^^ warning subagent-duplicate-name
description: Reviews code
---
Review the diff.
`,
    passes: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
---
Review the diff.
//- ~/.claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
---
Review the diff.
`,
  },
  {
    rule: 'name-not-found',
    about: 'a misspelt skill',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
skills: [depoly]
         ^^^^^^ warning name-not-found
---
Review the diff.
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Deploy the app.
`,
    passes: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
skills: [deploy, other-plugin:lint]
---
Review the diff.
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Deploy the app.
`,
  },
  {
    rule: 'name-not-found',
    about: "a plugin's skills need no prefix",
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/agents/reviewer.md
---
name: reviewer
description: Reviews code
skills: deploy, lint
                ^^^^ warning name-not-found
---
Review the diff.
//- kit/skills/deploy/SKILL.md
---
description: Deploys the app
---
Deploy the app.
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/agents/reviewer.md
---
name: reviewer
description: Reviews code
skills: deploy, kit:deploy
---
Review the diff.
//- kit/skills/deploy/SKILL.md
---
description: Deploys the app
---
Deploy the app.
`,
  },
  {
    rule: 'name-not-found',
    about: "a plugin's subagent needs its prefix",
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/agents/reviewer.md
---
name: reviewer
description: Reviews code
---
Review the diff.
//- kit/skills/deploy/SKILL.md
---
description: Deploys the app
context: fork
agent: reviewer
       ^^^^^^^^ warning name-not-found
---
Deploy the app.
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/agents/reviewer.md
---
name: reviewer
description: Reviews code
---
Review the diff.
//- kit/skills/deploy/SKILL.md
---
description: Deploys the app
context: fork
agent: kit:reviewer
---
Deploy the app.
`,
    says: '"kit:reviewer"',
  },
  {
    rule: 'name-not-found',
    about: 'an MCP server',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
mcpServers: [githbu]
             ^^^^^^ warning name-not-found
---
Review the diff.
//- .mcp.json
{ "mcpServers": { "github": { "type": "http", "url": "https://example.com/mcp" } } }
`,
    passes: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
mcpServers:
  - github
  - docs: { type: http, url: "https://example.com" }
---
Review the diff.
//- .mcp.json
{ "mcpServers": { "github": { "type": "http", "url": "https://example.com/mcp" } } }
`,
  },
  {
    rule: 'skill-not-preloaded',
    about: 'a manual-only skill',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
skills: [deploy]
         ^^^^^^ warning skill-not-preloaded
---
Review the diff.
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
disable-model-invocation: true
---
Deploy the app.
`,
    passes: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
skills: [deploy]
---
Review the diff.
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
user-invocable: false
---
Deploy the app.
`,
  },
  {
    rule: 'missing-key',
    about: 'a subagent without a name',
    fails: `
//- .claude/agents/reviewer.md
---
^^^ error missing-key
description: Reviews code
---
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/agents/reviewer.md
---
description: Reviews code
---
Deploy the app.
`,
  },
  {
    rule: 'missing-key',
    about: 'a subagent without frontmatter',
    fails: `
//- .claude/agents/reviewer.md
You review code.
^^^^^^^^^^^^^^^^ error missing-key
`,
    passes: `
//- .claude/agents/README.md
# Agents
//- .claude/agents/shared/style.md
# Style
`,
  },
  {
    rule: 'missing-key',
    about: "a plugin's README becomes a subagent",
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/agents/README.md
# Agents
^^^^^^^^ information missing-key
`,
  },
  {
    rule: 'invalid-value',
    about: 'a colon in the name',
    fails: `
//- .claude/agents/reviewer.md
---
name: team:reviewer
      ^^^^^^^^^^^^^ error invalid-value
description: Reviews code
---
Deploy the app.
`,
    passes: `
//- .claude/agents/reviewer.md
---
name: Code_Reviewer v2.1
description: Reviews code
---
Review the diff.
`,
  },
  {
    rule: 'invalid-value',
    about: 'a name that starts with a dash',
    fails: `
//- .claude/agents/reviewer.md
---
name: -reviewer
      ^^^^^^^^^ error invalid-value
description: Reviews code
---
Deploy the app.
`,
  },
  {
    rule: 'invalid-value',
    about: 'values that are ignored one by one',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
permissionMode: yolo
                ^^^^ warning invalid-value
isolation: docker
           ^^^^^^ warning invalid-value
maxTurns: -1
          ^^ warning invalid-value
autoCompactWindow: 5000
                   ^^^^ warning invalid-value
color: teal
       ^^^^ warning invalid-value
---
Review the diff.
`,
    passes: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
permissionMode: manual
maxTurns: "5"
autoCompactWindow: 200000
observer: x
---
Review the diff.
`,
  },
  {
    rule: 'wrong-type',
    about: 'a number as the name',
    fails: `
//- .claude/agents/reviewer.md
---
name: 5
      ^ error wrong-type
description: Reviews code
---
Deploy the app.
`,
  },
  {
    rule: 'wrong-type',
    about: '"yes" is no boolean in a subagent',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
background: yes
            ^^^ warning wrong-type
---
Review the diff.
`,
  },
  {
    rule: 'unknown-key',
    about: "a skill's key for tools",
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
allowed-tools: Read
^^^^^^^^^^^^^ warning unknown-key
---
Review the diff.
`,
  },
  {
    rule: 'unknown-key',
    about: 'hyphens in a key of a subagent',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
permission-mode: plan
^^^^^^^^^^^^^^^ warning unknown-key
---
Review the diff.
`,
  },
  {
    rule: 'key-has-no-effect',
    about: "keys that a plugin's subagent may not set",
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/agents/reviewer.md
---
name: reviewer
description: Reviews code
permissionMode: plan
^^^^^^^^^^^^^^ warning key-has-no-effect
mcpServers: [github]
^^^^^^^^^^ warning key-has-no-effect
---
Review the diff.
`,
  },
  {
    rule: 'file-never-read',
    about: 'a subagent with another extension',
    fails: `
//- .claude/agents/reviewer.markdown
---
^^^ error file-never-read
name: reviewer
description: Reviews code
---
`,
  },
];
