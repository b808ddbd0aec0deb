import type { RuleExample } from '../support/rule-example';

export const examples: RuleExample[] = [
  {
    rule: 'mcp-wrapper-missing',
    about: "a project's servers need the wrapper",
    fails: `
//- .mcp.json
{
  "docs": { "command": "docs-server" }
  ^^^^^^ error mcp-wrapper-missing
}
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs-server" } } }
`,
  },
  {
    rule: 'mcp-wrapper-missing',
    about: "an editor's name for the wrapper",
    fails: `
//- .mcp.json
{ "servers": { "docs": { "command": "docs-server" } } }
  ^^^^^^^^^ error mcp-wrapper-missing
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs-server" } } }
`,
  },
  {
    rule: 'mcp-wrapper-missing',
    about: 'a plugin may leave the wrapper out, but not misname it',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/.mcp.json
{ "mcp_servers": { "docs": { "command": "docs-server" } } }
  ^^^^^^^^^^^^^ error mcp-wrapper-missing
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/.mcp.json
{ "servers": { "command": "docs-server" } }
`,
  },
  {
    rule: 'mcp-type-missing',
    about: 'a URL without a type',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "url": "https://example.com/mcp" } } }
                            ^^^^^ error mcp-type-missing
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "type": "http", "url": "https://example.com/mcp" } } }
`,
  },
  {
    rule: 'mcp-type-missing',
    about: "another program's keys for a remote server",
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "transport": "sse", "serverUrl": "https://example.com/sse" } } }
                                                ^^^^^^^^^^^ error mcp-type-missing
`,
    says: '"sse"',
  },
  {
    rule: 'mcp-url-not-valid',
    about: 'a URL without its scheme',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "type": "http", "url": "example.com/mcp" } } }
                                                   ^^^^^^^^^^^^^^^^^ error mcp-url-not-valid
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "type": "http", "url": "\${BASE:-https://example.com}/mcp" } } }
`,
  },
  {
    rule: 'mcp-name-reserved',
    about: 'a name that Claude Code keeps',
    fails: `
//- .mcp.json
{ "mcpServers": { "workspace": { "command": "files" } } }
                  ^^^^^^^^^^^ error mcp-name-reserved
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "my workspace.v2": { "command": "files" } } }
`,
  },
  {
    rule: 'mcp-name-reserved',
    about: 'a plugin may use such a name',
    fails: `
//- .mcp.json
{ "mcpServers": { "computer-use": { "command": "files" } } }
                  ^^^^^^^^^^^^^^ error mcp-name-reserved
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/.mcp.json
{ "workspace": { "command": "files" } }
`,
  },
  {
    rule: 'mcp-command-has-arguments',
    about: 'a whole command line',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "npx -y docs-server" } } }
                                       ^^^^^^^^^^^^^^^^^^^^ error mcp-command-has-arguments
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "npx", "args": ["-y", "docs-server"] } } }
`,
  },
  {
    rule: 'mcp-command-has-arguments',
    about: 'a path may hold spaces',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "/usr/bin/node 'my server.js'", "args": ["-v"] } } }
                                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error mcp-command-has-arguments
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "/opt/My Tools/server", "args": ["-v"] } } }
`,
  },
  {
    rule: 'mcp-variable-not-expanded',
    about: 'a variable without braces',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "args": ["$HOME/docs"] } } }
                                                         ^^^^^ warning mcp-variable-not-expanded
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "args": ["\${HOME}/docs"] } } }
`,
  },
  {
    rule: 'mcp-variable-not-expanded',
    about: 'a shell expands it by itself',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "args": ["\${ROOT-docs}"] } } }
                                                         ^^^^^^^^^^^^ warning mcp-variable-not-expanded
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "sh", "args": ["-c", "docs $HOME"] } } }
`,
  },
  {
    rule: 'mcp-variable-not-expanded',
    about: 'the project folder is not set',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "args": ["\${CLAUDE_PROJECT_DIR}"] } } }
                                                         ^^^^^^^^^^^^^^^^^^^^^ warning mcp-variable-not-expanded
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/.mcp.json
{ "docs": { "command": "docs", "args": ["\${CLAUDE_PROJECT_DIR}"] } }
`,
  },
  {
    rule: 'mcp-variable-not-expanded',
    about: "an editor's folder variable",
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "args": ["\${workspaceFolder}"] } } }
                                                         ^^^^^^^^^^^^^^^^^^ warning mcp-variable-not-expanded
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "args": ["\${ROOT:-.}"] } } }
`,
  },
  {
    rule: 'mcp-variable-not-expanded',
    about: "an editor's environment variable",
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "env": { "KEY": "\${env:KEY}" } } } }
                                                                ^^^^^^^^^^ warning mcp-variable-not-expanded
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "env": { "KEY": "pa$SWORD" } } } }
`,
  },
  {
    rule: 'mcp-variable-not-expanded',
    about: "an editor's input",
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "type": "http", "url": "https://example.com", "headers": { "A": "\${input:key}" } } } }
                                                                                             ^^^^^^^^^^^^ warning mcp-variable-not-expanded
`,
  },
  {
    rule: 'mcp-variable-not-expanded',
    about: 'a tilde in the command',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "~/bin/docs" } } }
                                        ^ error mcp-variable-not-expanded
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "\${HOME}/bin/docs" } } }
`,
  },
  {
    rule: 'mcp-variable-not-expanded',
    about: "the plugin's folder outside a plugin",
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "args": ["\${CLAUDE_PLUGIN_ROOT}"] } } }
                                                         ^^^^^^^^^^^^^^^^^^^^^ warning mcp-variable-not-expanded
`,
  },
  {
    rule: 'mcp-variable-not-expanded',
    about: 'an option that the plugin lacks',
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/.mcp.json
{ "docs": { "command": "docs", "args": ["\${user_config.region}"] } }
                                         ^^^^^^^^^^^^^^^^^^^^^ error mcp-variable-not-expanded
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/.mcp.json
{ "docs": { "command": "docs", "args": ["\${CLAUDE_PLUGIN_DATA}"] } }
`,
  },
  {
    rule: 'mcp-program-not-runnable',
    about: 'a script that does not exist',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "node", "args": ["tools/docs.js"] } } }
                                                         ^^^^^^^^^^^^^ error mcp-program-not-runnable
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "node", "args": ["dist/docs.js"] } } }
`,
    says: 'cannot start this server',
  },
  {
    rule: 'mcp-path-outside-plugin',
    about: "a plugin's script by a relative path",
    fails: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/server.js
//- kit/.mcp.json
{ "docs": { "command": "node", "args": ["./server.js"] } }
                                        ^^^^^^^^^^^^^ warning mcp-path-outside-plugin
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/server.js
//- kit/.mcp.json
{ "docs": { "command": "node", "args": ["\${CLAUDE_PLUGIN_ROOT}/server.js"] } }
`,
  },
  {
    rule: 'mcp-credential-in-clear',
    about: 'a key in a shared file',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "env": { "API_KEY": "q7Zk2mVw9Lp4Rt8Bn3Yd" } } } }
                                                                   ^^^^^^^^^^^^^^^^^^^^^^ warning mcp-credential-in-clear
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "env": { "API_KEY": "\${API_KEY}" } } } }
`,
  },
  {
    rule: 'mcp-credential-in-clear',
    about: 'a placeholder is no credential',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "type": "http", "url": "https://example.com", "headers": { "Authorization": "Bearer q7Zk2mVw9Lp4Rt8Bn3Yd" } } } }
                                                                                                        ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning mcp-credential-in-clear
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "type": "http", "url": "https://example.com", "headers": { "Authorization": "Bearer YOUR_TOKEN_HERE" } } } }
`,
  },
  {
    rule: 'mcp-credential-in-clear',
    about: 'a key after its flag',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "args": ["--api-key", "q7Zk2mVw9Lp4Rt8Bn3Yd"] } } }
                                                                     ^^^^^^^^^^^^^^^^^^^^^^ warning mcp-credential-in-clear
`,
    passes: `
//- ~/.claude.json
{ "mcpServers": { "docs": { "command": "docs", "args": ["--api-key", "q7Zk2mVw9Lp4Rt8Bn3Yd"] } } }
`,
  },
  {
    rule: 'mcp-credential-in-clear',
    about: 'a password in a URL',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "db", "args": ["postgres://app:q7Zk2mVw9Lp4Rt8Bn3Yd@db/app"] } } }
                                                      ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ warning mcp-credential-in-clear
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "db", "args": ["postgres://postgres:postgres@localhost/app"] } } }
`,
  },
  {
    rule: 'wrong-type',
    about: 'a number in env skips the server',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "env": { "PORT": 8080 } } } }
                                                                ^^^^ error wrong-type
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "env": { "PORT": "8080" } } } }
`,
    says: 'skips this server',
  },
  {
    rule: 'invalid-value',
    about: 'a transport that does not exist',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "type": "streamableHttp", "url": "https://example.com" } } }
                                    ^^^^^^^^^^^^^^^^ error invalid-value
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "type": "streamable-http", "url": "https://example.com" } } }
`,
  },
  {
    rule: 'unknown-key',
    about: '"disabled" switches nothing off',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "disabled": true } } }
                                               ^^^^^^^^^^ warning unknown-key
`,
    passes: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "description": true } } }
