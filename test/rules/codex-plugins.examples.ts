import type { RuleExample } from '../support/rule-example';

export const examples: RuleExample[] = [
  {
    rule: 'plugin-manifest-missing',
    about: 'a listed folder without a manifest',
    fails: `
//- kit/skills/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [
  { "name": "kit", "source": "./kit" }
                             ^^^^^^^ error plugin-manifest-missing
] }
`,
    passes: `
//- kit/skills/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [
  { "name": "kit", "source": "./kit", "description": "Stands in for the manifest" }
] }
`,
  },
  {
    rule: 'plugin-path-malformed',
    about: 'Codex ignores a path without "./"',
    fails: `
//- kit/extra/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "skills": "extra/" }
                           ^^^^^^^^ warning plugin-path-malformed
`,
    passes: `
//- kit/extra/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "skills": "./extra/" }
`,
  },
  {
    rule: 'plugin-path-malformed',
    about: 'nothing is lost if it is the default place',
    fails: `
//- kit/skills/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "skills": "skills/" }
                           ^^^^^^^^^ information plugin-path-malformed
`,
  },
  {
    rule: 'plugin-path-malformed',
    about: 'an image path without "./"',
    fails: `
//- kit/logo.png
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "interface": { "logo": "logo.png", "brandColor": "any" } }
                                        ^^^^^^^^^^ warning plugin-path-malformed
`,
    passes: `
//- kit/logo.png
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "interface": { "logo": "./logo.png", "brandColor": "any" } }
`,
  },
  {
    rule: 'plugin-path-malformed',
    about: 'a source written from the file',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [
  { "name": "kit", "source": { "source": "local", "path": "../../kit" } }
                                                          ^^^^^^^^^^^ error plugin-path-malformed
] }
`,
    passes: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [
  { "name": "kit", "source": { "source": "local", "path": "./kit" } }
] }
`,
  },
  {
    rule: 'plugin-path-not-found',
    about: 'a hooks file that does not exist',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "hooks": "./more.json" }
                          ^^^^^^^^^^^^^ error plugin-path-not-found
`,
    passes: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "hooks": {} }
`,
  },
  {
    rule: 'plugin-default-replaced',
    about: '"skills" replaces skills/',
    fails: `
//- kit/extra/deploy/SKILL.md
---
name: deploy
description: Deploys the app.
---
Deploy.
//- kit/skills/ship/SKILL.md
---
name: ship
description: Deploys the app.
---
Deploy.
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "skills": "./extra" }
                 ^^^^^^^^ warning plugin-default-replaced
`,
  },
  {
    rule: 'plugin-manifest-conflict',
    about: 'two names for one plugin',
    fails: `
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [{ "name": "kit", "source": "./kit" }] }
                                        ^^^^^ error plugin-manifest-conflict
//- kit/.codex-plugin/plugin.json
{ "name": "toolkit" }
          ^^^^^^^^^ error plugin-manifest-conflict
`,
    passes: `
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [{ "name": "kit", "source": "./kit" }] }
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
`,
  },
  {
    rule: 'marketplace-name-reserved',
    about: "the name of OpenAI's marketplace",
    fails: `
//- .agents/plugins/marketplace.json
{ "name": "openai-curated", "plugins": [] }
          ^^^^^^^^^^^^^^^^ error marketplace-name-reserved
`,
    passes: `
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [] }
`,
  },
  {
    rule: 'marketplace-name-reserved',
    about: "a checkout of OpenAI's own marketplace",
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "repository": "https://github.com/openai/plugins" }
//- .agents/plugins/marketplace.json
{ "name": "openai-curated", "plugins": [{ "name": "kit", "source": "./kit" }] }
          ^^^^^^^^^^^^^^^^ warning marketplace-name-reserved
`,
  },
  {
    rule: 'marketplace-duplicate-plugin',
    about: 'Codex drops a repeated entry',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [
  { "name": "kit", "source": "./kit" }, { "name": "kit", "source": "./kit" }
                                                  ^^^^^ error marketplace-duplicate-plugin
] }
`,
  },
  {
    rule: 'missing-key',
    about: 'a manifest without a name',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "version": "1" }
