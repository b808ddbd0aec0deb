import type { RuleExample } from '../support/rule-example';

export const examples: RuleExample[] = [
  {
    rule: 'skill-description-missing',
    about: 'a skill without frontmatter',
    fails: `
//- .claude/skills/deploy/SKILL.md
# Deploy
^^^^^^^^ information skill-description-missing

Run the script.
`,
    passes: `
//- .claude/commands/deploy.md
Run the script.
`,
  },
  {
    rule: 'skill-description-missing',
    about: 'a plugin does not list it',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/skills/deploy/SKILL.md
---
^^^ warning skill-description-missing
name: deploy
---
Run the script.
`,
  },
  {
    rule: 'key-has-no-effect',
    about: 'an agent without a fork',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
agent: Explore
^^^^^ warning key-has-no-effect
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
context: fork
agent: Explore
---
Deploy the app.
`,
  },
  {
    rule: 'key-has-no-effect',
    about: 'paths in a command',
    fails: `
//- .claude/commands/deploy.md
---
description: Deploys the app
paths: "*.ts"
^^^^^ warning key-has-no-effect
---
Deploy the app.
`,
  },
  {
    rule: 'model-not-recognized',
    about: 'the model of another vendor',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
model: gpt-4
       ^^^^^ warning model-not-recognized
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
model: Opus[1m]
---
Deploy the app.
`,
  },
  {
    rule: 'model-not-recognized',
    about: '"default" is no alias',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
model: default
       ^^^^^^^ warning model-not-recognized
---
Review the diff.
`,
    passes: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code
model: us.anthropic.claude-sonnet-4-6-v1:0
---
Review the diff.
`,
    says: '"inherit"',
  },
  {
    rule: 'placeholder-not-replaced',
    about: 'braces around the arguments',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Deploy to \${ARGUMENTS}.
          ^^^^^^^^^^^^ warning placeholder-not-replaced
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Deploy to $ARGUMENTS.
`,
  },
  {
    rule: 'placeholder-not-replaced',
    about: 'braces around a number, outside a script',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Deploy to \${0}.
          ^^^^ warning placeholder-not-replaced
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
\`\`\`sh
echo "\${0}" "\${HOME}"
\`\`\`
`,
  },
  {
    rule: 'placeholder-not-replaced',
    about: 'braces around a declared name',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
arguments: [env]
---
Deploy to \${env}.
          ^^^^^^ warning placeholder-not-replaced
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
arguments: [env]
---
Deploy to $env.
`,
  },
  {
    rule: 'placeholder-not-replaced',
    about: 'a variable without braces',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Run \`$CLAUDE_SKILL_DIR/run.sh\`.
     ^^^^^^^^^^^^^^^^^ warning placeholder-not-replaced
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Run \`\${CLAUDE_SKILL_DIR}/run.sh\`.
`,
  },
  {
    rule: 'placeholder-not-replaced',
    about: "a plugin's variable outside a plugin",
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Read \${CLAUDE_PLUGIN_ROOT}/notes.md first.
     ^^^^^^^^^^^^^^^^^^^^^ warning placeholder-not-replaced
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
In a hook, write \`\${CLAUDE_PLUGIN_ROOT}/run.sh\`.
`,
  },
  {
    rule: 'placeholder-not-replaced',
    about: "Gemini's placeholder",
    fails: `
//- .claude/commands/deploy.md
---
description: Deploys the app
---
Deploy to {{args}}.
          ^^^^^^^^ warning placeholder-not-replaced
`,
  },
  {
    rule: 'placeholder-not-replaced',
    about: 'one finding for all uses',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Run {baseDir}/a.sh.
    ^^^^^^^^^ warning placeholder-not-replaced
Then {baseDir}/b.sh.
`,
  },
  {
    rule: 'placeholder-wrong-argument',
    about: 'counting from one',
    fails: `
//- .claude/commands/deploy.md
---
description: Deploys the app
---
Deploy $1 to $2.
       ^^ warning placeholder-wrong-argument
`,
    passes: `
//- .claude/commands/deploy.md
---
description: Deploys the app
---
Deploy $0 to $1, for $1.50.
`,
  },
  {
    rule: 'placeholder-wrong-argument',
    about: 'a field of awk',
    fails: `
//- .claude/commands/deploy.md
---
description: Deploys the app
---
\`\`\`sh
ps | awk '{print $1}'
                 ^^ information placeholder-wrong-argument
\`\`\`
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
It costs $1 a month.
`,
  },
  {
    rule: 'inline-command-not-approved',
    about: 'a command without a grant',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Version: !\`npm version\`
         ^^^^^^^^^^^^^^ warning inline-command-not-approved
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
allowed-tools: Bash(npm version)
---
Version: !\`npm version\`
`,
  },
  {
    rule: 'inline-command-not-approved',
    about: 'a grant for another command',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
allowed-tools:
  - Bash(npm test)
---
!\`gh pr view $0\`
^^^^^^^^^^^^^^^^ warning inline-command-not-approved
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Status: !\`git status\`. Done!\`npm test\`
`,
  },
  {
    rule: 'inline-command-not-approved',
    about: 'a block',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
allowed-tools: Read, Grep
---
\`\`\`!
^^^^ warning inline-command-not-approved
npm test
\`\`\`
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
!\`npm test\`
//- .claude/settings.json
{ "permissions": { "allow": ["Bash(npm test)"] } }
`,
  },
  {
    rule: 'inline-command-not-approved',
    about: 'examples run too',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
\`\`\`md
- Diff: !\`gh pr diff\`
        ^^^^^^^^^^^^^ warning inline-command-not-approved
- View: !\`gh pr view\`
\`\`\`
`,
    says: '1 more',
  },
  {
    rule: 'inline-command-not-approved',
    about: 'an example in double backticks',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Write \`\` !\`npm test\` \`\` for that.
         ^^^^^^^^^^^ warning inline-command-not-approved
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Write \`!\` and then \`npm test\`.
`,
  },
  {
    rule: 'bundled-file-missing',
    about: 'a misspelt link',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
See [the checklist](references/cheklist.md).
                    ^^^^^^^^^^^^^^^^^^^^^^ warning bundled-file-missing
//- .claude/skills/deploy/references/checklist.md
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
See [the checklist](references/checklist.md#steps).
//- .claude/skills/deploy/references/checklist.md
`,
  },
  {
    rule: 'bundled-file-missing',
    about: 'a missing folder is one mistake',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys the app
---
See [a](references/a.md) and [b](references/b.md).
        ^^^^^^^^^^ warning bundled-file-missing
`,
    passes: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys the app
---
[a](https://example.com/a.md) [b](#b) [c](url) [d]({name}.md) \`[e](./e.md)\` [f](docs/f.md)

\`\`\`md
[g](./g.md)
\`\`\`
`,
    says: 'nor 1 more',
  },
  {
    rule: 'bundled-file-missing',
    about: 'the script of an inline command',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
allowed-tools: Bash(node *)
---
!\`node \${CLAUDE_SKILL_DIR}/status.js\`
       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning bundled-file-missing
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
allowed-tools: Bash(node \${CLAUDE_SKILL_DIR}/status.js)
---
!\`node \${CLAUDE_SKILL_DIR}/status.js\`
//- .claude/skills/deploy/status.js
`,
  },
  {
    rule: 'unknown-key',
    about: 'underscores in a key of a skill',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
disable_model_invocation: true
^^^^^^^^^^^^^^^^^^^^^^^^ warning unknown-key
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
version: 2
category: ops
disallowedTools: Bash
---
Deploy the app.
`,
  },
  {
    rule: 'unknown-key',
    about: 'camel case',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
whenToUse: After a merge
^^^^^^^^^ warning unknown-key
---
Deploy the app.
`,
  },
  {
    rule: 'unknown-key',
    about: 'a key of subagents',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
tools: Read
^^^^^ warning unknown-key
---
Deploy the app.
`,
  },
  {
    rule: 'unknown-key',
    about: 'a misspelt description in Codex',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
descripton: Deploys
^^^^^^^^^^ error unknown-key
---
Deploy the app.
`,
  },
  {
    rule: 'wrong-type',
    about: 'a word that is no boolean',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
disable-model-invocation: enabled
                          ^^^^^^^ warning wrong-type
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
disable-model-invocation: "Yes"
user-invocable: 0
---
Deploy the app.
`,
    says: 'false',
  },
  {
    rule: 'wrong-type',
    about: 'a list as the description',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: [TODO]
^^^^^^^^^^^ warning wrong-type
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: 42
---
Deploy the app.
`,
  },
  {
    rule: 'wrong-type',
    about: 'metadata in Codex',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys the app
metadata: none
          ^^^^ error wrong-type
---
Deploy the app.
`,
    passes: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys the app
metadata:
---
Deploy the app.
`,
  },
  {
    rule: 'invalid-value',
    about: 'an unknown effort',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
effort: extreme
        ^^^^^^^ warning invalid-value
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
effort: XHigh
---
Deploy the app.
`,
  },
  {
    rule: 'invalid-value',
    about: '"fork" is case-sensitive',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
context: Fork
         ^^^^ warning invalid-value
agent: Explore
---
Deploy the app.
`,
  },
  {
    rule: 'invalid-value',
    about: 'an unknown shell',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
shell: zsh
       ^^^ warning invalid-value
---
Deploy the app.
`,
  },
  {
    rule: 'invalid-value',
    about: 'a long name in Codex',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys the app
name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error invalid-value
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
---
Deploy the app.
`,
  },
  {
    rule: 'missing-key',
    about: 'only one agent loses a skill of a collection',
    fails: `
//- skills/deploy/SKILL.md
---
^^^ warning missing-key
name: deploy
---
Deploy.
`,
    passes: `
//- .cursor/skills/deploy/SKILL.md
Deploy.
`,
  },
  {
    rule: 'file-never-read',
    about: 'a skill in lower case',
    fails: `
//- .claude/skills/deploy/skill.md
---
^^^ error file-never-read
description: Deploys the app
---
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Deploy the app.
//- .claude/skills/deploy/references/skill.md
---
description: Deploys the app
---
Deploy the app.
`,
  },
  {
    rule: 'file-never-read',
    about: 'a skill without a folder',
    fails: `
//- .claude/skills/deploy.md
---
^^^ error file-never-read
description: Deploys the app
---
`,
    passes: `
//- .claude/skills/README.md
---
description: Deploys the app
---
Deploy the app.
//- .claude/skills/notes.md
# Notes
`,
  },
  {
    rule: 'file-never-read',
    about: 'a category folder',
    fails: `
//- .claude/skills/ops/deploy/SKILL.md
---
^^^ error file-never-read
description: Deploys the app
---
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Deploy the app.
//- .claude/skills/deploy/templates/new/SKILL.md
{{name}}
`,
  },
  {
    rule: 'file-never-read',
    about: 'a category folder in a plugin',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/skills/ops/deploy/SKILL.md
---
^^^ error file-never-read
description: Deploys the app
---
`,
    passes: `
//- .claude/skills/ops/deploy/SKILL.md
---
description: Deploys the app
---
Deploy the app.
//- .claude/skills/deploy -> ops/deploy
`,
  },
  {
    rule: 'file-never-read',
    about: 'a skill in lower case, for Codex',
    fails: `
//- .agents/skills/deploy/skill.md
---
^^^ error file-never-read
description: Deploys the app
---
`,
    passes: `
//- .agents/skills/ops/deploy/SKILL.md
---
description: Deploys the app
---
Deploy the app.
`,
  },
  {
    rule: 'file-never-read',
    about: 'a command with another extension',
    fails: `
//- .claude/commands/deploy.markdown
---
^^^ error file-never-read
description: Deploys the app
---
`,
  },
  {
    rule: 'file-never-read',
    about: 'too deep for Codex',
    fails: `
//- .agents/skills/a/b/c/d/e/f/g/SKILL.md
---
^^^ error file-never-read
description: Deploys the app
---
`,
    passes: `
//- .agents/skills/a/b/c/d/e/f/SKILL.md
---
description: Deploys the app
---
Deploy the app.
`,
  },
  {
    rule: 'skill-never-started',
    about: 'hidden from the user and from the model',
    fails: `
//- .claude/commands/deploy.md
---
disable-model-invocation: true
user-invocable: false
^^^^^^^^^^^^^^ warning skill-never-started
---
Deploy the app.
`,
    passes: `
//- .claude/commands/deploy.md
---
user-invocable: false
---
Deploy the app.
`,
  },
  {
    rule: 'readme-becomes-command',
    about: 'a README among commands',
    fails: `
//- .claude/commands/README.md
# Our commands
^^^^^^^^^^^^^^ information readme-becomes-command
`,
    passes: `
//- .claude/commands/readme.md
---
description: Deploys the app
---
Deploy the app.
`,
  },
  {
    rule: 'skill-too-large',
    about: 'a skill of over 1,000,000 bytes',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
^^^ error skill-too-large
description: Deploys the app
---
(a megabyte of data)
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
The data is in data.csv.
`,
    extraFiles: {
      '/repo/.claude/skills/deploy/SKILL.md': {
        text: `---\ndescription: Deploys the app\n---\n${'Data.\n'.repeat(170_000)}`,
      },
    },
  },
  {
    rule: 'spec-name',
    about: 'a name that is not the folder',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
name: ship
      ^^^^ hint spec-name
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
name: deploy
---
Deploy the app.
`,
  },
  {
    rule: 'spec-name',
    about: 'capitals',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys the app
name: Deploy
      ^^^^^^ hint spec-name
---
Deploy the app.
`,
  },
  {
    rule: 'spec-field',
    about: 'a number in metadata',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
name: deploy
metadata:
  version: 1.0
  ^^^^^^^ hint spec-field
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
name: deploy
metadata:
  version: "1.0"
---
Deploy the app.
`,
  },
  {
    rule: 'portability-manual-only',
    about: 'manual-only for Claude Code alone',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys the app
name: deploy
disable-model-invocation: true
^^^^^^^^^^^^^^^^^^^^^^^^ hint portability-manual-only
---
Deploy the app.
`,
    passes: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys the app
name: deploy
disable-model-invocation: true
---
Deploy the app.
//- .agents/skills/deploy/agents/openai.yaml
policy:
  allow_implicit_invocation: false
`,
  },
  {
    rule: 'portability-manual-only',
    about: 'manual-only for Codex alone',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
name: deploy
description: Deploys
^^^^^^^^^^^ hint portability-manual-only
---
Deploy the app.
//- .agents/skills/deploy/agents/openai.yaml
policy:
  allow_implicit_invocation: false
`,
  },
  {
    rule: 'portability-claude-only',
    about: 'a placeholder',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys the app
name: deploy
---
Deploy to $ARGUMENTS.
          ^^^^^^^^^^ hint portability-claude-only
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
name: deploy
---
Deploy to $ARGUMENTS.
`,
  },
  {
    rule: 'portability-claude-only',
    about: 'a key',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys the app
name: deploy
context: fork
^^^^^^^ hint portability-claude-only
---
Deploy the app.
`,
  },
  {
    rule: 'spec-body-length',
    about: 'a body of over 500 lines',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
name: deploy
description: Deploys the app
---
${'Another step.\n'.repeat(496)}The last step.
^^^^^^^^^^^^^^ hint spec-body-length
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
name: deploy
---
Follow the steps in the runbook.
`,
  },
  {
    rule: 'skill-description-missing',
    about: 'an empty description',
    fails: `
//- .claude/skills/ship/SKILL.md
---
description:
^^^^^^^^^^^ warning skill-description-missing
---
Ship it.
`,
    says: '"description" is empty',
  },
  {
    rule: 'key-has-no-effect',
    about: 'a command with a name of its own',
    fails: `
//- .claude/commands/git/ship.md
---
name: release
^^^^ warning key-has-no-effect
---
Ship it.
`,
    passes: `
//- .claude/commands/git/ship.md
---
name: git-ship
---
Ship it.
//- .claude/commands/git/sync.md
---
name: Sync the branch
---
Sync it.
`,
    says: 'here /git:ship',
  },
  {
    rule: 'file-never-read',
    about: 'personal skills in the wrong place',
    fails: `
//- ~/.claude/skills/ship.md
---
^^^ error file-never-read
description: Ships a release.
---
//- ~/.claude/skills/sync/skill.md
---
^^^ error file-never-read
description: Ships a release.
---
//- ~/.claude/skills/ops/tag/SKILL.md
---
^^^ error file-never-read
description: Ships a release.
---
//- ~/.agents/skills/ship.md
---
^^^ error file-never-read
description: Ships a release.
---
`,
  },
  {
    rule: 'bundled-file-missing',
    about: 'links that all leave out one folder',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
See [staging](staging.md) and [rollback](rollback.md).
              ^^^^^^^^^^ warning bundled-file-missing
//- .claude/skills/deploy/guides/staging.md
//- .claude/skills/deploy/guides/rollback.md
`,
    says: 'nor 1 more: "staging.md" does not exist. Did you mean "guides/staging.md"?',
  },
  {
    rule: 'frontmatter-text-lost',
    about: 'what both agents lose is said once',
    fails: `
//- skills/review/SKILL.md
---
description: Reviews PR #12
                        ^^^ warning frontmatter-text-lost
---
Review.
`,
    says: 'Claude Code and Codex lose the rest of "description"',
  },
  {
    rule: 'file-never-read',
    about: 'a skill written in its README',
    fails: `
//- .claude/skills/deploy/README.md
---
^^^ error file-never-read
name: deploy
description: Deploys the app
---
`,
    passes: `
//- .claude/skills/deploy/README.md
---
name: deploy
description: Deploys the app
---
//- .claude/skills/deploy/SKILL.md
---
name: deploy
description: Deploys the app
---
`,
    says: 'named exactly SKILL.md',
  },
  {
    rule: 'file-never-read',
    about: 'a command in a text file',
    fails: `
//- .claude/commands/deploy.txt
---
^^^ error file-never-read
description: Deploys the app
---
`,
    passes: `
//- .claude/commands/hosts.txt
staging
`,
    says: 'a command is a ".md" file',
  },
];
