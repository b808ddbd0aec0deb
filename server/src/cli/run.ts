import { parseArgs } from 'node:util';
import { AGENTS } from '../agents';
import { VERSION } from '../model/version';
import { didYouMean, quote, series } from '../model/wording';
import { checkCommand } from './check';
import { type Command, type Invocation, type Surroundings, unknownWord, UsageError } from './command';
import { compareCommand } from './compare';
import { commandHelp, generalHelp } from './help';
import { hookCommand } from './hook';
import { explainCommand, instructionsCommand, setupCommand, skillsCommand } from './inspect';
import { newCommand } from './new';
import { inert } from './terminal';

const lspCommand: Command = {
  name: 'lsp',
  operands: '',
  maxOperands: 0,
  summary: 'Run the language server, for any editor',
  example: 'loadout lsp --stdio',
  flags: {
    stdio: { help: 'Talk over standard input and output, which is the default' },
    clientProcessId: { value: 'PID', help: 'End when this process does' },
  },
  async run() {
    await import('../lsp/main');
    return 0;
  },
};

export const COMMANDS: readonly Command[] = [
  checkCommand,
  instructionsCommand,
  skillsCommand,
  setupCommand,
  explainCommand,
  compareCommand,
  newCommand,
  hookCommand,
  lspCommand,
];

const COMMAND_NAMES = COMMANDS.map(({ name }) => name);

/** Returns the exit code. */
export async function run(args: readonly string[], surroundings: Surroundings): Promise<number> {
  const { terminal } = surroundings;
  const [name = '--help', ...rest] = args[0] === 'help' ? [...args.slice(1), '--help'] : args;
  const command = COMMANDS.find((each) => each.name === name);
  try {
    if (name === '--help' || name === '-h') terminal.print(generalHelp(COMMANDS, terminal.columns));
    else if (name === '--version' || name === '-v') terminal.print(versions());
    else if (!command) throw unknownCommand(name);
    else if (rest.includes('--help') || rest.includes('-h')) terminal.print(commandHelp(command, terminal.columns));
    else return await command.run({ ...surroundings, ...parseArguments(command, rest) });
    return 0;
  } catch (error) {
    terminal.warn(`loadout: ${inert(error instanceof Error ? error.message : String(error))}`);
    if (error instanceof UsageError)
      terminal.warn(`Run "loadout ${command ? `${command.name} ` : ''}--help" for usage.`);
    return 2;
  }
}

function unknownCommand(word: string): UsageError {
  return word.startsWith('-')
    ? new UsageError(`A command must come before ${quote(word)}. Use ${series(COMMAND_NAMES, 'or')}.`)
    : unknownWord('command', word, COMMAND_NAMES);
}

/** Other tools have `--json` where we have `--format json`. */
function unknownOption({ flags }: Command, name: string, rawName: string): UsageError {
  const [owner] = Object.entries(flags).find(([, { choices }]) => choices?.includes(name)) ?? [];
  const spellings = Object.keys(flags).map((each) => `--${each}`);
  return owner
    ? new UsageError(`Unknown option ${quote(rawName)}.${didYouMean(`--${owner} ${name}`)}`)
    : unknownWord('option', rawName, spellings);
}

function versions(): string {
  return `loadout ${VERSION}\nChecked against ${AGENTS.map(({ title, version }) => `${title} ${version}`).join(' and ')}`;
}

function parseArguments(command: Command, args: string[]): Pick<Invocation, 'operands' | 'flags'> {
  const known = new Map(Object.entries(command.flags));
  const options = Object.fromEntries(
    [...known].map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' } as const]),
  );
  // Not strict, so that the messages are ours.
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true, allowPositionals: true });
  const flags = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    const flag = known.get(name);
    if (!flag) throw unknownOption(command, name, rawName);
    if (flag.value && (!value || (!inlineValue && value.startsWith('--'))))
      throw new UsageError(`${rawName} needs a value.`);
    if (!flag.value && value !== undefined) throw new UsageError(`${rawName} takes no value.`);
    if (value !== undefined && flag.choices && !flag.choices.includes(value))
      throw unknownWord(name, value, flag.choices);
    flags.set(name, [...(flags.get(name) ?? []), value ?? '']);
  }
  const extra = positionals[command.maxOperands];
  if (extra !== undefined) throw new UsageError(`Unexpected argument ${quote(extra)}. For example: ${command.example}`);
  return { operands: positionals, flags };
}
