// A PreToolUse hook for Claude Code and Codex. Exit code 2 stops the command and shows the agent why.
// It catches accidents. It is no sandbox: a script, an alias or a variable can hide any command from it.
import { basename } from 'node:path';
import { json } from 'node:stream/consumers';

/** The root, a folder right under it, a home folder, or all of the current or the parent folder. */
const PRECIOUS = /^(?:\/[^/]*|\/(?:home|Users)\/[^/]+|~|\$\{?(?:HOME|PWD)\}?|\.{1,2}|\.git|\*)\/?\*?$/;
const SHELL = /^(?:ba|z|da)?sh$/;

/** Each rule gets a command's `program` and `args`, and the programs that are piped into it. Add your own. */
const RULES = {
  'it deletes a whole project, home or system folder': ({ program, args }) =>
    program === 'rm' && hasFlag(args, 'rR', '--recursive') && args.some((arg) => PRECIOUS.test(arg)),
  'it overwrites history on the remote; --force-with-lease is allowed': (command) =>
    git(command, 'push', (args) => hasFlag(args, 'f', '--force') || args.some((arg) => arg.startsWith('+'))),
  'it discards uncommitted work': (command) => git(command, 'reset', (args) => args.includes('--hard')),
  'it deletes untracked files for good': (command) =>
    git(command, 'clean', (args) => hasFlag(args, 'f', '--force') && !hasFlag(args, 'n', '--dry-run')),
  'it runs a download that nobody has read': ({ program, pipedFrom }) =>
    SHELL.test(program) && pipedFrom.some((source) => source === 'curl' || source === 'wget'),
  'it overwrites a disk': ({ program, args }) =>
    program.startsWith('mkfs') || (program === 'dd' && args.some((arg) => /^of=\/dev\/(?!null|std)/.test(arg))),
  'it lets everyone write to a whole folder': ({ program, args }) =>
    program === 'chmod' && hasFlag(args, 'R', '--recursive') && args.some((arg) => /^0?777$/.test(arg)),
};

function hasFlag(args, letters, long) {
  return args.some((arg) => arg === long || RegExp(`^-[a-zA-Z]*[${letters}]`).test(arg));
}

function git({ program, args }, subcommand, test) {
  const at = args.findIndex((arg, index) => !arg.startsWith('-') && !/^-[Cc]$/.test(args[index - 1] ?? ''));
  return program === 'git' && args[at] === subcommand && test(args.slice(at + 1));
}

const HERE_DOCUMENT = /(?<!<)<<-?[ \t]*(['"]?)(\w+)\1(.*)\n(?:[^]*?\n)??\t*\2$/gm;
const TOKEN = /#.*|\|\||\|&?|[;&\n()`]|(?:[^\s;&|()`'"\\]|\\[^]|'[^']*'|"(?:[^"\\]|\\[^])*")+/g;
const WRAPPER = /^(?:sudo|doas|env|command|exec|nohup|nice|time|timeout|xargs|if|while|then|else|do|[{!])$/;

/** Splits a command line roughly as a shell does, so that quoted text, such as a commit message, is not a command. */
function commandsIn(line) {
  const commands = [];
  let [words, pipedFrom] = [[], []];
  for (const token of `${line.replaceAll('\\\n', '').replace(HERE_DOCUMENT, '$3')}\n`.match(TOKEN)) {
    if (token.startsWith('#')) continue;
    if (!/^[;&|\n()`]/.test(token)) {
      words.push(token.replace(/\\([^])|'([^']*)'|"((?:[^"\\]|\\[^])*)"/g, '$1$2$3'));
      continue;
    }
    if (words.length === 0) continue;
    const [path = '', ...args] = withoutWrappers(words);
    const program = basename(path);
    commands.push({ program, args, pipedFrom });
    if (program === 'eval' || (SHELL.test(program) && hasFlag(args, 'c')))
      commands.push(...commandsIn(args.filter((arg, index) => index > 0 || !arg.startsWith('-')).join(' ')));
    [words, pipedFrom] = [[], token === '|' || token === '|&' ? [...pipedFrom, program] : []];
  }
  return commands;
}

function withoutWrappers(words) {
  const start = words.findIndex(
    (word, index) => !WRAPPER.test(basename(word)) && !/^(?:\w+=|-|\d)/.test(word) && words[index - 1] !== '-u',
  );
  return start < 0 ? [] : words.slice(start);
}

const { tool_input: input } = await json(process.stdin);
const commands = commandsIn(String(input?.command ?? ''));
const reason = Object.keys(RULES).find((each) => commands.some(RULES[each]));
if (reason) {
  console.error(`A project hook blocked this command: ${reason}. If it is really needed, ask the user to run it.`);
  process.exitCode = 2;
}
