import {
  CLAUDE_PLUGIN,
  CODEX_HOOKS,
  CODEX_PLUGIN,
  example,
  SETTINGS,
  withCommand,
  withHandler,
} from '../support/hook-fixtures';
import type { RuleExample } from '../support/rule-example';

const PLUGIN_HOOKS = 'hooks/hooks.json';
const script = (flags = ' executable', path = 'lint.sh') => `//- ${path}${flags}\n#!/bin/sh\nmake lint\n`;
const claude = (command, event?) => withCommand(SETTINGS, command, event);
const codex = (command) => withCommand(CODEX_HOOKS, command);
const withArgs = (command, args) =>
  withHandler(SETTINGS, 'Stop', `"type": "command", "command": ${command}, "args": [${args}]`);
const skill = (command) =>
  `//- .claude/skills/demo/SKILL.md\n---\ndescription: Demo\nhooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: ${command}\n---\nDo it.\n`;
const LINT = '"$CLAUDE_PROJECT_DIR"/lint.sh';
const FROM_GIT_ROOT = '"$(git rev-parse --show-toplevel)/lint.sh"';

export const examples: RuleExample[] = [
  example('error hook-script-missing', 'the script is not there', claude(`«${LINT}»`), {
    passes: claude(LINT) + script(),
    says: 'lint.sh does not exist',
  }),
  example('error hook-script-missing', 'given to an interpreter', claude('uv run «.claude/hooks/lint.py» || true'), {
    passes: claude('python3 -m lint src/a.py'),
  }),
  example(
    'error hook-script-missing',
    'a command that tests first means it to be optional',
    codex(`«${FROM_GIT_ROOT}»`),
    { passes: codex(`[ -x ${FROM_GIT_ROOT} ] && ${FROM_GIT_ROOT}`) },
  ),
  example('error hook-script-missing', 'what is built or installed comes later', claude('node «tools/lint.js»'), {
    passes: `${claude('node dist/lint.js | node_modules/.bin/report')}//- .gitignore\ndist/\n`,
  }),
  example(
    'error hook-script-missing',
    'after a cd to a known folder',
    claude('cd "$CLAUDE_PROJECT_DIR/web" && «./lint.sh»') + script(),
    { passes: claude('cd "$WEB" && ./lint.sh'), says: 'web/lint.sh' },
  ),
  example(
    'error hook-script-missing',
    'in a plugin',
    CLAUDE_PLUGIN + withCommand(PLUGIN_HOOKS, 'sh «"${CLAUDE_PLUGIN_ROOT}/lint.sh"»'),
    { passes: CLAUDE_PLUGIN + withCommand(PLUGIN_HOOKS, LINT) },
  ),
  example('error hook-script-missing', 'without a shell', withArgs('"node"', '"«${CLAUDE_PROJECT_DIR}/lint.js»"'), {
    passes: withArgs('"${CLAUDE_PROJECT_DIR}/my lint.sh"', '') + script(undefined, 'my lint.sh'),
  }),
  example(
    'error hook-script-missing',
    'a personal hook serves any project',
    withCommand('~/.claude/settings.json', '«~/.claude/lint.sh»'),
    { passes: withCommand('~/.claude/settings.json', LINT) },
  ),
  example('warning hook-script-missing', 'another user may have it', claude('«~/bin/lint.sh»'), {
    passes: claude('/opt/homebrew/bin/terminal-notifier'),
  }),

  example(
    'error hook-script-not-executable',
    'a guard that cannot start lets the call through',
    claude(`«${LINT}»`, 'PreToolUse') + script(''),
    { passes: claude(`sh ${LINT}`, 'PreToolUse') + script(''), says: 'lets the call through' },
  ),
  example(
    'error hook-script-not-executable',
    'in a Codex plugin',
    CODEX_PLUGIN + withCommand(PLUGIN_HOOKS, '«"${PLUGIN_ROOT}/lint.sh"»') + script(''),
  ),

  example('error hook-script-crlf', 'CRLF spoils the #! line', claude(`«${LINT}»`) + script(' executable crlf'), {
    passes: `${claude(LINT)}//- lint.sh executable\nmake lint\n`,
  }),
  example(
    'warning hook-script-crlf',
    'and the commands of a shell script',
    claude(`bash «${LINT}»`) + script(' crlf'),
    { passes: `${claude('node "$CLAUDE_PROJECT_DIR"/lint.js')}//- lint.js crlf\n#!/usr/bin/env node\n` },
  ),

  example('information hook-script-relative', 'hooks run wherever Claude has gone', claude('«./lint.sh»') + script(), {
    passes: claude('./lint.sh', 'SessionStart') + script(),
  }),
  example('information hook-script-relative', 'Codex runs them in its start folder', codex('sh «lint.sh»') + script(), {
    passes: codex(FROM_GIT_ROOT) + script(),
  }),
  example(
    'warning hook-script-relative',
    "not from the plugin's folder",
    CLAUDE_PLUGIN + withCommand(PLUGIN_HOOKS, '«./lint.sh»') + script(),
    { passes: CLAUDE_PLUGIN + withCommand(PLUGIN_HOOKS, './gradlew check') },
  ),
  example(
    'error hook-script-relative',
    "nor from the skill's",
    skill('«./lint.sh»') + script(undefined, '.claude/skills/demo/lint.sh'),
  ),

  example(
    'information hook-script-unquoted',
    'a space in the folder would split the path',
    claude('«$CLAUDE_PROJECT_DIR/lint.sh»') + script(),
    { passes: claude(LINT) + script() },
  ),
  example(
    'warning hook-script-unquoted',
    'here it has one',
    withCommand(`my app/${SETTINGS}`, '«$CLAUDE_PROJECT_DIR/lint.sh»') + script(undefined, 'my app/lint.sh'),
  ),

  example(
    'warning hook-shell-syntax',
    'Claude Code runs /bin/sh, not bash',
    claude('«[[» -f Makefile ]] && make lint'),
    { passes: claude('[ -f Makefile ] && make lint') },
  ),
  example(
    'warning hook-shell-syntax',
    "Codex runs the user's shell",
    claude('«source» .venv/bin/activate && ruff check'),
    { passes: codex('source .venv/bin/activate && ruff check &> log') },
  ),
  example(
    'warning hook-shell-syntax',
    'an unclosed quote',
    withHandler(SETTINGS, 'Stop', '"type": "command", "command": «"echo it\'s done"»'),
    {
      passes: withHandler(SETTINGS, 'Stop', '"type": "command", "shell": "powershell", "command": "echo it`\'s done"'),
    },
  ),
  example('error hook-shell-syntax', 'with "args", the command is one program', withArgs('«"make lint"»', '"-s"'), {
    passes: withArgs('"make"', '"lint", "-s"'),
  }),

  example(
    'warning hook-variable-unset',
    'the event arrives on stdin',
    claude('prettier --write "«$CLAUDE_FILE_PATHS»"', 'PostToolUse'),
    { passes: claude("jq -r '.tool_input.file_path' | xargs prettier --write", 'PostToolUse') },
  ),
  example('warning hook-variable-unset', 'unless the command sets it', codex('echo "«$TOOL_INPUT»"'), {
    passes: codex('TOOL_INPUT=$(cat); echo "$TOOL_INPUT"'),
  }),
  example('error hook-variable-unset', "settings have no plugin's folder", claude('ls "«${CLAUDE_PLUGIN_ROOT}»"'), {
    passes: claude('ls "${CLAUDE_PLUGIN_ROOT:-.}"'),
  }),
  example(
    'error hook-variable-unset',
    'options are not filled into a shell command',
    CLAUDE_PLUGIN + withCommand(PLUGIN_HOOKS, 'echo «${user_config.team}»'),
    { says: '$CLAUDE_PLUGIN_OPTION_TEAM' },
  ),
  example(
    'error hook-variable-unset',
    'single quotes keep the variable',
    claude("«'$CLAUDE_PROJECT_DIR/lint.sh'»") + script(),
    { passes: claude('bash -c \'"$CLAUDE_PROJECT_DIR"/lint.sh\'') },
  ),
  example(
    'error hook-variable-unset',
    'without a shell it needs braces',
    withArgs('"«$CLAUDE_PROJECT_DIR»/lint.sh"', '') + script(),
    { passes: withArgs('"sh"', '"-c", "$CLAUDE_PROJECT_DIR/lint.sh"') },
  ),
  example(
    'warning hook-variable-unset',
    "a skill's folder is not filled into its hooks",
    skill('sh "«${CLAUDE_SKILL_DIR}»/lint.sh"'),
  ),
  example(
    'warning hook-variable-unset',
    "Codex has no variable for the project's folder",
    codex('"«$CLAUDE_PROJECT_DIR»"/lint.sh') + script(),
    { passes: codex('"${CLAUDE_PROJECT_DIR:-.}"/lint.sh') },
  ),
  example(
    'warning hook-variable-unset',
    "Codex's name for the plugin's folder",
    CODEX_PLUGIN + withCommand(PLUGIN_HOOKS, '"«$CODEX_PLUGIN_ROOT»/lint.sh"') + script(),
    { passes: CODEX_PLUGIN + withCommand(PLUGIN_HOOKS, '"$CLAUDE_PLUGIN_ROOT/lint.sh"') + script() },
  ),
  {
    rule: 'hook-timeout-milliseconds',
    about: 'one finding and one fix for a habit',
    fails: `
//- .claude/settings.json
{ "hooks": { "Stop": [{ "hooks": [
  { "type": "command", "command": "make lint", "timeout": 5000 },
                                                          ^^^^ warning hook-timeout-milliseconds
  { "type": "command", "command": "make test", "timeout": 60000 },
  { "type": "command", "command": "make docs", "timeout": 10000 }
] }] } }
`,
    says: 'The same goes for 2 more in this file.',
  },
  example('warning hook-variable-unset', 'a template for the input', claude('"prettier -w «{{file_path}}»"'), {
    passes: claude('"docker ps --format {{.Names}}"'),
    says: 'fills in no templates',
  }),
];