^ warning missing-key
`,
  },
  {
    rule: 'invalid-value',
    about: 'a space in the version',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "version": "1 beta" }
                            ^^^^^^^^ error invalid-value
`,
    passes: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "version": "2027.01-beta", "origin": "team" }
`,
  },
  {
    rule: 'wrong-type',
    about: 'text as keywords',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "keywords": "deploy" }
                             ^^^^^^^^ error wrong-type
`,
    passes: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "keywords": ["deploy"] }
`,
    says: 'cannot install',
  },
  {
    rule: 'wrong-type',
    about: 'a list as apps',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "apps": [] }
                 ^^^^^^ error wrong-type
`,
  },
  {
    rule: 'wrong-type',
    about: 'text as capabilities',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "interface": { "capabilities": "Read" } }
                                                ^^^^^^ error wrong-type
`,
  },
  {
    rule: 'invalid-value',
    about: 'a fourth prompt',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "interface": { "defaultPrompt": ["a", "b", "c", "d"] } }
                                                                 ^^^ warning invalid-value
`,
  },
  {
    rule: 'unknown-key',
    about: 'subagents in a Codex plugin',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "agents": "./agents" }
                 ^^^^^^^^ warning unknown-key
`,
  },
  {
    rule: 'file-never-read',
    about: 'a subagent file in a Codex plugin',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- kit/agents/review.md
---
^^^ warning file-never-read
name: review
description: Reviews code.
---
Review.
`,
    passes: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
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
    rule: 'plugin-path-not-found',
    about: 'naming a default folder that is not there loses nothing',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit", "skills": "./skills/" }
                           ^^^^^^^^^^^ information plugin-path-not-found
`,
  },
  {
    rule: 'file-never-read',
    about: "Codex reads no project's .mcp.json",
    fails: `
//- .mcp.json
{ "mcpServers": {} }
^^^^^^^^^^^^^^^^^^^^ warning file-never-read
`,
    passes: `
//- .codex-plugin/plugin.json
{ "name": "kit" }
//- .mcp.json
{ "mcpServers": {} }
`,
    agent: 'codex',
  },
  {
    rule: 'syntax-error',
    about: 'a byte order mark',
    fails: `
//- kit/.codex-plugin/plugin.json bom
{ "name": "kit" }
^^^^^^^^^^^^^^^^^ error syntax-error
`,
  },
  {
    rule: 'file-never-read',
    about: 'plugin.toml is no manifest',
    fails: `
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [{ "name": "kit", "source": "./kit" }] }
//- kit/plugin.toml
name = "kit"
^^^^^^^^^^^^ error file-never-read
`,
    passes: `
