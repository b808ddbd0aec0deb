import { isDeepStrictEqual } from 'node:util';
import { isMap } from './reducing';

export interface Difference {
  /** As in `instructions[2].text`. */
  readonly field: string;
  readonly removed: readonly unknown[];
  readonly added: readonly unknown[];
}

/** The innermost fields in which two recordings differ. */
export function differences(before: unknown, after: unknown, field = ''): Difference[] {
  if (isDeepStrictEqual(before, after)) return [];
  if (isMap(before) && isMap(after)) {
    const [old, present] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
    return [...new Set([...old.keys(), ...present.keys()])].flatMap((key) =>
      differences(old.get(key), present.get(key), field ? `${field}.${key}` : key),
    );
  }
  const [oldItems, items] = [before ?? [], after ?? []];
  const inner =
    typeof before === 'string' && typeof after === 'string'
      ? inTexts(before, after, field)
      : Array.isArray(oldItems) && Array.isArray(items)
        ? inLists(oldItems, items, field)
        : [];
  const present = (value: unknown): unknown[] => (value === undefined ? [] : [value]);
  return inner.length > 0 ? inner : [{ field, removed: present(before), added: present(after) }];
}

/** A command's output is often JSON, or else lines. */
function inTexts(before: string, after: string, field: string): Difference[] {
  const [old, present] = [before, after].map(mapIn);
  if (old && present) return differences(old, present, field);
  return inLists(before.split('\n'), after.split('\n'), field);
}

function mapIn(text: string): unknown {
  try {
    return text.startsWith('{') ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

function inLists(before: readonly unknown[], after: readonly unknown[], field: string): Difference[] {
  const [removed, added] = [without(before, after), without(after, before)];
  const unequal = before.filter((item, i) => !isDeepStrictEqual(item, after[i]));
  // Only if no item has merely moved does each one have its counterpart in the same place.
  if (before.length === after.length && unequal.length === removed.length && before.every(isMap)) {
    return before.flatMap((item, i) => differences(item, after[i], `${field}[${i}]`));
  }
  if (removed.length + added.length > 0) return [{ field, removed, added }];
  const moved = before.findIndex((item, i) => !isDeepStrictEqual(item, after[i]));
  return moved < 0 ? [] : [{ field: `${field}[${moved}] (order)`, removed: [before[moved]], added: [after[moved]] }];
}

/** Each of `others` cancels one equal item. */
function without(items: readonly unknown[], others: readonly unknown[]): unknown[] {
  const rest = [...items];
  for (const other of others) {
    const index = rest.findIndex((item) => isDeepStrictEqual(item, other));
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}

const MOST_ITEMS = 4;
const WIDTH = 160;
const LEAD = 40;

/** A few lines for a terminal. Values are quoted, so that no control character gets through. */
export function describeDifference({ field, removed, added }: Difference): string[] {
  const [old = [], present = []] = [removed, added].map((values) => values.map((value) => JSON.stringify(value)));
  const lines = (sign: string, texts: string[], counterparts: string[]): string[] => [
    ...texts.slice(0, MOST_ITEMS).map((text, i) => `  ${sign} ${excerpt(text, counterparts[i] ?? '')}`),
    ...(texts.length > MOST_ITEMS ? [`  ${sign} and ${texts.length - MOST_ITEMS} more`] : []),
  ];
  return [field, ...lines('-', old, present), ...lines('+', present, old)];
}

/** The part of a long text where it starts to differ from its counterpart. */
function excerpt(text: string, counterpart: string): string {
  let same = 0;
  while (same < text.length && text[same] === counterpart[same]) same++;
  const start = same > WIDTH - LEAD ? same - LEAD : 0;
  return `${start > 0 ? '…' : ''}${text.slice(start, start + WIDTH)}${start + WIDTH < text.length ? '…' : ''}`;
}
