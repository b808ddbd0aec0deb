import { createColors } from 'picocolors';
import { run } from '../../server/src/cli/run';
import { parseFixture } from './fixture';
import { memoryHost } from './memory-host';

/** Runs the command line in this process, in /repo of a fixture. */
export function loadout(fixture, ...args: string[]) {
  return loadoutOn(memoryHost(typeof fixture === 'string' ? parseFixture(fixture).files : fixture), '/repo', ...args);
}

export function loadoutOn(host, cwd, ...args: string[]) {
  return pipeToLoadout('', host, cwd, ...args);
}

export function pipeToLoadout(input, host, cwd, ...args: string[]) {
  return runWith({ readInput: async () => input }, host, cwd, args);
}

export function loadoutInTerminal(columns, fixture, ...args: string[]) {
  return runWith({ columns }, memoryHost(parseFixture(fixture).files), '/repo', args);
}

async function runWith(overrides, host, cwd, args: string[]) {
  let [stdout, stderr] = ['', ''];
  const terminal = {
    colors: createColors(false),
    columns: Infinity,
    print: (text) => (stdout += `${text}\n`),
    warn: (text) => (stderr += `${text}\n`),
    readInput: async () => '',
    ...overrides,
  };
  const status = await run(args, { host, cwd, terminal });
  return { status, stdout, stderr };
}