//- other/plugin.toml
name = "other"
`,
  },
  {
    rule: 'file-never-read',
    about: 'a root plugin.json needs the portable schema',
    fails: `
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [{ "name": "kit", "source": "./kit" }] }
//- kit/plugin.json
{ "name": "kit" }
^^^^^^^^^^^^^^^^^ error file-never-read
`,
    passes: `
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [{ "name": "kit", "source": "./kit" }] }
//- kit/plugin.json
{ "$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "kit" }
`,
  },
  {
    rule: 'file-never-read',
    about: 'servers beside the manifest',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- kit/.codex-plugin/.mcp.json
{ "docs": { "command": "docs" } }
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error file-never-read
`,
  },
  {
    rule: 'file-never-read',
    about: 'a marketplace beside the manifest',
    fails: `
//- .codex-plugin/marketplace.json
{ "name": "team", "plugins": [] }
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error file-never-read
`,
  },
  {
    rule: 'mcp-wrapper-missing',
    about: "config.toml's name for the wrapper",
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- kit/.mcp.json
{ "mcp_servers": { "docs": { "command": "docs" } } }
  ^^^^^^^^^^^^^ error mcp-wrapper-missing
`,
    passes: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- kit/.mcp.json
{ "mcpServers": { "docs": { "command": "docs" } } }
`,
    says: 'Codex',
  },
  {
    rule: 'mcp-variable-not-expanded',
    about: "Codex does not expand the plugin's folder",
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- kit/.mcp.json
{ "docs": { "command": "node", "args": ["\${PLUGIN_ROOT}/server.js"] } }
                                         ^^^^^^^^^^^^^^ warning mcp-variable-not-expanded
`,
  },
  {
    rule: 'mcp-path-outside-plugin',
    about: 'a script without a start folder',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- kit/server.js
//- kit/.mcp.json
{ "docs": { "command": "node", "args": ["./server.js"] } }
                                        ^^^^^^^^^^^^^ warning mcp-path-outside-plugin
`,
    passes: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- kit/server.js
//- kit/.mcp.json
{ "docs": { "command": "node", "args": ["./server.js"], "cwd": ".", "env_vars": ["HOME"] } }
`,
  },
  {
    rule: 'mcp-transports-mixed',
    about: 'a key of the other transport',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- kit/.mcp.json
{ "docs": { "url": "https://example.com", "env": {} } }
                                          ^^^^^ error mcp-transports-mixed
`,
    passes: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- kit/.mcp.json
{ "docs": { "url": "https://example.com", "http_headers": {} } }
`,
    says: 'drops this server',
  },
  {
    rule: 'unknown-key',
    about: "Claude Code's name for headers",
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- kit/.mcp.json
{ "docs": { "type": "http", "url": "https://example.com", "headers": {} } }
                                                          ^^^^^^^^^ warning unknown-key
`,
  },
  {
    rule: 'invalid-value',
    about: 'Codex has no SSE',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- kit/.mcp.json
{ "docs": { "type": "sse", "url": "https://example.com" } }
                    ^^^^^ warning invalid-value
`,
    passes: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- kit/.mcp.json
{ "docs": { "type": "http", "url": "https://example.com" } }
`,
  },
  {
    rule: 'missing-key',
    about: 'an app without an id',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- kit/.app.json
{ "apps": { "mail": {} } }
            ^^^^^^ error missing-key
`,
    passes: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- kit/.app.json
{ "apps": { "mail": { "id": "connector_1" } } }
`,
  },
  {
    rule: 'invalid-value',
    about: 'a policy in lower case drops the marketplace',
    fails: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [
  { "name": "kit", "source": "./kit", "policy": { "installation": "available" } }
                                                                  ^^^^^^^^^^^ error invalid-value
] }
`,
    passes: `
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [
  { "name": "kit", "source": "./kit", "policy": { "installation": "AVAILABLE" } }
] }
`,
    says: 'whole marketplace',
  },
  {
    rule: 'missing-key',
    about: 'an entry without a source drops the marketplace',
    fails: `
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [{ "name": "kit" }] }
                              ^^^^^^^^^^^^^^^^^ error missing-key
`,
    says: 'whole marketplace',
  },
  {
    rule: 'invalid-value',
    about: 'an unknown kind of source drops its entry',
    fails: `
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [
  { "name": "kit", "source": { "source": "github" } }
                                         ^^^^^^^^ error invalid-value
] }
`,
    says: 'leaves out',
  },
  {
    rule: 'invalid-value',
    about: 'a space in the name of an entry',
    fails: `
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [
  { "name": "my kit", "source": { "source": "npm", "package": "kit" } }
            ^^^^^^^^ error invalid-value
] }
`,
    passes: `
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [
  { "name": "my.kit", "source": { "source": "npm", "package": "kit" } }
] }
`,
  },
  {
    rule: 'invalid-value',
    about: 'a space in the name of a marketplace',
    fails: `
//- .agents/plugins/marketplace.json
{ "name": "my team", "plugins": [] }
          ^^^^^^^^^ error invalid-value
`,
  },
  {
    rule: 'wrong-type',
    about: "asked to, Codex judges Claude Code's manifest",
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit", "keywords": "deploy" }
                             ^^^^^^^^ error wrong-type
`,
    agent: 'codex',
  },
  {
    rule: 'invalid-value',
    about: 'a bad name in a marketplace is no clash with the manifest',
    fails: `
//- .agents/plugins/marketplace.json
{ "name": "team", "plugins": [{ "name": "my kit", "source": "./kit" }] }
                                        ^^^^^^^^ error invalid-value
//- kit/.codex-plugin/plugin.json
{ "name": "kit" }
`,
  },
];
