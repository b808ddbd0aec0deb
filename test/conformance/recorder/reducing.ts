import { createHash } from 'node:crypto';

export type Digest = string | { chars: number; tail: string; sha256: string };

/** Recordings keep long text as its length, its end and its hash. */
export function digest(text: string): Digest {
  if (text.length <= 2000) return text;
  return { chars: text.length, tail: text.slice(-200), sha256: createHash('sha256').update(text).digest('hex') };
}

/** A summary leaves out what is missing, and empty lists and strings. */
export function withoutEmpty<Summary extends object>(summary: Summary): Partial<Summary> {
  const isEmpty = (value: unknown): boolean =>
    value === undefined || value === '' || (Array.isArray(value) && !value.length);
  return Object.fromEntries(Object.entries(summary).filter(([, value]) => !isEmpty(value))) as Partial<Summary>;
}

export function sortedSet(items: Iterable<string>): string[] {
  return [...new Set(items)].sort();
}

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The name in a line of a listing of skills or subagents. */
export function nameOfEntry(entry: string): string {
  return entry.split(/: |\n/)[0] ?? '';
}
