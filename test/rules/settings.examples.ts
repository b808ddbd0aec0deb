import type { RuleExample } from '../support/rule-example';

export const examples: RuleExample[] = [
  {
    rule: 'setting-wrong-scope',
    about: 'a mode that a project cannot select',
    fails: `
//- .claude/settings.json
{ "permissions": { "defaultMode": "bypassPermissions" } }
                                  ^^^^^^^^^^^^^^^^^^^ warning setting-wrong-scope
`,
    passes: `
//- ~/.claude/settings.json
{ "permissions": { "defaultMode": "bypassPermissions" } }
`,
  },
  {
    rule: 'setting-wrong-scope',
    about: 'a managed key in personal settings',
    fails: `
//- ~/.claude/settings.json
{ "allowManagedHooksOnly": true }
  ^^^^^^^^^^^^^^^^^^^^^^^ warning setting-wrong-scope
`,
    passes: `
//- /etc/claude-code/managed-settings.json
{ "allowManagedHooksOnly": true }
`,
    says: 'only in managed settings',
  },
  {
    rule: 'setting-wrong-scope',
    about: 'a key that local settings may set, and shared ones may not',
    fails: `
//- .claude/settings.json
{ "useAutoModeDuringPlan": false }
  ^^^^^^^^^^^^^^^^^^^^^^^ warning setting-wrong-scope
`,
    passes: `
//- .claude/settings.local.json
{ "useAutoModeDuringPlan": false }
`,
  },
  {
    rule: 'setting-wrong-scope',
    about: 'variables that a project cannot set',
    fails: `
//- .claude/settings.local.json
{ "env": { "HOME": "/x", "OTEL_METRICS_EXPORTER": "otlp" } }
           ^^^^^^ warning setting-wrong-scope
                         ^^^^^^^^^^^^^^^^^^^^^^^ warning setting-wrong-scope
`,
    passes: `
//- .claude/settings.local.json
{ "env": { "OTEL_METRICS_EXPORTER": "none", "PORT": 8080 }, "enableArtifact": false }
`,
  },
  {
    rule: 'setting-has-no-effect',
    about: 'a relative pattern in claudeMdExcludes',
    fails: `
//- .claude/settings.json
{ "claudeMdExcludes": ["vendor/CLAUDE.md"] }
                       ^^^^^^^^^^^^^^^^^^ warning setting-has-no-effect
`,
    passes: `
//- .claude/settings.json
{ "claudeMdExcludes": ["**/vendor/CLAUDE.md"] }
`,
  },
  {
    rule: 'setting-has-no-effect',
    about: 'a relative folder for auto memory',
    fails: `
//- .claude/settings.local.json
{ "autoMemoryDirectory": "notes" }
                         ^^^^^^^ warning setting-has-no-effect
`,
    passes: `
//- .claude/settings.local.json
{ "autoMemoryDirectory": "~/notes" }
`,
  },
  {
    rule: 'settings-env-not-expanded',
    about: 'a PATH that means to extend the one of the shell',
    fails: `
//- .claude/settings.json
{ "env": { "PATH": "./bin:$PATH" } }
                   ^^^^^^^^^^^^^ warning settings-env-not-expanded
`,
    passes: `
//- .claude/settings.json
{ "env": { "PRICE": "US$AB 5", "PS1": "\${USER} $" } }
`,
  },
  {
    rule: 'settings-credential-in-clear',
    about: 'a token in the shared file',
    fails: `
//- .claude/settings.json
{ "env": { "DEPLOY_TOKEN": "k7Qp2vX9mB4nR8sW1z" } }
                           ^^^^^^^^^^^^^^^^^^^^ warning settings-credential-in-clear
`,
    passes: `
//- .claude/settings.local.json
{ "env": { "DEPLOY_TOKEN": "k7Qp2vX9mB4nR8sW1z" } }
`,
  },
  {
    rule: 'output-style-not-found',
    about: 'the file name of a style that has a name',
    fails: `
//- .claude/settings.json
{ "outputStyle": "terse" }
                 ^^^^^^^ warning output-style-not-found
//- .claude/output-styles/terse.md
---
name: Very Terse
---
Be brief.
`,
    passes: `
//- .claude/settings.json
{ "outputStyle": "terse" }
//- .claude/output-styles/terse.md
Be brief.
`,
    says: 'Did you mean "Very Terse"?',
  },
  {
    rule: 'output-style-not-found',
    about: 'only built-in styles ignore case',
    fails: `
//- .claude/settings.json
{ "outputStyle": "Terse" }
                 ^^^^^^^ warning output-style-not-found
//- ~/.claude/output-styles/team/terse.md
Be brief.
`,
    passes: `
//- .claude/settings.json
{ "outputStyle": "concise" }
`,
  },
  {
    rule: 'unknown-key',
    about: "a plugin's key in a project's output style",
    fails: `
//- .claude/output-styles/terse.md
---
force-for-plugin: true
^^^^^^^^^^^^^^^^ warning unknown-key
---
`,
    passes: `
//- kit/.claude-plugin/plugin.json
{ "name": "kit" }
//- kit/output-styles/terse.md
---
force-for-plugin: true
---
`,
  },
  {
    rule: 'wrong-type',
    about: 'a boolean in quotes voids a settings file',
    fails: `
//- .claude/settings.json
{
  "verbose": "true",
             ^^^^^^ error wrong-type
  "permissions": { "deny": ["Read(.env)", "Bash(rm *)"] },
  "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "true" }] }] }
}
`,
    passes: `
//- .claude/settings.json
{ "verbose": true }
`,
    says: 'ignores this whole file, its 2 deny rules and 1 hook included',
  },
  {
    rule: 'wrong-type',
    about: 'managed settings lose only the value',
    fails: `
//- /etc/claude-code/managed-settings.json
{ "verbose": 1 }
             ^ error wrong-type
`,
    says: 'rejects this value',
  },
  {
    rule: 'wrong-type',
    about: 'null in env',
    fails: `
//- .claude/settings.json
{ "env": { "DEBUG": null } }
           ^^^^^^^ warning wrong-type
`,
    says: 'to the text "null"',
  },
  {
    rule: 'invalid-value',
    about: 'a setting that forgives a wrong value',
    fails: `
//- .claude/settings.json
{ "effortLevel": "max" }
                 ^^^^^ warning invalid-value
`,
    says: 'ignores this value',
  },
  {
    rule: 'missing-key',
    about: 'a status line without its type',
    fails: `
//- .claude/settings.json
{ "statusLine": { "command": "date" } }
  ^^^^^^^^^^^^ error missing-key
`,
    says: 'ignores this whole file',
  },
  {
    rule: 'unknown-key',
    about: 'settings that belong elsewhere',
    fails: `
//- .claude/settings.json
{ "mcpServers": {}, "allowedTools": [], "__proto__": 1 }
  ^^^^^^^^^^^^ warning unknown-key
                    ^^^^^^^^^^^^^^ warning unknown-key
                                        ^^^^^^^^^^^ warning unknown-key
`,
    says: 'it belongs in "permissions", as "allow"',
  },
  {
    rule: 'file-never-read',
    about: 'settings under another name',
    fails: `
//- .claude/settings.jsonc
{ "permissions": {} }
^^^^^^^^^^^^^^^^^^^^^ error file-never-read
`,
    passes: `
//- .claude/settings.example.json
{ "permissions": {} }
`,
  },
  {
    rule: 'file-never-read',
    about: 'local settings in the personal folder',
    fails: `
//- ~/.claude/settings.local.json
{ "model": "opus" }
^^^^^^^^^^^^^^^^^^^ warning file-never-read
`,
    says: 'only when it starts in your home folder',
  },
  {
    rule: 'name-not-found',
    about: 'a main agent that does not exist',
    fails: `
//- .claude/settings.json
{ "agent": "reviwer" }
            ^^^^^^^ warning name-not-found
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews code.
---
`,
    passes: `
//- .claude/settings.json
{ "agent": "Plan" }
`,
    says: 'Did you mean "reviewer"?',
  },
  {
    rule: 'unknown-key',
    about: 'a comment written as a key',
    fails: `
//- .claude/settings.json
{ "_model": "opus" }
  ^^^^^^^^ warning unknown-key
`,
    passes: `
//- .claude/settings.json
{ "_comment": "Shared by the team", "permissions": { "//": "Keep sorted" } }
`,
  },
  {
    rule: 'file-never-read',
    about: 'misnamed settings that only turn plugins on',
    fails: `
//- .claude/setting.json
{ "enabledPlugins": {} }
^^^^^^^^^^^^^^^^^^^^^^^^ error file-never-read
`,
  },
  {
    rule: 'setting-wrong-scope',
    about: 'a personal file that moves its own folder',
    fails: `
//- ~/.claude/settings.json
{ "env": { "CLAUDE_CONFIG_DIR": "/data/claude" } }
                                ^^^^^^^^^^^^^^ warning setting-wrong-scope
`,
    passes: `
//- ~/.claude/settings.json
{ "env": { "CLAUDE_CONFIG_DIR": "" } }
`,
    says: 'only "env" from this file',
  },
  {
    rule: 'invalid-value',
    about: 'a window too small to compact at',
    fails: `
//- ~/.claude/settings.json
{ "autoCompactWindow": 50000 }
                       ^^^^^ warning invalid-value
`,
    passes: `
//- ~/.claude/settings.json
{ "autoCompactWindow": 100000 }
`,
    says: '100',
  },
];
