import { series } from '../model/wording';
import type { Command } from './command';
import { wrap } from './wrap';

export function generalHelp(commands: readonly Command[], columns: number): string {
  return [
    'Shows what Claude Code and Codex really do with your configuration.',
    'Usage: loadout COMMAND [OPTIONS]',
    `Commands:\n${table(
      commands.map(({ name, summary }) => [name, summary]),
      columns,
    )}`,
    '"loadout COMMAND --help" lists its options.\n' +
      '"loadout --version" names the agent versions that were checked.\n' +
      'Exit codes: 0 is clean, 1 is errors found, 2 is bad usage or failure.',
    'Example:\n  loadout check',
  ].join('\n\n');
}

export function commandHelp({ name, operands, summary, example, flags }: Command, columns: number): string {
  const options = Object.entries(flags).map(([flag, { value, choices, repeats, help }]) => [
    value ? `--${flag} ${value}` : `--${flag}`,
    `${help}${choices ? `: ${series(choices, 'or')}` : ''}${repeats ? ' (may be repeated)' : ''}`,
  ]);
  const usage = ['loadout', name, operands, options.length > 0 && '[OPTIONS]'].filter(Boolean).join(' ');
  const listed = options.length > 0 ? [`Options:\n${table(options, columns)}`] : [];
  return [`${summary}.`, `Usage: ${usage}`, ...listed, `Example:\n  ${example}`].join('\n\n');
}

export function table(rows: readonly (readonly string[])[], columns: number): string {
  const width = Math.max(...rows.map(([first = '']) => first.length));
  const indent = ' '.repeat(width + 4);
  return rows
    .map(
      ([first = '', second = '']) =>
        `  ${first.padEnd(width)}  ${wrap(second, columns - indent.length).join(`\n${indent}`)}`,
    )
    .join('\n');
}
