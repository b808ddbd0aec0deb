// Finds the scripts that a hook's command runs. Whatever is not certain to be a script's path is left out.
import type { ShellCommand, ShellScript, ShellWord } from '../../../syntax/shell';
import type { Span } from '../../../syntax/span';
import { nameOf } from '../../../workspace/paths';

/** Stands for `$(git rev-parse --show-toplevel)` among variable names. */
export const GIT_ROOT = '(git root)';

export interface WrittenPath {
  /** The variable that it opens with. `~` counts as `HOME`. */
  readonly variable?: string;
  /** All that follows the variable. */
  readonly rest: string;
}

export interface ScriptCall extends WrittenPath {
  /** In the command. */
  readonly span: Span;
  /** Left out, the script is run directly. */
  readonly interpreter?: string;
  /** The variable, where the shell would split its value at spaces. */
  readonly unquoted?: Span;
  /** The command tests for something first, builds something or has a fallback, so the script may be absent by design. */
  readonly isOptional: boolean;
  /** An earlier `cd` has changed the folder: to this one, if that is known. */
  readonly movedTo?: WrittenPath | 'unknown';
}

const INTERPRETER = /^(?:(?:ba|z|da)?sh|node|bun|deno|tsx|ts-node|python[\d.]*|ruby|perl|php|pwsh|uv|npx|source|\.)$/;
const LAUNCHER = /^(?:exec|env|nohup|\w+=.*)$/;
/** Words between an interpreter and its script that take no value and leave the folder as it is. */
const PASSED_OVER =
  /^(?:run|tsx|python3?|-[uxy]|-File|-NoProfile|--(?:script|quiet|no-project|no-warnings|allow-[a-z]+|experimental-strip-types))$/;
const SCRIPT_EXTENSION = /\.(?:sh|bash|zsh|[cm]?[jt]s|py|rb|pl|php|ps1)$/;

export function looksLikeScript(path: string): boolean {
  return SCRIPT_EXTENSION.test(path);
}

/** Which of a command's words name a script: the program if it is a path, and what an interpreter is given. */
export function scriptPositions(words: readonly string[]): { index: number; interpreter?: string }[] {
  const first = words.findIndex((word) => !LAUNCHER.test(word));
  const program = words[first] ?? '';
  const interpreter = nameOf(program);
  if (!INTERPRETER.test(interpreter)) return program.includes('/') ? [{ index: first }] : [];
  const index = words.findIndex((word, at) => at > first && !PASSED_OVER.test(word));
  const argument = words[index] ?? '';
  // `npx chart.js` names a package.
  const isPath = argument.includes('/') || interpreter !== 'npx';
  return isPath && !argument.startsWith('-') && looksLikeScript(argument) ? [{ index, interpreter }] : [];
}

export function scriptCallsIn(source: string, script: ShellScript): ScriptCall[] {
  const commands = script.commands.filter(({ nesting }) => nesting !== 'substitution');
  const calls: ScriptCall[] = [];
  let movedTo: ScriptCall['movedTo'];
  let isPrepared = script.controlFlow.length > 0;
  for (const [position, command] of commands.entries()) {
    const { words, after } = command;
    const isOptional = isPrepared || (after === '||' && !isShrug(commands[position + 1]));
    for (const { index, interpreter } of scriptPositions(words.map(({ value }) => value))) {
      const word = words[index];
      const path = word && writtenPathOf(source, word);
      const unquoted = word?.expansions.find(({ quoted }) => !quoted);
      if (path) calls.push({ ...path, span: word, interpreter, unquoted, isOptional, movedTo });
    }
    if (/^(?:cd|pushd)$/.test(words[0]?.value ?? '')) {
      const folder = words[1] && !command.nesting ? writtenPathOf(source, words[1]) : undefined;
      movedTo = folder?.variable === undefined ? 'unknown' : folder;
    } else if (after !== '|' && words.length > 0 && !isShrug(command)) isPrepared = true;
  }
  return calls;
}

function isShrug(command: ShellCommand | undefined): boolean {
  return /^(?:true|:|exit|echo)$/.test(command?.words[0]?.value ?? '') && command?.redirections.length === 0;
}

function writtenPathOf(source: string, word: ShellWord): WrittenPath | undefined {
  const { value, expansions } = word;
  const [expansion, second] = expansions;
  if (word.hasGlob || word.hasBraces || second || /\\[^ ]|%|:/.test(word.raw.replace(/\$\{[^{}]*\}/g, '')))
    return undefined;
  if (!expansion) {
    if (word.hasTilde) return value.startsWith('~/') ? { variable: 'HOME', rest: value.slice(1) } : undefined;
    return value.includes('$') ? undefined : { rest: value };
  }
  const written = source.slice(expansion.start, expansion.end);
  if (!value.startsWith(written) || !/^(?:$|:?[-?])/.test(expansion.modifier)) return undefined;
  const isGitRoot = /^(?:\$\(|`)\s*git rev-parse --show-toplevel\s*[)`]$/.test(written);
  const rest = value.slice(written.length);
  return /^(?:$|\/)/.test(rest) ? { variable: isGitRoot ? GIT_ROOT : expansion.name, rest } : undefined;
}