`,
    says: 'disabledMcpjsonServers',
  },
  {
    rule: 'unknown-key',
    about: '"cwd" is ignored',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs", "cwd": "tools" } } }
                                               ^^^^^ warning unknown-key
`,
  },
  {
    rule: 'syntax-error',
    about: 'a comment drops every server, and a byte order mark none',
    fails: `
//- .mcp.json
// Team servers
^^^^^^^^^^^^^^^ error syntax-error
{ "mcpServers": { "docs": { "command": "docs" } } }
`,
    passes: `
//- .mcp.json bom
{ "mcpServers": { "docs": { "command": "docs" } } }
`,
    says: 'its 1 server included',
  },
  {
    rule: 'file-never-read',
    about: 'servers inside .claude',
    fails: `
//- .claude/.mcp.json
{ "mcpServers": {} }
^^^^^^^^^^^^^^^^^^^^ error file-never-read
`,
  },
  {
    rule: 'file-never-read',
    about: 'personal servers inside ~/.claude',
    fails: `
//- ~/.claude/mcp.json
{ "mcpServers": {} }
^^^^^^^^^^^^^^^^^^^^ warning file-never-read
`,
    says: '~/.claude.json',
  },
  {
    rule: 'mcp-type-missing',
    about: 'personal servers are checked too',
    fails: `
//- ~/.claude.json
{ "projects": { "/repo": { "mcpServers": { "docs": { "url": "https://example.com" } } } } }
                                                     ^^^^^ error mcp-type-missing
`,
  },
  {
    rule: 'wrong-type',
    about: 'a command as a list',
    fails: `
//- .mcp.json
{ "mcpServers": { "docs": { "command": ["npx", "-y"], "args": ["docs"] } } }
                            ^^^^^^^^^ error wrong-type
`,
  },
];
