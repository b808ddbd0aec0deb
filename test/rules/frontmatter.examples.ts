import type { RuleExample } from '../support/rule-example';

export const examples: RuleExample[] = [
  {
    rule: 'frontmatter-not-read',
    about: 'a blank first line',
    fails: `
//- .claude/skills/deploy/SKILL.md

---
^^^ error frontmatter-not-read
description: Deploys the app
---
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---
Deploy the app.
`,
    says: 'very start',
  },
  {
    rule: 'frontmatter-not-read',
    about: 'no closing fence',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
^^^ error frontmatter-not-read
description: Deploys the app

Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
--- 
description: Deploys the app
--- 
Deploy.
`,
    says: 'closes',
  },
  {
    rule: 'frontmatter-not-read',
    about: 'three dots do not close',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
^^^ error frontmatter-not-read
description: Deploys the app
...
Deploy the app.
`,
  },
  {
    rule: 'frontmatter-not-read',
    about: 'a rule in the body stands in for the closing fence',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
^^^ error frontmatter-not-read
description: Deploys the app

# Deploy

Run the script.

---

Done.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app

# A comment
model: opus
---
Deploy the app.
`,
  },
  {
    rule: 'frontmatter-not-read',
    about: 'four dashes do not open',
    fails: `
//- .claude/skills/deploy/SKILL.md
----
^^^^ error frontmatter-not-read
description: Deploys the app
---
Deploy.
`,
  },
  {
    rule: 'frontmatter-not-read',
    about: 'frontmatter in JavaScript is not run',
    fails: `
//- .claude/skills/deploy/SKILL.md
---js
^^^^^ error frontmatter-not-read
{ description: process.exit(1) }
---
Deploy.
`,
    says: 'must be YAML',
  },
  {
    rule: 'frontmatter-not-read',
    about: 'a comment above the fence',
    fails: `
//- .claude/skills/deploy/SKILL.md
<!-- generated -->
---
^^^ error frontmatter-not-read
description: Deploys the app
---
Deploy.
`,
    passes: `
//- .claude/commands/deploy.md
Write a skill:

\`\`\`
---
name: x
---
\`\`\`
`,
  },
  {
    rule: 'frontmatter-not-read',
    about: 'a byte order mark, which only Codex minds',
    fails: `
//- .agents/skills/deploy/SKILL.md bom
---
^^^ error frontmatter-not-read
description: Deploys the app
---
`,
    passes: `
//- .claude/skills/deploy/SKILL.md bom
---
description: Deploys the app
---
Deploy the app.
`,
    says: 'byte order mark',
  },
  {
    rule: 'frontmatter-not-read',
    about: 'Codex needs a bare closing line',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys the app
----
^^^^ error frontmatter-not-read
Deploy.
`,
  },
  {
    rule: 'frontmatter-not-read',
    about: 'in a collection, both agents lose it',
    fails: `
//- skills/deploy/SKILL.md

---
^^^ error frontmatter-not-read
description: Deploys the app
---
`,
    says: 'and Codex drops this skill',
  },
  {
    rule: 'frontmatter-not-read',
    about: 'an output style',
    fails: `
//- .claude/output-styles/terse.md

---
^^^ error frontmatter-not-read
name: Terse
---
Be brief.
`,
  },
  {
    rule: 'frontmatter-cut-short',
    about: 'dashes in a description',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys --- use with care
                     ^^^ warning frontmatter-cut-short
disable-model-invocation: true
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys -- use with care
---
Deploy the app.
`,
    says: '"disable-model-invocation"',
  },
  {
    rule: 'frontmatter-cut-short',
    about: 'grants are lost with the rest',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys --- with care
                     ^^^ error frontmatter-cut-short
allowed-tools: Bash(npm *)
---
Deploy the app.
`,
    passes: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys --- with care
---
Deploy the app.
`,
  },
  {
    rule: 'frontmatter-cut-short',
    about: 'dashes in quotes spoil all of it',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: "Deploys --- with care"
                      ^^^ error frontmatter-cut-short
---
Deploy the app.
`,
    says: 'ignores all',
  },
  {
    rule: 'frontmatter-cut-short',
    about: 'dashes in a block',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: |
  Deploys
  ---
  ^^^ warning frontmatter-cut-short
  with care
---
Deploy the app.
`,
  },
  {
    rule: 'frontmatter-needs-repair',
    about: 'a colon in a plain value',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Use when: the user ships
             ^^^^^^^^^^^^^^^^^^^^^^^^ information frontmatter-needs-repair
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: "Use when: the user ships"
---
Deploy the app.
`,
  },
  {
    rule: 'frontmatter-needs-repair',
    about: 'two bracketed hints',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
argument-hint: [env] [tag]
               ^^^^^^^^^^^ information frontmatter-needs-repair
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
argument-hint: [env]
---
Deploy the app.
`,
  },
  {
    rule: 'frontmatter-needs-repair',
    about: 'a leading backtick in Codex',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
description: \`make\` helper
             ^^^^^^^^^^^^^ information frontmatter-needs-repair
---
Deploy the app.
`,
  },
  {
    rule: 'frontmatter-needs-repair',
    about: 'tabs',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
metadata:
	owner: team
^^^^^^^^^^^^ information frontmatter-needs-repair
---
Deploy the app.
`,
  },
  {
    rule: 'frontmatter-needs-repair',
    about: 'the repair spoils a boolean with a comment',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Use when: shipping
disable-model-invocation: true # risky
                          ^^^^^^^^^^^^ warning frontmatter-needs-repair
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
disable-model-invocation: true # risky
---
Deploy the app.
`,
  },
  {
    rule: 'frontmatter-needs-repair',
    about: 'a list that is not valid becomes text',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
allowed-tools: [Read, Bash(\${CLAUDE_SKILL_DIR}/run.sh)]
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning frontmatter-needs-repair
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
allowed-tools: [Read, Bash(git add *)]
---
Deploy the app.
`,
  },
  {
    rule: 'frontmatter-text-lost',
    about: 'a number sign',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Fixes issue #12 and its siblings
                         ^^^^^^^^^^^^^^^^^^^^ warning frontmatter-text-lost
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Fixes C# code
model: opus # for the hard ones
---
Deploy the app.
`,
  },
  {
    rule: 'frontmatter-text-lost',
    about: 'what may be a comment',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys # and more
                     ^^^^^^^^^^ information frontmatter-text-lost
---
Deploy the app.
`,
    passes: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys.  # keep it short
---
Deploy the app.
`,
  },
  {
    rule: 'frontmatter-text-lost',
    about: 'all of a required value',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
description: #1 deploy tool
             ^^^^^^^^^^^^^^ error frontmatter-text-lost
---
Deploy the app.
`,
    says: 'Codex drops',
  },
  {
    rule: 'frontmatter-text-lost',
    about: 'an anchor',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: &more ways to deploy
             ^^^^^ warning frontmatter-text-lost
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Build & deploy
---
Deploy the app.
`,
  },
  {
    rule: 'frontmatter-text-lost',
    about: 'a tag',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: !important deploys
             ^^^^^^^^^^ warning frontmatter-text-lost
---
Deploy the app.
`,
  },
  {
    rule: 'syntax-error',
    about: 'the repair of one line breaks a block',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: >
  Deploys the app
argument-hint: [env] [tag]
               ^^^^^^^^^^^ error syntax-error
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: >
  Use when: shipping
---
Deploy the app.
`,
    says: 'the ">" block of "description"',
  },
  {
    rule: 'syntax-error',
    about: 'a colon on a further line',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys.
             ^^^^^^^^+ error syntax-error
  Use when: shipping
---
Deploy the app.
`,
    passes: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys
  the app
---
Deploy the app.
`,
  },
  {
    rule: 'syntax-error',
    about: 'a sample dialogue',
    fails: `
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews. Examples: <example>
             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^+ error syntax-error
Context: done
user: "check"
<commentary>
</example>
model: opus
---
Deploy the app.
`,
    says: 'drops this subagent',
  },
  {
    rule: 'syntax-error',
    about: 'a quoted first word',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: "Deploy" the app
             ^^^^^^^^^^^^^^^^ error syntax-error
---
Deploy the app.
`,
  },
  {
    rule: 'syntax-error',
    about: 'an apostrophe in single quotes',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: 'Deploys the user's app'
             ^^^^^^^^^^^^^^^^^^^^^^^^ error syntax-error
---
Deploy the app.
`,
  },
  {
    rule: 'syntax-error',
    about: 'no space after the colon',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
model:opus
^^^^^^ error syntax-error
---
Deploy the app.
`,
  },
  {
    rule: 'syntax-error',
    about: 'the only key has no space',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description:Deploys
^^^^^^^^^^^^^^^^^^^ error syntax-error
---
Deploy the app.
`,
  },
  {
    rule: 'syntax-error',
    about: 'a value that ends in a colon',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Use when:
             ^^^^^^^^^ error syntax-error
---
Deploy the app.
`,
  },
  {
    rule: 'syntax-error',
    about: 'a pattern that starts with a star',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
paths:
  - **/*.ts
    ^^^^^^^ error syntax-error
  - **/*.js
---
Deploy the app.
//- a.ts

//- a.js
`,
  },
  {
    rule: 'syntax-error',
    about: 'quoted values without brackets',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
allowed-tools: "Read", "Grep"
               ^^^^^^^^^^^^^^ error syntax-error
---
Deploy the app.
`,
  },
  {
    rule: 'syntax-error',
    about: 'a key that slipped under another',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
  model: opus
^^^^^^^^^^^^^ error syntax-error
---
Deploy the app.
`,
  },
  {
    rule: 'syntax-error',
    about: 'Codex repairs no tabs',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys the app
metadata:
	owner: team
^^^^^^^^^^^^ error syntax-error
---
Deploy the app.
`,
  },
  {
    rule: 'syntax-error',
    about: 'Codex repairs no leading star',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
description: *Deploys* the app
             ^^^^^^^^^^^^^^^^^ error syntax-error
---
Deploy the app.
`,
  },
  {
    rule: 'duplicate-key',
    about: 'the last one wins',
    fails: `
//- .claude/skills/deploy/SKILL.md
---
description: First
^^^^^^^^^^^ warning duplicate-key
description: Second
---
Deploy the app.
`,
  },
  {
    rule: 'duplicate-key',
    about: 'Codex drops the skill',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
description: First
^^^^^^^^^^^ error duplicate-key
description: Second
---
Deploy the app.
`,
    passes: `
//- .agents/skills/deploy/SKILL.md
---
description: Deploys the app
tag: a
tag: b
---
Deploy the app.
`,
  },
];
