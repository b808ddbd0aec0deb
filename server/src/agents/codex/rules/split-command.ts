import { scanShell, type ShellCommand, type ShellScript, type ShellWord } from '../../../syntax/shell';
import { nameOf } from '../../../workspace/paths';

/** Codex's grammar reads these as statements of their own, not as commands. */
const NOT_COMMANDS = new Set(['export', 'unset', 'declare', 'typeset', 'readonly', 'local', '[', '[[']);
const WORD_PARTS = /'[^']*'|"(?:[^"\\]|\\[^])*"|[^'"]+/g;

export type Split = { readonly commands: readonly (readonly string[])[] } | { readonly obstacle: string };

/** Codex splits a script only if it is all plain words joined by `&&`, `||`, `;` and `|` (explain-unsplit-scripts). */
export function splitCommand(text: string): Split {
  const script = scanShell(text);
  const obstacle = scriptObstacle(script) ?? script.commands.map(commandObstacle).find(Boolean);
  return obstacle ? { obstacle } : { commands: script.commands.map(({ words }) => words.map(({ value }) => value)) };
}

function scriptObstacle({
  problem,
  comments,
  controlFlow,
  expansions,
  commands,
  bashisms,
}: ShellScript): string | undefined {
  if (problem) return problem.message;
  if (comments.length > 0) return 'a comment';
  if (controlFlow[0]) return `"${controlFlow[0].text}"`;
  if (expansions[0]) return expansions[0].kind === 'variable' ? 'a variable' : 'a substitution';
  if (bashisms[0]) return `"${bashisms[0].text}"`;
  return commands.length === 0 ? 'no command' : undefined;
}

function commandObstacle({ assignments, redirections, nesting, after, words }: ShellCommand): string | undefined {
  if (assignments.length > 0) return 'a variable assignment';
  if (redirections.length > 0) return 'a redirection';
  if (nesting) return `a ${nesting}`;
  if (after === '&') return '"&"';
  const program = words[0]?.raw ?? '';
  if (NOT_COMMANDS.has(program)) return `"${program}"`;
  return /['"]/.test(program) ? 'a quoted program name' : words.map(wordObstacle).find(Boolean);
}

function wordObstacle({ raw }: ShellWord): string | undefined {
  for (const part of raw.replace(/\\\r?\n/g, '').match(WORD_PARTS) ?? []) {
    if (part.startsWith("'")) continue;
    const isQuoted = part.startsWith('"');
    const special = (isQuoted ? /\\(?=[$`"\\])|\$/ : /^=|[*?[\]{}\\~^#$]/).exec(part)?.[0];
    if (special) return special === '\\' ? 'a backslash' : `${isQuoted ? 'a' : 'an unquoted'} "${special}"`;
  }
  return undefined;
}

/** The one thing that Codex asks about of its own accord, also inside scripts that it does not split (explain-forced-removal). */
export function removesByForce([program = '', ...rest]: readonly string[], depth = 0): boolean {
  if (depth > 8) return true;
  const anyIn = (script = ''): boolean =>
    scanShell(script).commands.some(({ words }) =>
      removesByForce(
        words.map(({ value }) => value),
        depth + 1,
      ),
    );
  switch (nameOf(program)) {
    case 'rm':
      return rest
        .slice(0, rest.includes('--') ? rest.indexOf('--') : undefined)
        .some((word) => /^(?:--force$|-(?!-).*f)/.test(word));
    case 'sudo':
      return removesByForce(rest, depth + 1);
    case 'env': {
      const start = rest.findIndex((word) => !/^(?:-i|--|--ignore-environment)$|^[^-=][^=]*=/.test(word));
      return start >= 0 && removesByForce(rest.slice(start), depth + 1);
    }
    case 'trap':
      return anyIn(rest[0]);
    case 'bash':
    case 'sh':
    case 'zsh':
      return rest.length === 2 && /^-l?c$/.test(rest[0] ?? '') && anyIn(rest[1]);
    default:
      return false;
  }
}
