import type { RuleExample } from '../support/rule-example';

export const examples: RuleExample[] = [
  {
    rule: 'syntax-error',
    about: 'a trailing comma voids a settings file',
    fails: `
//- .claude/settings.json
{ "model": "opus", }
                 ^ error syntax-error
`,
    passes: `
//- .claude/settings.json
{ "model": "opus" }
`,
  },
  {
    rule: 'syntax-error',
    about: 'a missing comma gives one finding, not a cascade',
    fails: `
//- .claude/settings.json
{
  "model": "opus"
  "language": "Japanese",
  ^^^^^^^^^^ error syntax-error
  "verbose": true
}
`,
  },
  {
    rule: 'syntax-error',
    about: 'an unclosed TOML string is reported on its own line',
    fails: `
//- .codex/config.toml
model = gpt-5.5
        ^^^^^^^ error syntax-error
model_verbosity = "low"
`,
  },
  {
    rule: 'file-never-read',
    about: 'a project has no hooks file of its own',
    fails: `
//- .claude/hooks.json
{
^ error file-never-read
  "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "make lint" }] }] }
}
`,
    passes: `
//- .claude/settings.json
{
  "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "make lint" }] }] }
}
`,
  },
  {
    rule: 'file-not-utf8',
    about: 'a CLAUDE.md saved as UTF-16',
    fails: '',
    extraFiles: { '/repo/CLAUDE.md': { base64: Buffer.from('\uFEFFUse tabs.\n', 'utf16le').toString('base64') } },
    says: 'not saved as UTF-8',
    passes: `
//- CLAUDE.md
Use tabs.
`,
  },
  {
    rule: 'file-not-checked',
    about: 'JSON nested past the limit',
    fails: `
//- .claude/settings.json
${'['.repeat(101)}
${' '.repeat(100)}^ warning file-not-checked
`,
    passes: `
//- .claude/settings.json
{ "env": {} }
`,
  },
  {
    rule: 'unknown-key',
    about: 'a misspelt setting',
    fails: `
//- .claude/settings.json
{ "langauge": "Japanese" }
  ^^^^^^^^^^ warning unknown-key
`,
    says: 'Did you mean "language"?',
    passes: `
//- .claude/settings.json
{ "language": "Japanese" }
`,
  },
  {
    rule: 'unknown-key',
    about: 'a misspelt rule id in the project options',
    fails: `
//- .loadout.json
{ "rules": { "unknwon-key": "off" } }
             ^^^^^^^^^^^^^ warning unknown-key
`,
    says: 'Did you mean "unknown-key"?',
  },
  {
    rule: 'missing-key',
    about: 'a status line without its command',
    fails: `
//- .claude/settings.json
{ "statusLine": { "type": "command" } }
  ^^^^^^^^^^^^ error missing-key
`,
    passes: `
//- .claude/settings.json
{ "statusLine": { "type": "command", "command": "date" } }
`,
  },
  {
    rule: 'duplicate-key',
    about: 'the earlier of two values is lost',
    fails: `
//- .claude/settings.json
{ "model": "opus", "model": "sonnet" }
  ^^^^^^^ warning duplicate-key
`,
    passes: `
//- .claude/settings.json
{ "model": "sonnet" }
`,
  },
  {
    rule: 'wrong-type',
    about: 'a boolean in quotes stops Codex',
    fails: `
//- .codex/config.toml
hide_agent_reasoning = "true"
                       ^^^^^^ error wrong-type
`,
    passes: `
//- .codex/config.toml
hide_agent_reasoning = true
`,
  },
  {
    rule: 'invalid-value',
    about: 'a misspelt sandbox mode stops Codex',
    fails: `
//- .codex/config.toml
sandbox_mode = "readonly"
               ^^^^^^^^^^ error invalid-value
`,
    says: 'Did you mean "read-only"?',
    passes: `
//- .codex/config.toml
sandbox_mode = "read-only"
`,
  },
];
