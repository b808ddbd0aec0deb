import { AGENTS } from '../agents';
import { nearMiss } from '../model/spelling';
import { didYouMean, quote, series } from '../model/wording';
import type { Host } from '../workspace/host';
import type { Terminal } from './terminal';

export interface Flag {
  /** The name of its value in the help. A flag without one is a switch. */
  readonly value?: string;
  readonly choices?: readonly string[];
  readonly repeats?: boolean;
  readonly help: string;
}

export interface Command {
  readonly name: string;
  /** The positional arguments, for the help. */
  readonly operands: string;
  readonly maxOperands: number;
  readonly summary: string;
  readonly example: string;
  readonly flags: Readonly<Record<string, Flag>>;
  /** Returns the exit code. */
  run(invocation: Invocation): number | Promise<number>;
}

export interface Surroundings {
  readonly host: Host;
  readonly cwd: string;
  readonly terminal: Terminal;
}

export interface Invocation extends Surroundings {
  readonly operands: readonly string[];
  /** Each flag that was given, with its values. */
  readonly flags: ReadonlyMap<string, readonly string[]>;
}

export class UsageError extends Error {}

export const AGENT_FLAG: Flag = { value: 'AGENT', choices: AGENTS.map(({ id }) => id), help: 'Only this agent' };

export function flagValue({ flags }: Invocation, name: string): string | undefined {
  return flags.get(name)?.at(-1);
}

export function unknownWord(what: string, word: string, known: readonly string[]): UsageError {
  const meant = nearMiss(word, known);
  const choices = known.length > 0 ? ` Use ${series(known, 'or')}.` : '';
  return new UsageError(`Unknown ${what} ${quote(word)}.${didYouMean(meant) || choices}`);
}
