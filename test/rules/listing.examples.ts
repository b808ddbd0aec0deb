import type { RuleExample } from '../support/rule-example';

const skill = (folder: string, description = 'Deploys the app') => `//- ${folder}/SKILL.md
---
description: ${description}
---`;

const YAML = `${skill('.agents/skills/deploy')}
//- .agents/skills/deploy/agents/openai.yaml`;

const codexConfig = (tokens: number) => `//- .codex/config.toml
[features]
omit_skill_descriptions = false
[skills]
max_context_tokens = ${tokens}
bundled = { enabled = false }`;

export const examples: RuleExample[] = [
  {
    rule: 'skill-shadowed',
    about: 'a skill beats a command of its name',
    fails: `
//- .claude/commands/deploy.md
---
^^^ warning skill-shadowed
description: Deploys the app
---
//- .claude/skills/deploy/SKILL.md
---
name: deploy
^^^^ information skill-shadowed
description: Deploys the app
---`,
    passes: `
//- .claude/commands/ship.md
Deploy the app.
${skill('.claude/skills/deploy')}`,
    says: 'never uses this command: .claude/skills/deploy is also named "deploy"',
  },
  {
    rule: 'skill-shadowed',
    about: 'a command beats another; a skill that the model cannot see beats nothing, and a built-in may be replaced',
    fails: `
//- .claude/commands/deploy/SKILL.md
Deploy my way.
^^^^^^^^^^^^^^ information skill-shadowed
//- .claude/commands/deploy.md
Deploy the app.
^^^^^^^^^^^^^^^ warning skill-shadowed`,
    passes: `
${skill('.claude/skills/deploy')}
${skill('.claude/skills/simplify')}
//- ~/.claude/skills/deploy/SKILL.md
---
description: Deploys my way
disable-model-invocation: true
---`,
  },
  {
    rule: 'skill-name-refused',
    about: 'the name of the built-in API reference is reserved',
    fails: `
//- .claude/skills/claude-api/SKILL.md
---
name: claude-api
^^^^ error skill-name-refused
description: Our conventions for API calls
---`,
    passes: skill('.claude/skills/api-conventions'),
    says: 'the name "claude-api" is reserved',
  },
  {
    rule: 'skill-name-refused',
    about: 'a placeholder left in the name of a folder',
    fails: `
//- .claude/skills/<name>/SKILL.md
---
^^^ error skill-name-refused
description: A template
---`,
    says: 'angle bracket',
  },
  {
    rule: 'skill-name-ambiguous',
    about: 'one name in two roots',
    fails: `
//- .agents/skills/deploy/SKILL.md
---
name: deploy
^^^^ warning skill-name-ambiguous
description: Deploys the app
---
//- .codex/skills/deploy/SKILL.md
---
name: deploy
^^^^ warning skill-name-ambiguous
description: Deploys the app
---`,
    passes: `
${skill('.agents/skills/deploy')}
//- .codex/skills -> ../.agents/skills`,
    says: 'starts no skill for "$deploy" in a prompt: .codex/skills/deploy has the same name',
  },
  {
    rule: 'skill-name-ambiguous',
    about: 'the name of a built-in skill',
    fails: `
//- .agents/skills/skill-creator/SKILL.md
---
^^^ warning skill-name-ambiguous
description: Writes skills our way
---`,
    passes: `${codexConfig(100)}\n${skill('.agents/skills/skill-creator')}`,
    says: 'a built-in skill has the same name',
  },
  {
    rule: 'skill-file-linked',
    about: 'the file is linked instead of its folder',
    fails: `
//- .agents/skills/deploy/SKILL.md -> ../../../.claude/skills/deploy/SKILL.md
---
^^^ error skill-file-linked
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
---`,
    passes: `
//- .agents/skills/deploy -> ../../.claude/skills/deploy
${skill('.claude/skills/deploy')}`,
    says: 'Codex skips .agents/skills/deploy/SKILL.md',
  },
  {
    rule: 'skill-scan-limit',
    about: "over 2,000 folders in another skill's node_modules use up the scan",
    fails: `
//- .agents/skills/web/team/deploy/SKILL.md
---
^^^ error skill-scan-limit
description: Deploys the app
---`,
    extraFiles: { '/repo/.agents/skills/charts/node_modules/m{n}/index.js': { copies: 2100, text: '' } },
    passes: skill('.agents/skills/web/team/deploy'),
    says: 'never finds "deploy"',
  },
  {
    rule: 'skill-description-cut',
    about: 'a description over the cap, which is 1,536 characters unless it is set',
    fails: `
//- .claude/settings.json
{ "skillListingMaxDescChars": 17 }
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app to staging
                             ^^^^^^^^^^ warning skill-description-cut
---`,
    passes: skill('.claude/skills/deploy', 'Deploys the app to staging'),
    says: 'it lists 17 characters of a description, and this one has 26',
  },
  {
    rule: 'skill-description-cut',
    about: 'when_to_use counts towards the cap',
    fails: `
//- .claude/settings.json
{ "skillListingMaxDescChars": 24 }
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
when_to_use: "When asked to ship"
                   ^^^^^^^^^^^^^ warning skill-description-cut
---`,
    says: 'together have 36',
  },
  {
    rule: 'skill-description-cut',
    about: 'Codex cuts only the descriptions that it sends',
    fails: `
${codexConfig(5000)}
//- .agents/skills/deploy/SKILL.md
---
description: >
  ${'x'.repeat(1020)}
  and more
  ^^^^^^^^ warning skill-description-cut
---`,
    passes: skill('.agents/skills/deploy', 'x'.repeat(1100)),
    says: 'this one has 1,029',
  },
  {
    rule: 'skill-listing-over-budget',
    about: 'the built-in skills leave no room in a small budget',
    fails: `
//- .claude/settings.json
{ "skillListingBudgetFraction": 0.002 }
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the app
^^^^^^^^^^^ warning skill-listing-over-budget
---
${skill('.claude/skills/release', 'Writes the release notes')}`,
    passes: `
//- .claude/settings.json
{ "skillListingBudgetFraction": 0.003 }
${skill('.claude/skills/deploy')}`,
    says: '2 skills without their descriptions ("deploy" and "release"): the listing needs 6,510 columns and has 6,000',
  },
  {
    rule: 'skill-listing-over-budget',
    about: 'Codex leaves out the skills whose names do not fit',
    fails: `
${codexConfig(15)}
${skill('.agents/skills/deploy')}
//- .agents/skills/release/SKILL.md
---
description: Writes the release notes
^^^^^^^^^^^ warning skill-listing-over-budget
---`,
    passes: `${codexConfig(100)}\n${skill('.agents/skills/deploy')}`,
    says: 'Codex leaves out this skill',
  },
  {
    rule: 'wrong-type',
    about: 'one wrong type voids openai.yaml',
    fails: `
${YAML}
policy:
  allow_implicit_invocation: "false"
                             ^^^^^^^ error wrong-type`,
    passes: `
${YAML}
interface:
  display_name: 12
  icon_small: assets/icon.svg
policy:
  allow_implicit_invocation: False
  products:
dependencies:
owner: platform`,
    says: 'Codex ignores this whole file',
  },
  {
    rule: 'invalid-value',
    about: 'an unknown product voids openai.yaml',
    fails: `
${YAML}
policy:
  products: [codex, api]
                    ^^^ error invalid-value`,
    passes: `
${YAML}
policy:
  products: [CODEX, atlas]`,
  },
  {
    rule: 'invalid-value',
    about: 'single values that Codex ignores in openai.yaml',
    fails: `
${YAML}
interface:
  brand_color: #3B82F6
               ^^^^^^^ warning invalid-value
  icon_small: ./icon.svg
              ^^^^^^^^^^ warning invalid-value
  display_name: ${'x'.repeat(65)}
                ${'^'.repeat(65)} warning invalid-value`,
    says: 'starts a comment',
  },
  {
    rule: 'syntax-error',
    about: 'a byte order mark spoils an openai.yaml with two sections',
    fails: `
${YAML} bom
interface:
^^^^^^^^^^ error syntax-error
  display_name: Deploy
policy:
  allow_implicit_invocation: false`,
    passes: `
${YAML} bom
policy:
  allow_implicit_invocation: false`,
    says: 'byte order mark',
  },
  {
    rule: 'duplicate-key',
    about: 'only a key that Codex knows voids openai.yaml when it is repeated',
    fails: `
${YAML}
interface:
  display_name: Deploy
  ^^^^^^^^^^^^ error duplicate-key
  display_name: Ship`,
    passes: `
${YAML}
owner: platform
owner: web`,
  },
  {
    rule: 'missing-key',
    about: 'a dependency without its type',
    fails: `
${YAML}
dependencies:
  tools:
    - value: docs
      ^^^^^^^^^^^ warning missing-key`,
  },
  {
    rule: 'unknown-key',
    about: 'a policy in the wrong place, or in camel case',
    fails: `
${YAML}
allow_implicit_invocation: false
^^^^^^^^^^^^^^^^^^^^^^^^^ warning unknown-key
policy:
  allowImplicitInvocation: false
  ^^^^^^^^^^^^^^^^^^^^^^^ warning unknown-key`,
    says: 'it belongs under "policy"',
  },
  {
    rule: 'file-never-read',
    about: 'openai.yml',
    fails: `
${skill('.agents/skills/deploy')}
//- .agents/skills/deploy/agents/openai.yml
policy:
^^^^^^^ error file-never-read
  allow_implicit_invocation: false`,
    passes: `
${skill('.agents/skills/deploy')}
//- .agents/skills/deploy/openai.yaml
openapi: 3.1.0`,
  },
  {
    rule: 'skill-shadowed',
    about: "a skill with paths, named like a built-in command's alias",
    fails: `
//- .claude/skills/review/SKILL.md
---
description: Reviews a migration
paths: "db/**"
^^^^^ warning skill-shadowed
---
`,
    passes: `
//- .claude/skills/review/SKILL.md
---
description: Reviews a migration
---
`,
  },
];
