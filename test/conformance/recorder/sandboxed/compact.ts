import { isMap } from '../reducing';

export function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'object' && Object.keys(value).length === 0);
}

/** Leaves out null, and empty lists and tables. */
export function compact(object: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => !isEmpty(value)));
}

/** Compact, and with sorted keys, since Codex sends tables in no fixed order. */
export function normalized(value: unknown): unknown {
  if (!isMap(value)) return value;
  const keys = Object.keys(compact(value)).sort();
  return Object.fromEntries(keys.map((key) => [key, normalized(value[key])]));
}
