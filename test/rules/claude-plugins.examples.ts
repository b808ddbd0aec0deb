import type { RuleExample } from '../support/rule-example';

export const examples: RuleExample[] = [
  {
    rule: 'plugin-path-malformed',
    about: 'a path without "./" fails the plugin',
    fails: `
//- kit/extra/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "skills": "extra" }
                           ^^^^^^^ error plugin-path-malformed
`,
    passes: `
//- kit/extra/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "skills": "./extra" }
`,
    says: 'its 1 skill included',
  },
  {
    rule: 'plugin-path-malformed',
    about: 'a folder of subagents fails the plugin',
    fails: `
//- kit/agents/review.md
---
name: review
description: Reviews code.
---
Review.
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "agents": "./agents/" }
                           ^^^^^^^^^^^ error plugin-path-malformed
`,
    passes: `
//- kit/agents/review.md
---
name: review
description: Reviews code.
---
Review.
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "agents": ["./agents/review.md"] }
`,
  },
  {
    rule: 'plugin-path-malformed',
    about: 'hooks must be in a .json file',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "hooks": "./hooks" }
                          ^^^^^^^^^ error plugin-path-malformed
`,
  },
  {
    rule: 'plugin-path-malformed',
    about: 'a bare source',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": "kit" }
                             ^^^^^ error plugin-path-malformed
] }
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "metadata": { "pluginRoot": "." },
  "plugins": [{ "name": "kit", "source": "kit" }] }
`,
  },
  {
    rule: 'plugin-path-malformed',
    about: "a source from the marketplace's own folder",
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": "../kit" }
                             ^^^^^^^^ error plugin-path-malformed
] }
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": "./kit" }
] }
`,
  },
  {
    rule: 'plugin-path-malformed',
    about: 'a URL as a source',
    fails: `
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": "https://example.com/kit.git" }
                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error plugin-path-malformed
] }
`,
    passes: `
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": { "source": "github", "repo": "team/kit" } }
] }
`,
  },
  {
    rule: 'plugin-path-not-found',
    about: 'a misspelt folder',
    fails: `
//- kit/extra/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "skills": "./extras" }
                           ^^^^^^^^^^ error plugin-path-not-found
`,
    passes: `
//- kit/extra/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "skills": "./extra/deploy" }
`,
    says: 'Did you mean "./extra"?',
  },
  {
    rule: 'plugin-path-not-found',
    about: 'a path to SKILL.md itself',
    fails: `
//- kit/extra/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "skills": ["./extra/deploy/SKILL.md"] }
                            ^^^^^^^^^^^^^^^^^^^^^^^^^ error plugin-path-not-found
`,
  },
  {
    rule: 'plugin-path-not-found',
    about: 'a wildcard',
    fails: `
//- kit/extra/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "skills": "./extra/*" }
                           ^^^^^^^^^^^ error plugin-path-not-found
`,
    says: 'wildcards',
  },
  {
    rule: 'plugin-path-not-found',
    about: 'a path that leaves the plugin',
    fails: `
//- extra/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "skills": "./../extra" }
                           ^^^^^^^^^^^^ error plugin-path-not-found
`,
  },
  {
    rule: 'plugin-path-not-found',
    about: 'skills two folders down',
    fails: `
//- kit/extra/ops/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "skills": "./extra" }
                           ^^^^^^^^^ warning plugin-path-not-found
`,
    passes: `
