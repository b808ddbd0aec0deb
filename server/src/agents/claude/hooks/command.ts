import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import type { Place, Traits } from '../../../schema/schema';
import { scanShell, type ShellScript, type ShellWord } from '../../../syntax/shell';
import { type MapNode, nodeAt, spanInString, stringAt, type StringNode, stringsAt } from '../../../syntax/tree';
import { nameOf, parentOf } from '../../../workspace/paths';
import { scriptsIn, unclosedQuote, type UnsetFolder, unsetVariable } from '../../shared/hooks/command-checks';
import { eventAt } from '../../shared/hooks/events';
import { scriptPositions } from '../../shared/hooks/script-calls';
import {
  type HookSetting,
  rewriting,
  type Script,
  scriptProblems,
  scriptReferences,
} from '../../shared/hooks/script-checks';
import { locate } from '../locations';
import { componentOf, pluginRootOf } from '../plugins/root';
import { CLAUDE_EVENTS } from './events';
import type { HookHost } from './hosts';

const PROJECT_DIR = '${CLAUDE_PROJECT_DIR}';
const PLUGIN_ROOT = '${CLAUDE_PLUGIN_ROOT}';
const UNBRACED_FOLDER = /^\$(CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA))\b/;

/** For a whole handler of type `command`, since `args` and `shell` decide how its command is read. */
export function commandTraits(host: HookHost): Traits<MapNode> {
  return {
    check: (handler, file, place) => {
      const command = nodeAt(handler, 'command');
      if (command?.kind !== 'string') return [];
      if (command.value === '') return [emptyCommand(command)];
      const setting = settingOf(host, file, handler, place);
      const refused = refusal(host, file, handler, command);
      if (refused.length > 0 || stringAt(handler, 'shell') === 'powershell') return refused;
      if (!nodeAt(handler, 'args')) return shellProblems(host, setting, command);
      const unstartable = programProblems(file, command, stringsAt(handler, 'args'));
      return unstartable.length > 0
        ? unstartable
        : scriptsOf(handler).flatMap((script) => scriptProblems(setting, script));
    },
    references: (handler, file, place) => scriptReferences(settingOf(host, file, handler, place), scriptsOf(handler)),
  };
}

/** (hook-empty-command) */
function emptyCommand(span: StringNode): Problem {
  const message = 'Claude Code cannot run this hook, and reports a failure each time: its command is empty.';
  return { rule: 'hook-handler-skipped', severity: 'error', span, message };
}

function settingOf(host: HookHost, file: ParsedFile, handler: MapNode, place: Place): HookSetting {
  const { session, path } = file;
  const location = host === 'plugin' ? undefined : locate(session, path);
  const plugin = host === 'settings' ? undefined : componentOf(session, path)?.plugin.root;
  // Outside a plugin, a skill's own folder stands in for the plugin's (hook-skill-plugin-root).
  const isLoneSkill = host === 'skill' && location !== undefined && nameOf(path) === 'SKILL.md';
  const isManifest = host === 'plugin' && nameOf(path) !== 'marketplace.json';
  const folder = plugin ?? (isLoneSkill ? parentOf(path) : isManifest ? pluginRootOf(session, path) : undefined);
  const projects =
    location?.scope === 'project' && plugin === undefined ? [parentOf(location.folder), session.root] : [];
  const event = eventAt(CLAUDE_EVENTS, place)?.name;
  return {
    file,
    projects,
    folders: new Map([
      ['CLAUDE_PROJECT_DIR', projects],
      ['CLAUDE_PLUGIN_ROOT', folder === undefined ? [] : [folder]],
    ]),
    // Hooks run wherever Claude has gone (hook-follows-cd).
    anchor:
      event === 'SessionStart' || event === 'Setup'
        ? undefined
        : { spelling: PROJECT_DIR, hazard: 'once Claude has changed to another folder' },
    home: folder === undefined ? undefined : { folder, spelling: PLUGIN_ROOT },
    isGuard: event === 'PreToolUse' && stringAt(handler, 'onFailure') !== 'block',
  };
}

function scriptsOf(handler: MapNode): Script[] {
  const command = nodeAt(handler, 'command');
  if (command?.kind !== 'string') return [];
  if (!nodeAt(handler, 'args')) return scriptsIn(command, scanShell(command.value));
  return literalScripts([command, ...stringsAt(handler, 'args')]);
}

