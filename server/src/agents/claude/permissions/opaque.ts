// What Claude Code cannot check before it runs. Only a rule for all of Bash, or for that exact line, allows it.
import type { ShellExpansion, ShellWord } from '../../../syntax/shell-tree';
import type { CommandLine, Part } from './commands';
import { hasFindAction } from './read-only';
import { COMMAND_RUNNERS, KNOWN_VARIABLES } from './shell-data';

/** A noun phrase for the first such thing in the line (explain-opaque). */
export function opaqueSyntaxIn(line: CommandLine): string | undefined {
  const hasSubshell = line.parts.some(({ command }) => command.nesting === 'subshell');
  return unreadableSyntaxIn(line) ?? (hasSubshell ? 'a group in parentheses' : undefined);
}

/** The part of that which also hides from Claude Code what the commands are. */
export function unreadableSyntaxIn(line: CommandLine): string | undefined {
  const { script, parts } = line;
  if (script.problem) return script.problem.message;
  if (script.controlFlow.some(({ text }) => text === 'case')) return 'a case statement';
  if (script.controlFlow.some(({ text }) => text === 'function')) return 'a function definition';
  if (script.bashisms.some(({ text }) => text === "$'")) return 'text with escape codes';
  return parts.map((part) => opaqueSyntaxOf(part, line)).find((found) => found !== undefined);
}

function opaqueSyntaxOf({ command }: Part, line: CommandLine): string | undefined {
  if (command.nesting === 'group') return 'a group in braces';
  const hereDocuments = command.redirections.filter(({ hereDocument }) => hereDocument);
  if (hereDocuments.some(({ target }) => target.raw === target.value)) return 'a here-document with an unquoted marker';
  const words = [...command.words, ...command.redirections.map(({ target }) => target)];
  if (words.some(({ hasBraces }) => hasBraces)) return 'a brace expansion';
  for (const word of words) {
    const expansion = word.expansions.find((each) => !isCheckable(each, word, line));
    if (expansion) return expansion.kind === 'variable' ? 'a variable' : 'a nested command';
  }
  return undefined;
}

/** What an expansion gives may be unknown only inside a longer quoted text, where it cannot become an option. */
function isCheckable(expansion: ShellExpansion, word: ShellWord, { text, parts }: CommandLine): boolean {
  const { kind, name, quoted, start, end } = expansion;
  const isInsideText = quoted && word.value.length > end - start;
  if (kind === 'arithmetic') return true;
  if (kind === 'command') return isInsideText || (quoted && isQuotedText(text.slice(start, end)));
  if (kind === 'process' || expansion.modifier !== '') return false;
  const isSetHere = (): boolean => parts.some(({ command }) => command.assignments.some((each) => each.name === name));
  return name === 'HOME' || (isInsideText && (KNOWN_VARIABLES.has(name) || isSetHere()));
}

/** The usual way to pass a commit message. */
function isQuotedText(substitution: string): boolean {
  return /^\$\(cat <<-? ?['"]/.test(substitution);
}

/** Why no rule with a wildcard allows this command, as a clause. */
export function opaqueEffectOf({ words, command }: Part): string | undefined {
  const values = words.map(({ value }) => value);
  if (command.after === '&') return 'it keeps running in the background';
  return COMMAND_RUNNERS.has(values[0] ?? '') || hasFindAction(values) ? 'it can run other commands' : undefined;
}