//- kit/extra/ops/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "skills": "./extra/ops" }
`,
  },
  {
    rule: 'plugin-path-not-found',
    about: 'a source that does not exist',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": "./plugins/kit" }
                             ^^^^^^^^^^^^^^^ error plugin-path-not-found
] }
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": "./kit" }
] }
`,
  },
  {
    rule: 'plugin-path-not-found',
    about: "an entry's paths start at its plugin",
    fails: `
//- kit/extra/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": "./kit", "skills": ["./kit/extra"] }
                                                 ^^^^^^^^^^^^^ error plugin-path-not-found
] }
`,
    passes: `
//- kit/extra/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": "./kit", "skills": ["./extra"] }
] }
`,
  },
  {
    rule: 'plugin-default-replaced',
    about: '"agents" replaces agents/',
    fails: `
//- kit/agents/review.md
---
name: review
description: Reviews code.
---
Review.
//- kit/more/plan.md
---
name: plan
description: Reviews code.
---
Review.
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "agents": ["./more/plan.md"] }
                 ^^^^^^^^ warning plugin-default-replaced
`,
    passes: `
//- kit/agents/review.md
---
name: review
description: Reviews code.
---
Review.
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "agents": ["./agents/review.md"] }
`,
    says: 'agents/review.md',
  },
  {
    rule: 'plugin-default-replaced',
    about: '"commands" replaces commands/',
    fails: `
//- kit/commands/ship.md
---
description: Ships.
---
Ship.
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "commands": { "hi": { "content": "Say hello.", "description": "Greets" } } }
                 ^^^^^^^^^^ warning plugin-default-replaced
`,
  },
  {
    rule: 'plugin-manifest-conflict',
    about: '"strict": false beside a manifest',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/extra/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": "./kit", "strict": false, "skills": "./extra" }
                                                ^^^^^ error plugin-manifest-conflict
] }
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/extra/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": "./kit", "strict": true, "skills": "./extra" }
] }
`,
  },
  {
    rule: 'plugin-manifest-conflict',
    about: "an entry's servers beside a manifest",
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": "./kit", "mcpServers": { "docs": { "command": "docs" } } }
                                      ^^^^^^^^^^^^ warning plugin-manifest-conflict
] }
`,
  },
  {
    rule: 'marketplace-name-reserved',
    about: "a name of Anthropic's",
    fails: `
//- .claude-plugin/marketplace.json
{ "name": "agent-skills", "owner": { "name": "Team" }, "plugins": [] }
          ^^^^^^^^^^^^^^ warning marketplace-name-reserved
`,
    passes: `
//- .claude-plugin/marketplace.json
{ "name": "team-skills", "owner": { "name": "Team" }, "plugins": [] }
`,
  },
  {
    rule: 'marketplace-name-reserved',
    about: 'a name that sounds official',
    fails: `
//- .claude-plugin/marketplace.json
{ "name": "claude-official", "owner": { "name": "Team" }, "plugins": [] }
          ^^^^^^^^^^^^^^^^^ error marketplace-name-reserved
`,
    passes: `
//- .claude-plugin/marketplace.json
{ "name": "claude-tools", "owner": { "name": "Team" }, "plugins": [] }
`,
  },
  {
    rule: 'marketplace-duplicate-plugin',
    about: 'one name twice',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": "./kit" }, { "name": "kit", "source": "./kit" }
                                                  ^^^^^ warning marketplace-duplicate-plugin
] }
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": "./kit" }, { "name": "kit-next", "source": "./kit" }
] }
`,
  },
  {
    rule: 'invalid-value',
    about: 'a space in the name',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "My Kit" }
          ^^^^^^^^ error invalid-value
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "claude-My_Kit" }
`,
  },
  {
    rule: 'wrong-type',
    about: 'a number as the version',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "version": 1.0 }
                            ^^^ error wrong-type
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "version": "2027.01-beta" }
`,
  },
  {
    rule: 'wrong-type',
    about: 'text as the author of a plugin',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "author": "Team" }
                           ^^^^^^ warning wrong-type
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "author": { "name": "Team" }, "category": "tools" }
`,
  },
  {
    rule: 'wrong-type',
    about: 'text as the author of an entry',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": "./kit", "author": "Team" }
                                                ^^^^^^ error wrong-type
] }
`,
    says: 'cannot install',
  },
  {
    rule: 'mcp-type-missing',
    about: 'a bad inline server fails the plugin',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "mcpServers": { "docs": { "url": "https://example.com" } } }
                                           ^^^^^ error mcp-type-missing
`,
    says: 'no part of this plugin',
  },
  {
    rule: 'unknown-key',
    about: 'an unknown key in an option',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "userConfig": { "region": { "type": "string", "title": "Region", "description": "Where", "required": true, "enum": ["eu"] } } }
                                                                                                                            ^^^^^^ error unknown-key
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "userConfig": { "region": { "type": "string", "title": "Region", "description": "Where", "required": true, "options": ["eu"] } } }
`,
  },
  {
    rule: 'invalid-value',
    about: "a hyphen in an option's name",
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "userConfig": { "my-region": { "type": "string", "title": "Region", "description": "Where" } } }
                                 ^^^^^^^^^^^ error invalid-value
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "userConfig": { "my_region": { "type": "string", "title": "Region", "description": "Where" } } }
`,
  },
  {
    rule: 'invalid-value',
    about: 'a default outside the choices',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "userConfig": { "region": { "type": "string", "title": "Region", "description": "Where", "options": ["eu"], "default": "us" } } }
                                                                                                                                        ^^^^ error invalid-value
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "userConfig": { "region": { "type": "string", "title": "Region", "description": "Where", "options": ["eu"], "default": "eu" } } }
`,
  },
  {
    rule: 'wrong-type',
    about: 'dependencies as in package.json',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "dependencies": { "base": "1.0" } }
                 ^^^^^^^^^^^^^^ error wrong-type
`,
  },
  {
    rule: 'invalid-value',
    about: 'a command with no text',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "commands": { "hi": { "description": "Greets" } } }
                               ^^^^ error invalid-value
