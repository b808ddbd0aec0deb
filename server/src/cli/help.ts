import { series } from '../model/wording';
import type { Command } from './command';

export function generalHelp(commands: readonly Command[]): string {
  return [
    'Shows what Claude Code and Codex really do with your configuration.',
    'Usage: loadout COMMAND [OPTIONS]',
    `Commands:\n${table(commands.map(({ name, summary }) => [name, summary]))}`,
    'Run "loadout COMMAND --help" for its options, and "loadout --version" for the agent versions that were checked.\n' +
      'Exit codes: 0 is clean, 1 is errors found, 2 is bad usage or failure.',
    'Example:\n  loadout check',
  ].join('\n\n');
}

export function commandHelp({ name, operands, summary, example, flags }: Command): string {
  const options = Object.entries(flags).map(([flag, { value, choices, repeats, help }]) => [
    value ? `--${flag} ${value}` : `--${flag}`,
    `${help}${choices ? `: ${series(choices, 'or')}` : ''}${repeats ? ' (may be repeated)' : ''}`,
  ]);
  const usage = ['loadout', name, operands, options.length > 0 && '[OPTIONS]'].filter(Boolean).join(' ');
  const listed = options.length > 0 ? [`Options:\n${table(options)}`] : [];
  return [`${summary}.`, `Usage: ${usage}`, ...listed, `Example:\n  ${example}`].join('\n\n');
}

export function table(rows: readonly (readonly string[])[]): string {
  const width = Math.max(...rows.map(([first = '']) => first.length));
  return rows.map(([first = '', second]) => `  ${first.padEnd(width)}  ${second}`).join('\n');
}
