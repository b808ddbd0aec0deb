import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const inProduct = (path) => join(fileURLToPath(new URL('../..', import.meta.url)), path);

export const PROBE = ['--require', inProduct('test/bench/probe.cjs')];

/** With an empty home folder, so that nobody's personal files count. */
export function environmentWith(home) {
  return { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, HOME: home, USERPROFILE: home };
}

export async function timed(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export async function repeated(times, measure) {
  const results = [];
  for (let round = 0; round < times; round++) results.push(await measure(round));
  return results;
}

const percentile = (share) => (values) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = percentile(0.5);
export const p95 = percentile(0.95);

export function figure(value, unit = '') {
  if (value === undefined) return '';
  return `${value.toLocaleString('en', { maximumFractionDigits: value < 20 ? 1 : 0 })} ${unit}`.trim();
}

export function markdownTable([head, ...rows]) {
  const widths = head.map((_, column) => Math.max(3, ...[head, ...rows].map((row) => row[column].length)));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  return [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}