`,
  },
  {
    rule: 'unknown-key',
    about: 'an unknown key drops every language server',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/.lsp.json
{ "go": { "command": "gopls", "extensionToLanguage": { ".go": "go" }, "languages": [] } }
                                                                      ^^^^^^^^^^^ error unknown-key
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/.lsp.json
{ "go": { "command": "gopls", "extensionToLanguage": { ".go": "go" }, "args": [] } }
`,
    says: 'every language server',
  },
  {
    rule: 'unknown-key',
    about: 'a wrapper in .lsp.json',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/.lsp.json
{ "lspServers": { "go": { "command": "gopls", "extensionToLanguage": { ".go": "go" } } } }
  ^^^^^^^^^^^^ error unknown-key
`,
  },
  {
    rule: 'invalid-value',
    about: "arguments in a language server's command",
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/.lsp.json
{ "go": { "command": "gopls serve", "extensionToLanguage": { ".go": "go" } } }
                     ^^^^^^^^^^^^^ error invalid-value
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/.lsp.json
{ "go": { "command": "/opt/Go Tools/gopls", "extensionToLanguage": { ".go": "go" } } }
`,
  },
  {
    rule: 'invalid-value',
    about: 'an extension without its dot',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/.lsp.json
{ "go": { "command": "gopls", "extensionToLanguage": { "go": "go" } } }
                                                       ^^^^ error invalid-value
`,
  },
  {
    rule: 'missing-key',
    about: 'a monitor without a description',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/monitors/monitors.json
[{ "name": "log", "command": "tail -F log" }]
 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error missing-key
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/monitors/monitors.json
[{ "name": "log", "command": "tail -F log", "description": "The log" }]
`,
  },
  {
    rule: 'invalid-value',
    about: 'top-level monitors are still read',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "monitors": [{ "name": "a", "command": "b", "description": "c", "when": "start" }] }
                                                                                         ^^^^^^^ error invalid-value
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "monitors": [{ "name": "a", "command": "b", "description": "c", "when": "on-skill-invoke:deploy" }] }
`,
  },
  {
    rule: 'missing-key',
    about: 'a marketplace without an owner',
    fails: `
//- .claude-plugin/marketplace.json
{ "name": "team", "plugins": [] }
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error missing-key
`,
    says: 'cannot add',
  },
  {
    rule: 'invalid-value',
    about: '"git" is no kind of source',
    fails: `
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": { "source": "git", "url": "https://example.com/kit.git" } }
                                         ^^^^^ error invalid-value
] }
`,
    passes: `
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": { "source": "url", "url": "https://example.com/kit.git" } }
] }
`,
  },
  {
    rule: 'invalid-value',
    about: 'a short commit id',
    fails: `
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": { "source": "github", "repo": "team/kit", "sha": "4f2a9c1" } }
                                                                              ^^^^^^^^^ error invalid-value
] }
`,
    passes: `
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": { "source": "github", "repo": "team/kit", "sha": "4f2a9c1b4f2a9c1b4f2a9c1b4f2a9c1b4f2a9c1b" } }
] }
`,
  },
  {
    rule: 'wrong-type',
    about: 'a hooks path in an entry',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/more.json
{ "hooks": {} }
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [
  { "name": "kit", "source": "./kit", "hooks": "./more.json" }
                                      ^^^^^^^ error wrong-type
] }
`,
  },
  {
    rule: 'file-never-read',
    about: 'mcp.json without its dot',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/mcp.json
{ "docs": { "command": "docs" } }
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error file-never-read
`,
    passes: `
//- mcp.json
{ "mcpServers": {} }
`,
  },
  {
    rule: 'file-never-read',
    about: 'a component beside the manifest',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/.claude-plugin/agents/review.md
---
^^^ error file-never-read
name: review
description: Reviews code.
---
Review.
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/agents/review.md
---
name: review
description: Reviews code.
---
Review.
`,
  },
  {
    rule: 'file-never-read',
    about: "a manifest at the plugin's root",
    fails: `
//- .claude-plugin/marketplace.json
{ "name": "team", "owner": { "name": "Team" }, "plugins": [{ "name": "kit", "source": "./kit" }] }
//- kit/plugin.json
{ "name": "kit" }
^^^^^^^^^^^^^^^^^ error file-never-read
`,
    passes: `
//- grafana/plugin.json
{ "name": "panel" }
`,
  },
  {
    rule: 'plugin-path-not-found',
    about: 'a wildcard is one mistake, though it also hides the default folder',
    fails: `
//- .claude-plugin/plugin.json
{ "name": "kit", "agents": ["./agents/*.md"] }
                            ^^^^^^^^^^^^^^^ error plugin-path-not-found
//- agents/reviewer.md
---
description: Reviews code.
---
`,
    says: 'wildcards are not expanded',
  },
  {
    rule: 'plugin-path-not-found',
    about: 'a hooks module written from the top of the plugin',
    fails: `
//- .claude-plugin/plugin.json
{ "name": "kit" }
//- hooks/register.ts
export function register() {}
//- hooks/hooks.json
{ "modules": ["./hooks/register.ts"] }
              ^^^^^^^^^^^^^^^^^^^^^ error plugin-path-not-found
`,
    passes: `
//- .claude-plugin/plugin.json
{ "name": "kit" }
//- hooks/register.ts
export function register() {}
//- hooks/hooks.json
{ "modules": ["./register.ts"] }
`,
    says: 'does not load this module',
  },
];