/** The scripts among a program and its arguments, where no shell reads them. */
export function literalScripts(words: readonly StringNode[]): Script[] {
  return scriptPositions(words.map(({ value }) => value)).flatMap(({ index, interpreter }) => {
    const node = words[index];
    const [, variable, rest] = /^(?:\$\{(CLAUDE_\w+)\}(?=\/))?([^$~\\:]+)$/.exec(node?.value ?? '') ?? [];
    if (!node || rest === undefined) return [];
    const span = { start: 0, end: node.value.length };
    return [{ node, span, variable, rest, interpreter, isOptional: false, isLiteral: true }];
  });
}

function isOutsidePlugins(host: HookHost, { session, path }: ParsedFile): boolean {
  return host === 'settings' || (host === 'subagent' && locate(session, path) !== undefined);
}

/** Claude Code looks for these placeholders in the text, and does not start a hook that has one out of place. */
function refusal(host: HookHost, file: ParsedFile, handler: MapNode, command: StringNode): Problem[] {
  const refuse = ({ 0: found, index }: RegExpExecArray, reason: string): Problem[] => [
    {
      rule: 'hook-variable-unset',
      severity: 'error',
      span: spanInString(file.text, command, index, index + found.length),
      message: `Claude Code refuses to run this hook: ${found} ${reason}.`,
    },
  ];
  // (hook-plugin-root-in-settings)
  const pluginFolder = isOutsidePlugins(host, file) && /\$\{CLAUDE_PLUGIN_(?:ROOT|DATA)\}/.exec(command.value);
  if (pluginFolder) return refuse(pluginFolder, `exists only in plugins. The project's folder is ${PROJECT_DIR}`);
  // (plugin-hooks-user-config-in-shell)
  const option = host === 'plugin' && !nodeAt(handler, 'args') && /\$\{user_config\.(\w{1,64})\}/.exec(command.value);
  return option
    ? refuse(
        option,
        `is not filled into a shell command. Pass it in "args", or read $CLAUDE_PLUGIN_OPTION_${option[1]?.toUpperCase()}`,
      )
    : [];
}

function shellProblems(host: HookHost, setting: HookSetting, command: StringNode): Problem[] {
  const { file } = setting;
  const script = scanShell(command.value);
  if (script.problem) return unclosedQuote(file, command, script);
  const unsetFolder = (name: string): UnsetFolder | undefined => {
    if (name === 'CLAUDE_SKILL_DIR') return { reason: "it is filled into a skill's text, but not into hooks." };
    if (/^CLAUDE_PLUGIN_(?:ROOT|DATA)$/.test(name) && isOutsidePlugins(host, file))
      return { reason: 'it is set only for plugins.' };
    // (plugin-hooks-other-root-variable)
    if (host === 'plugin' && /^(?:(?:CODEX_)?PLUGIN_ROOT|CLAUDE_PLUGIN_(?:DIR|PATH))$/.test(name))
      return { reason: `the plugin's folder is ${PLUGIN_ROOT}.`, meant: PLUGIN_ROOT };
    if (/^CLAUDE_(?:PROJECT_(?:ROOT|PATH)|WORKSPACE|WORKING_DIR)$|^workspaceFolder$/.test(name))
      return { reason: `the project's folder is ${PROJECT_DIR}.`, meant: PROJECT_DIR };
    return undefined;
  };
  const isInEnv = (name: string): boolean => nodeAt(file.document.root, 'env', name) !== undefined;
  return [
    ...(inputPlaceholder(file, command, script) ?? bashSyntax(file, command, script)),
    ...inputTemplate(file, command),
    ...singleQuotedFolder(file, command, script),
    ...backslashPath(file, command, script),
    ...unsetVariable(file, command, script, unsetFolder, isInEnv),
    ...scriptsIn(command, script).flatMap((each) => scriptProblems(setting, each)),
  ];
}

/** Only the input of an MCP handler has these filled in (hook-input-placeholder). */
function inputPlaceholder(file: ParsedFile, command: StringNode, { expansions }: ShellScript): Problem[] | undefined {
  const found = expansions.find(
    ({ name, modifier }) => /^tool_(?:input|response)$/.test(name) && modifier.startsWith('.'),
  );
  if (!found) return undefined;
  const span = spanInString(file.text, command, found.start, found.end);
  const message =
    'Claude Code cannot run this hook: the shell refuses this placeholder. The event arrives as JSON on stdin, where jq reads it.';
  return [{ rule: 'hook-shell-syntax', severity: 'error', span, message }];
}

