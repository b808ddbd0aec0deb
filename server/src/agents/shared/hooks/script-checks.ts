import type { ParsedFile, Reference } from '../../../model/agent-file';
import type { Fix, Problem, Severity } from '../../../model/finding';
import type { RuleId } from '../../../model/rules';
import { displayPath, isInReachFrom, type Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { replaceValue } from '../../../syntax/edits';
import type { Span } from '../../../syntax/span';
import { spanInString, type StringNode } from '../../../syntax/tree';
import { gitRootOf, isIgnoredFolder } from '../../../workspace/git';
import {
  ancestors,
  foldersBetween,
  isAbsolutePath,
  isWithin,
  nameOf,
  parentOf,
  resolvePath,
} from '../../../workspace/paths';
import { fixOf } from '../fixes';
import { GIT_ROOT, looksLikeScript, type ScriptCall, type WrittenPath } from './script-calls';

/** What is known, from where a hook is written, about where it runs. */
export interface HookSetting {
  readonly file: ParsedFile;
  /** The folders that the agent may be started in. Empty for hooks that serve any project. */
  readonly projects: readonly string[];
  /** The folders that the agent's variables stand for. */
  readonly folders: ReadonlyMap<string, readonly string[]>;
  /** How a command names the project's folder, and when a relative path stops working. Left out, it always works. */
  readonly anchor?: { readonly spelling: string; readonly hazard: string };
  /** The plugin's or skill's folder, and how a command names it. */
  readonly home?: { readonly folder: string; readonly spelling: string };
  /** A hook that fails to start would have stopped a tool call. */
  readonly isGuard: boolean;
  /** Follows the agent's name, if what runs the script is no hook. */
  readonly loss?: string;
}

/** A script's path in one string of the file. */
export interface Script extends ScriptCall {
  readonly node: StringNode;
  /** No shell reads it, so it takes no quotes. */
  readonly isLiteral?: boolean;
}

const MAX_SCRIPT_BYTES = 1024 * 1024;
const INSTALLED = /\/(?:node_modules|\.?venv|vendor)\//;

function candidatesOf(
  setting: HookSetting,
  { variable, rest }: WrittenPath,
  movedTo?: ScriptCall['movedTo'],
): string[] {
  const { workspace } = setting.file.session;
  if (variable === undefined && isAbsolutePath(rest)) return [resolvePath(rest)];
  if (variable === undefined) {
    const bases = movedTo === 'unknown' ? [] : movedTo ? candidatesOf(setting, movedTo) : setting.projects;
    return bases.map((base) => resolvePath(base, rest));
  }
  const gitRoots = (): string[] =>
    setting.projects.flatMap((folder) => [gitRootOf(workspace, folder) ?? folder, folder]);
  const bases =
    variable === 'HOME' ? [workspace.host.home] : variable === GIT_ROOT ? gitRoots() : setting.folders.get(variable);
  return (bases ?? []).map((base) => resolvePath(base, `.${rest}`));
}

function locate(setting: HookSetting, script: Script): { candidates: string[]; found?: string } {
  const { session, path } = setting.file;
  const all = candidatesOf(setting, script, script.movedTo);
  const candidates = all.every((each) => isInReachFrom(session, path, each)) ? all : [];
  return { candidates, found: candidates.find((each) => session.workspace.exists(each)) };
}

export function scriptReferences(setting: HookSetting, scripts: readonly Script[]): Reference[] {
  return scripts.flatMap((script) => {
    const { found } = locate(setting, script);
    return found && setting.file.session.workspace.isFile(found)
      ? [{ span: spanOf(setting, script), path: found }]
      : [];
  });
}

function spanOf({ file }: HookSetting, { node, span }: Script): Span {
  return spanInString(file.text, node, span.start, span.end);
}

/** At most one problem for each script: the worst. */
export function scriptProblems(setting: HookSetting, script: Script): Problem[] {
  const { candidates, found } = locate(setting, script);
  const trouble =
    (found === undefined ? absence(setting, script, candidates) : unrunnable(setting, script, found)) ??
    fragility(setting, script, found);
  return trouble ? [{ ...trouble, span: spanOf(setting, script) }] : [];
}

type Trouble = Omit<Problem, 'span'>;

function cannotRun(
  { file, isGuard, loss = 'cannot run this hook' }: HookSetting,
  rule: RuleId,
  severity: Severity,
  reason: string,
  fixes?: Fix[],
): Trouble {
  const effect = `${file.agent.title} ${loss}${isGuard ? ', and lets the call through' : ''}`;
  return { rule, severity, message: `${effect}: ${reason}.`, fixes };
}

/** A script outside the project may be there on another user's machine. */
function severityFor({ session, path }: ParsedFile, script: string): Severity {
  return isWithin(session.root, path) && !isWithin(session.root, script) ? 'warning' : 'error';
}

function absence(setting: HookSetting, script: Script, [expected]: readonly string[]): Trouble | undefined {
  const { file, home } = setting;
  const { session } = file;
  if (script.isOptional) return undefined;
  if (home && isRelative(script) && session.workspace.isFile(resolvePath(home.folder, script.rest))) {
    const reason = `a relative path starts from the folder that the agent works in, not from ${displayPath(session, home.folder)}`;
    // A plugin at the top of a repository does find it there (plugin-hooks-relative-script).
    const severity = home.folder === session.root ? 'warning' : 'error';
    return cannotRun(setting, 'hook-script-relative', severity, reason, anchoring(file, script, home.spelling));
  }
  if (expected === undefined || mayAppearLater(session, expected)) return undefined;
  // A program elsewhere on the machine is no concern of the project's.
  const isElsewhere = script.variable === 'HOME' || (script.variable === undefined && isAbsolutePath(script.rest));
  if (isElsewhere && !looksLikeScript(expected)) return undefined;
  if (session.workspace.host.platform === 'win32' && !looksLikeScript(expected)) return undefined;
  return cannotRun(
    setting,
    'hook-script-missing',
    severityFor(file, expected),
    `${displayPath(session, expected)} does not exist`,
  );
}

/** What is built, installed or checked out as a submodule is absent from a fresh clone. */
function mayAppearLater({ workspace, root }: Session, path: string): boolean {
  if (INSTALLED.test(path)) return true;
  if (
    foldersBetween(root, path)
      .slice(1)
      .some((step) => isIgnoredFolder(workspace, step))
  )
    return true;
  const nearest = ancestors(parentOf(path)).find((folder) => workspace.isFolder(folder));
  return (
    nearest !== undefined && workspace.list(nearest).length === 0 && workspace.exists(resolvePath(root, '.gitmodules'))
  );
}

function unrunnable(
  setting: HookSetting,
  { interpreter, isOptional, isLiteral }: Script,
  path: string,
): Trouble | undefined {
  const { file } = setting;
  const { workspace } = file.session;
  const { info } = workspace.resolve(path);
  const shown = displayPath(file.session, path);
  const isDirect = interpreter === undefined;
  const fails = (rule: RuleId, flaw: string): Trouble =>
    cannotRun(setting, rule, severityFor(file, path), `${shown} ${flaw}`);
  // (hook-script-is-folder)
  if (isDirect && !isOptional && workspace.isFolder(path)) return fails('hook-script-missing', 'is a folder');
  // Windows has no execute bit, and its shells take CRLF.
  if (info?.kind !== 'file' || workspace.host.platform === 'win32') return undefined;
  // (hook-script-not-executable, hook-script-via-interpreter)
  if (isDirect && !info.executable && !isOptional)
    return fails('hook-script-not-executable', 'is not executable. Run chmod +x on it');
  const isShell = /^(?:(?:ba|z|da)?sh|source|\.)$/.test(interpreter ?? '');
  const text = (isDirect || isShell) && info.size <= MAX_SCRIPT_BYTES ? (workspace.text(path) ?? '') : '';
  // Only a shell runs a script that names no interpreter (hook-exec-form-no-shebang).
  if (isLiteral && isDirect && looksLikeScript(path) && text !== '' && !text.startsWith('#!'))
    return fails('hook-script-not-executable', 'has no #! line, and no shell is there to run it');
  // `env -S` splits at the carriage return, and so drops it.
  if (isDirect && /^#!(?![^\n]* -S)[^\n]*\r\n/.test(text))
    return fails('hook-script-crlf', 'is saved with CRLF line ends, which spoil its #! line. Save it with LF');
  if (!isShell || !text.includes('\r\n')) return undefined;
  const message = `${file.agent.title} is likely to see this hook fail: ${shown} is saved with CRLF line ends, which the shell takes as part of each command. Save it with LF.`;
  return { rule: 'hook-script-crlf', severity: 'warning', message };
}

function fragility(setting: HookSetting, script: Script, found: string | undefined): Trouble | undefined {
  const { file, anchor, folders, projects } = setting;
  const { title } = file.agent;
  const { unquoted, variable = '', node } = script;
  if (unquoted && (folders.has(variable) || variable === GIT_ROOT)) {
    const written = node.value.slice(unquoted.start, unquoted.end);
    const fixes = rewriting(file, node, unquoted, `"${written}"`, `Put ${written} in quotes`);
    const [folder] = candidatesOf(setting, { variable, rest: '' });
    if (
      folder !== undefined &&
      /\s/.test(folder) &&
      projects.length > 0 &&
      folders.get(variable)?.[0] !== setting.home?.folder
    )
      return cannotRun(
        setting,
        'hook-script-unquoted',
        'warning',
        `${written} has no quotes, and this folder's path has a space`,
        fixes,
      );
    const message = `${title} cannot run this hook where the folder's path has a space: ${written} has no quotes.`;
    return { rule: 'hook-script-unquoted', severity: 'information', message, fixes };
  }
  if (!anchor || found === undefined || script.isOptional || !isRelative(script)) return undefined;
  const message = `${title} no longer finds ${quote(nameOf(found))} ${anchor.hazard}: its path is relative.`;
  return {
    rule: 'hook-script-relative',
    severity: 'information',
    message,
    fixes: anchoring(file, script, anchor.spelling),
  };
}

function isRelative({ variable, rest, movedTo }: Script): boolean {
  return variable === undefined && movedTo === undefined && !isAbsolutePath(rest);
}

function anchoring(file: ParsedFile, { node, span, rest, isLiteral }: Script, spelling: string): Fix[] {
  const path = `${spelling}/${rest.replace(/^\.\//, '')}`;
  return /["`\\]/.test(rest)
    ? []
    : rewriting(file, node, span, isLiteral ? path : `"${path}"`, `Start the path at ${spelling}`);
}

/** Replaces a part of a string's value. */
export function rewriting(
  { document }: ParsedFile,
  node: StringNode,
  { start, end }: Span,
  text: string,
  title: string,
): Fix[] {
  const value = node.value.slice(0, start) + text + node.value.slice(end);
  return node.style === 'block' ? [] : fixOf(title, replaceValue(document, node, value));
}
