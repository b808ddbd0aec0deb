import {
  CLAUDE_PLUGIN,
  CODEX_HOOKS,
  CODEX_PLUGIN,
  example,
  SETTINGS,
  withCommand,
  withGroup,
  withHandler,
} from '../support/hook-fixtures';
import type { RuleExample } from '../support/rule-example';

const LINT = '"type": "command", "command": "make lint"';
const GROUPS = `[{ "hooks": [{ ${LINT} }] }]`;
const PLUGIN_HOOKS = 'hooks/hooks.json';
const CONFIG = '//- .codex/config.toml\n';
const INLINE = '[[hooks.Stop]]\n[[hooks.Stop.hooks]]\ntype = "command"\ncommand = "make lint"\n';
const file = (path, text) => `//- ${path}\n${text}\n`;
const spread = (event) => `{\n  ${event}: [\n    {\n      "hooks": [{ ${LINT} }]\n    }\n  ]\n}`;
const frontmatter = (path, hooks) => file(path, `---\nname: demo\ndescription: Demo\nhooks:\n${hooks}\n---\nDo it.`);

export const examples: RuleExample[] = [
  example(
    'error hook-unknown-event',
    'events are case-sensitive',
    file(SETTINGS, `{ "hooks": { «"preToolUse"»: ${GROUPS} } }`),
    {
      passes: file(SETTINGS, `{ "hooks": { "PreToolUse": ${GROUPS} } }`),
      says: 'Did you mean "PreToolUse"?',
    },
  ),
  example(
    'warning hook-unknown-event',
    "Codex lacks some of Claude Code's events",
    file(CODEX_HOOKS, `{ "hooks": { «"Notification"»: ${GROUPS} } }`),
    { says: 'version 0.177.4' },
  ),
  example(
    'warning hook-unknown-event',
    'a note among the events loses no hook',
    file(SETTINGS, '{ "hooks": { «"constructor"»: "ours" } }'),
  ),

  example(
    'error hook-outside-wrapper',
    'older guides leave the wrapper out of hooks.json',
    file(CODEX_HOOKS, spread('«"Stop"»')),
    {
      passes: withCommand(CODEX_HOOKS, 'make lint'),
      says: 'Codex drops every hook in this file',
    },
  ),
  example('warning hook-outside-wrapper', 'an event at the top of settings', file(SETTINGS, spread('«"Stop"»'))),
  example(
    'error hook-outside-wrapper',
    'a guard beside the wrapper voids the file',
    file(
      SETTINGS,
      `{\n  "permissions": { "deny": ["Read(.env)", "WebFetch", "Bash(rm *)"] },\n  «"PreToolUse"»: ${GROUPS},\n  "hooks": {\n    "Stop": []\n  }\n}`,
    ),
    { says: 'its 3 deny rules included' },
  ),
  example(
    'error hook-outside-wrapper',
    'a guard that was parked under another key',
    file(SETTINGS, `{ «"_disabled"»: { "PreToolUse": ${GROUPS} } }`),
    {
      passes: file(SETTINGS, '{ "env": { "PreToolUse": "x" } }'),
    },
  ),
  example(
    'error hook-outside-wrapper',
    'a list in place of the events',
    file(SETTINGS, '{ «"hooks"»: [{ "event": "Stop", "command": "make lint" }] }'),
    { says: 'this whole file' },
  ),
  example(
    'error hook-outside-wrapper',
    'a second wrapper in a manifest',
    file(
      '.claude-plugin/plugin.json',
      `{\n  "name": "demo",\n  "hooks": {\n    «"hooks"»: {\n      "Stop": ${GROUPS}\n    }\n  }\n}`,
    ),
  ),
  example(
    'error hook-outside-wrapper',
    "a plugin's hooks file needs the wrapper",
    CLAUDE_PLUGIN + file(PLUGIN_HOOKS, spread('«"Stop"»')),
    { says: 'loads no hook from this file' },
  ),
  example(
    'error hook-outside-wrapper',
    'a guard under another event',
    withGroup(SETTINGS, 'Stop', `«"PreToolUse"»: ${GROUPS}`),
    { says: 'this whole file' },
  ),

  example(
    'error hook-outside-group',
    'a handler directly under its event',
    withGroup(SETTINGS, 'PostToolUse', '"matcher": "Edit", "type": "command", «"command"»: "make lint"'),
    {
      passes: withHandler(SETTINGS, 'PostToolUse', LINT, 'Edit'),
      says: 'Claude Code skips this hook',
    },
  ),
  example(
    'error hook-outside-group',
    'under a guard it fails the plugin',
    CLAUDE_PLUGIN +
      file('skills/a/SKILL.md', '---\ndescription: A\n---') +
      withGroup(PLUGIN_HOOKS, 'PreToolUse', '"type": "command", «"command"»: "make lint"'),
    { says: 'no part of this plugin, its 1 skill' },
  ),
  example(
    'error hook-outside-group',
    'under a guard it drops the subagent',
    frontmatter(
      '.claude/agents/demo.md',
      '  PreToolUse:\n    - matcher: Bash\n      type: command\n      «command»: make lint',
    ),
    { says: 'drops this subagent' },
  ),
  example(
    'error hook-outside-group',
    "under a guard it cancels the skill's grants",
    frontmatter('.claude/skills/demo/SKILL.md', '  PreToolUse:\n    - type: command\n      «command»: make lint'),
    { says: 'allowed-tools' },
  ),
  example(
    'warning hook-outside-group',
    'Codex ignores it',
    `${CONFIG}[[hooks.PreToolUse]]\ntype = "command"\nmatcher = "Bash"\n«command» = "make lint"\n`,
    { passes: CONFIG + INLINE },
  ),

  example(
    'error missing-key',
    'a handler needs its type',
    withGroup(SETTINGS, 'PermissionRequest', '"hooks": [«{ "command": "make lint" }»]'),
    { says: 'this whole file' },
  ),
  example(
    'error missing-key',
    'in Codex too',
    withGroup(CODEX_HOOKS, 'Stop', '"hooks": [«{ "command": "make lint" }»]'),
  ),
  example(
    'error wrong-type',
    'an old form gives the event a command',
    file(SETTINGS, '{ "hooks": { "PreToolUse": «"make lint"» } }'),
    { says: 'this whole file' },
  ),
  example(
    'error wrong-type',
    'a group needs a list around it',
    file(SETTINGS, `{ "hooks": { «"Stop"»: { "hooks": [{ ${LINT} }] } } }`),
  ),
  example('error wrong-type', 'in TOML, double brackets', CONFIG + INLINE.replace('[[hooks.Stop]]', '[hooks.«Stop»]'), {
    says: 'will not start',
  }),
  example(
    'error wrong-type',
    'a guard event that is null costs only itself',
    file(SETTINGS, '{ "hooks": { "PreToolUse": «null» } }'),
    { says: 'skips this hook' },
  ),
  example(
    'error wrong-type',
    'a timeout in quotes drops a Codex file',
    withHandler(CODEX_HOOKS, 'Stop', `${LINT}, "timeout": «"5"»`),
    { passes: withHandler(CODEX_HOOKS, 'Stop', `${LINT}, "timeout": null`) },
  ),
  example(
    'error invalid-value',
    'an http handler needs a full URL',
    withHandler(SETTINGS, 'Stop', '"type": "http", "url": «"/hook"»'),
  ),
  example(
    'error syntax-error',
    'a byte order mark drops a Codex file',
    file(`${CODEX_HOOKS} bom`, '«{ "hooks": {} }»'),
  ),
  example(
    'error duplicate-key',
    'an event given twice drops a Codex file',
    file(CODEX_HOOKS, `{ "hooks": { «"Stop"»: [], "Stop": ${GROUPS} } }`),
  ),
  example(
    'warning unknown-key',
    "Codex's name for the timeout",
    withHandler(CODEX_HOOKS, 'Stop', `${LINT}, «"timeoutSec"»: 5`),
  ),
  example(
    'warning unknown-key',
    'a label on every hook is reported once',
    withGroup(SETTINGS, 'Stop', `«"description"»: "Lint", "hooks": [{ ${LINT}, "description": "All" }]`),
    { says: '1 more place' },
  ),

  example(
    'warning hook-handler-skipped',
    'SessionStart runs no prompts',
    withHandler(SETTINGS, 'SessionStart', '"type": «"prompt"», "prompt": "Greet the user"'),
    {
      passes: withHandler(SETTINGS, 'Stop', '"type": "prompt", "prompt": "Is the work done?"'),
    },
  ),
  example(
    'warning hook-handler-skipped',
    'Codex runs no agent handlers',
    withHandler(CODEX_HOOKS, 'Stop', '"type": «"agent"», "prompt": "Is it done?"'),
  ),
  example(
    'warning hook-handler-skipped',
    'a blank command',
    withHandler(CODEX_HOOKS, 'Stop', '"type": "command", "command": «" "»'),
  ),
  example(
    'warning hook-handler-skipped',
    'an async hook cannot block',
    withHandler(CODEX_HOOKS, 'Stop', `${LINT}, "async": true, "onFailure": «"block"»`),
    { passes: withHandler(CODEX_HOOKS, 'Stop', `${LINT}, "onFailure": "block"`) },
  ),
  example(
    'warning hook-handler-skipped',
    'no MCP tool at the end of a session',
    withHandler(CODEX_HOOKS, 'SessionEnd', '"type": «"mcp_tool"», "server": "a", "tool": "b"'),
  ),

  example(
    'warning hook-option-ignored',
    'SessionEnd gets 3 seconds at most',
    withHandler(CODEX_HOOKS, 'SessionEnd', `${LINT}, "timeout": «30»`),
    { passes: withHandler(CODEX_HOOKS, 'SessionEnd', `${LINT}, "timeout": 3`) },
  ),
  example(
    'warning hook-option-ignored',
    'so does Interrupt',
    withHandler(CODEX_HOOKS, 'Interrupt', `${LINT}, "timeout": «5000»`),
  ),
  example(
    'warning hook-option-ignored',
    'a timeout of 0 is one second',
    withHandler(CODEX_HOOKS, 'Stop', `${LINT}, "timeout": «0»`),
  ),
  example(
    'warning hook-option-ignored',
    'SessionEnd is never async',
    withHandler(CODEX_HOOKS, 'SessionEnd', `${LINT}, "async": «true»`),
  ),
  example(
    'warning hook-option-ignored',
    'Stop adds no context',
    withHandler(CODEX_HOOKS, 'Stop', `${LINT}, "additionalContextLimit": «100»`),
    { passes: withHandler(CODEX_HOOKS, 'SessionStart', `${LINT}, "additionalContextLimit": 100`) },
  ),
  example(
    'warning hook-option-ignored',
    '"if" belongs on the handler',
    withGroup(SETTINGS, 'PreToolUse', `"matcher": "Bash", «"if"»: "Bash(git *)", "hooks": [{ ${LINT} }]`),
  ),
  example(
    'warning hook-option-ignored',
    'once counts only in skills',
    withHandler(SETTINGS, 'Stop', `${LINT}, "once": «true»`),
    {
      passes: frontmatter(
        '.claude/skills/demo/SKILL.md',
        '  Stop:\n    - hooks:\n        - { type: command, command: make lint, once: true }',
      ),
    },
  ),

  example(
    'warning hook-timeout-milliseconds',
    'the timeout is in seconds',
    withHandler(SETTINGS, 'Stop', `${LINT}, "timeout": «5000»`),
    { passes: withHandler(SETTINGS, 'Stop', `${LINT}, "timeout": 3600`), says: '83 minutes' },
  ),
  example(
    'information hook-timeout-milliseconds',
    'under an hour may be meant',
    withHandler(CODEX_HOOKS, 'Stop', `${LINT}, "timeout": «3000»`),
  ),

  example(
    'information hook-in-two-files',
    'both forms in one folder',
    CONFIG + INLINE.replace('hooks', '«hooks»') + file(CODEX_HOOKS, `{ «"hooks"»: { "Stop": ${GROUPS} } }`),
    { passes: `${CONFIG}model_verbosity = "low"\n${withCommand(CODEX_HOOKS, 'make lint')}` },
  ),

  example(
    'error file-never-read',
    'Claude Code has no hooks file of its own',
    file('.claude/hooks.json', `«{»\n  "hooks": { "Stop": ${GROUPS} }\n}`),
    { passes: file('.claude/hooks/hooks.json', '{ "ours": [] }') },
  ),
  example(
    'error file-never-read',
    "Codex's lies beside config.toml",
    file('.codex/hooks/hooks.json', `«{»\n  "hooks": { "Stop": ${GROUPS} }\n}`),
    {
      passes: `//- .codex/hooks.json -> hooks/hooks.json\n${withCommand('.codex/hooks/hooks.json', 'make lint')}`,
    },
  ),
  example(
    'error file-never-read',
    "a plugin's lies in its hooks folder",
    CODEX_PLUGIN + file('hooks.json', `«{»\n  "hooks": { "Stop": ${GROUPS} }\n}`),
    {
      passes:
        CLAUDE_PLUGIN +
        file('.codex-plugin/plugin.json', '{ "name": "demo", "hooks": "./hooks.json" }') +
        withCommand('hooks.json', 'make lint'),
    },
  ),
];
