// A command line as Claude Code splits it, and the spellings of each part that rules are compared with.
import { scanShell } from '../../../syntax/shell';
import type { ShellAssignment, ShellCommand, ShellScript, ShellWord } from '../../../syntax/shell-tree';
import { nameOf } from '../../../workspace/paths';
import { type CommandPattern, matchesCommand, prefixOf } from './command-pattern';
import type { RuleUse } from './rule';
import { LOCALE_VARIABLES, SAFE_VARIABLES, WRAPPERS } from './shell-data';

export interface CommandLine {
  readonly text: string;
  readonly script: ShellScript;
  readonly parts: readonly Part[];
}

export interface Part {
  /** As written, without its redirections. */
  readonly text: string;
  readonly command: ShellCommand;
  /** Whether only harmless variables precede it. */
  readonly isPlain: boolean;
  /** The command inside its harmless wrappers. */
  readonly words: readonly ShellWord[];

  /** What allow rules are compared with: exact ones with `literal`, others with `tidied` too. */
  readonly literal: readonly string[];
  readonly tidied: readonly string[];
  /** What deny and ask rules are compared with besides, and but for `pathless` a hook's `if` too. */
  readonly unmasked: readonly string[];
  readonly pathless: readonly string[];
}

const MAX_WRAPPERS = 8;

export function splitCommand(text: string): CommandLine {
  const script = scanShell(text);
  return { text, script, parts: script.commands.map((command) => partOf(text, command)) };
}

function partOf(line: string, command: ShellCommand): Part {
  const { assignments, words } = command;
  const isPlain = assignments.every(isHarmless);
  const [harmless, all] = [unwrap(words, true), unwrap(words, false)];
  const text = asWritten(line, [...assignments, ...words]);
  const open = isPlain ? harmless : [];
  return {
    text,
    command,
    isPlain,
    words: harmless.at(-1) ?? words,

    literal: [text, ...open.map((layer) => asWritten(line, layer))],
    tidied: open.map((layer) => layer.map(({ value, raw }, index) => (index === 0 ? value : raw)).join(' ')),
    unmasked: all.flatMap((layer) => [asWritten(line, layer), layer.map(({ value }) => value).join(' ')]),
    pathless: all.map((layer) => layer.map(({ value }, index) => (index === 0 ? nameOf(value) : value)).join(' ')),
  };
}

function isHarmless({ name, value }: ShellAssignment): boolean {
  if (LOCALE_VARIABLES.has(name)) return /^(?:C|POSIX|[a-z]{2,3}_[A-Z]{2})(?:\.utf-?8)?$/i.test(value.value);
  return SAFE_VARIABLES.has(name) && value.expansions.length === 0;
}

/** Keeps the spaces between words, but not a redirection that stands there. */
function asWritten(line: string, spans: readonly (ShellWord | ShellAssignment)[]): string {
  return spans
    .map(({ start, end }, index) => {
      const gap = line.slice(spans[index - 1]?.end ?? start, start);
      return (/\S/.test(gap) ? ' ' : gap) + line.slice(start, end);
    })
    .join('');
}

/** The words, then what is left of them inside each wrapper. */
function unwrap(words: readonly ShellWord[], onlyHarmless: boolean): (readonly ShellWord[])[] {
  const layers = [words];
  for (let rest = words; layers.length <= MAX_WRAPPERS; layers.push(rest)) {
    const program = rest[0]?.value ?? '';
    const wrapper = WRAPPERS.get(onlyHarmless ? program : nameOf(program));
    if (!wrapper || (onlyHarmless && !wrapper.harmless)) break;
    if (program === 'command' && /^-[vV]$/.test(rest[1]?.value ?? '')) break;
    const valued = wrapper.valued?.split(' ') ?? [];
    let at = 1;
    while (rest[at]?.value.startsWith('-')) at += valued.includes(rest[at]?.value ?? '') ? 2 : 1;
    at += wrapper.operands ?? 0;
    if (!onlyHarmless) while (/^\w+=/.test(rest[at]?.value ?? '')) at++;
    if (at >= rest.length) break;
    rest = rest.slice(at);
  }
  return layers;
}

export function matchesPart(pattern: CommandPattern, part: Part, use: RuleUse): boolean {
  const matches = (spelling: string): boolean => matchesCommand(pattern, spelling);
  if (part.literal.some(matches) || (use !== 'allow' && part.unmasked.some(matches))) return true;
  if ((use === 'deny' || use === 'ask') && part.pathless.some(matches)) return true;
  if (pattern.form === 'exact') return false;
  // A prefix also holds behind a bare `xargs`.
  const behindXargs = prefixOf(pattern) === undefined ? [] : part.tidied.map((text) => text.replace(/^xargs /, ''));
  return part.tidied.some(matches) || behindXargs.some(matches);
}

/** A rule may spell out a whole line, operators included (rule-exact-compound). */
export function spellsOut(pattern: CommandPattern, { text, parts }: CommandLine): boolean {
  if (pattern.form === 'wildcard') return false;
  const tidy = (line: string): string =>
    line
      .split(/(&&|\|\||[|;])/)
      .map((piece) => piece.trim())
      .join(' ');
  return pattern.text === text.trim() || (parts.length > 1 && tidy(pattern.text) === tidy(text));
}

/** Every run of two or more top-level commands that pipes join. */
export function pipelinesOf({ parts }: CommandLine): Part[][] {
  const runs: Part[][] = [];
  for (const part of parts.filter(({ command }) => command.nesting === undefined)) {
    if (part.command.before === '|') runs.at(-1)?.push(part);
    else runs.push([part]);
  }
  return runs.filter((run) => run.length > 1);
}