/** Other names in double braces are for a program that the hook runs, such as docker (hook-input-template). */
function inputTemplate(file: ParsedFile, command: StringNode): Problem[] {
  const found = /\{\{ ?(?:tool[._][\w.]{1,60}|file(?:_?[pP]ath)?) ?\}\}/.exec(command.value);
  if (!found) return [];
  const span = spanInString(file.text, command, found.index, found.index + found[0].length);
  const message =
    'Claude Code passes this on as written: it fills in no templates. The event arrives as JSON on stdin, where jq reads it.';
  return [{ rule: 'hook-variable-unset', severity: 'warning', span, message }];
}

/** (hook-bash-syntax) */
function bashSyntax(file: ParsedFile, command: StringNode, { bashisms, commands }: ShellScript): Problem[] {
  const source = commands.map(({ words }) => words[0]).find((word) => word?.raw === 'source');
  const token = bashisms[0] ?? (source && { ...source, text: source.raw });
  if (!token) return [];
  const whole = { start: 0, end: command.value.length };
  const canWrap = !command.value.includes("'");
  return [
    {
      rule: 'hook-shell-syntax',
      severity: 'warning',
      span: spanInString(file.text, command, token.start, token.end),
      message: `This hook goes wrong where /bin/sh is not bash, as on Debian and Ubuntu: Claude Code runs it with /bin/sh, and ${quote(token.text.startsWith('${') ? '${…}' : token.text)} is written for bash.`,
      fixes: canWrap ? rewriting(file, command, whole, `bash -c '${command.value}'`, 'Run it with bash') : [],
    },
  ];
}

/** Windows may run the hook with PowerShell, which takes such a path (hook-backslash-path). */
function backslashPath(file: ParsedFile, command: StringNode, script: ShellScript): Problem[] {
  const word = scriptWords(script).find(({ raw }) => /^\.[\w.-]*(?:\\[\w.-]+)+$/.test(raw));
  if (!word || file.session.workspace.host.platform === 'win32') return [];
  return [
    {
      rule: 'hook-shell-syntax',
      severity: 'warning',
      span: spanInString(file.text, command, word.start, word.end),
      message: 'Claude Code cannot run this hook on Linux or macOS: the shell drops the backslashes of this path.',
      fixes: rewriting(file, command, word, word.raw.replaceAll('\\', '/'), 'Use forward slashes'),
    },
  ];
}

function scriptWords({ commands }: ShellScript): ShellWord[] {
  return commands.flatMap(({ words }) =>
    scriptPositions(words.map(({ value }) => value)).flatMap(({ index }) => words[index] ?? []),
  );
}

/** It is the shell that fills the folder in, so single quotes prevent that (hook-single-quoted-folder). */
function singleQuotedFolder(file: ParsedFile, command: StringNode, script: ShellScript): Problem[] {
  const word = scriptWords(script).find(({ raw }) => /^'\$\{?CLAUDE_\w+\b\}?[^'"$`]*'$/.test(raw));
  if (!word) return [];
  return [
    {
      rule: 'hook-variable-unset',
      severity: 'error',
      span: spanInString(file.text, command, word.start, word.end),
      message: 'Claude Code cannot run this hook: a variable in single quotes is not filled in.',
      fixes: rewriting(file, command, word, `"${word.value}"`, 'Use double quotes'),
    },
  ];
}

/** With `args` there is no shell (hook-exec-form, hook-exec-form-with-spaces). */
function programProblems(file: ParsedFile, command: StringNode, args: readonly StringNode[]): Problem[] {
  const lead = 'Claude Code cannot run this hook: with "args" there is no shell, so';
  if (/^[^\s/\\]+\s|^["'~]/.test(command.value)) {
    const message = `${lead} "command" must be one program's name or path, with no arguments, quotes or "~".`;
    return [{ rule: 'hook-shell-syntax', severity: 'error', span: command, message }];
  }
  const startsShell = args.some(({ value }) => /^-\w*c$/.test(value));
  const scripts = scriptPositions([command, ...args].map(({ value }) => value)).map(({ index }) => index);
  return [command, ...(startsShell ? [] : args)].flatMap((node, index): Problem[] => {
    const [written, name] = UNBRACED_FOLDER.exec(node.value) ?? [];
    if (written === undefined) return [];
    const part = { start: 0, end: written.length };
    return [
      {
        rule: 'hook-variable-unset',
        severity: node === command || scripts.includes(index) ? 'error' : 'warning',
        span: spanInString(file.text, node, part.start, part.end),
        message: `Claude Code leaves ${written} as it is written: with "args", only \${${name}} in braces is filled in.`,
        fixes: rewriting(file, node, part, `\${${name}}`, 'Add the braces'),
      },
    ];
  });
}
