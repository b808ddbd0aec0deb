// Compares the lists in our data (keys, events, models and so on) with the agent's own.
import type { Schema } from '../../../server/src/schema/schema';

/** Names, each with what is known about it, or with ''. */
export type Items = ReadonlyMap<string, string>;

export interface Sides {
  readonly ours: Items;
  readonly theirs: Items;
  /** Where the agent's list is not complete: a second opinion on a name that it leaves out. */
  readonly stillHas?: (name: string) => boolean;
}

export interface List {
  readonly title: string;
  /** Where our side is kept, from the agent's folder. */
  readonly source: string;
  /** Throws if this version of the agent cannot be asked. */
  readonly read: () => Sides;
}

export function named(names: Iterable<string>): Items {
  return new Map([...names].map((name) => [name, '']));
}

export function listChanges({ ours, theirs, stillHas }: Sides): string[] {
  // A list that could not be read must not pass for one that has lost everything.
  if (theirs.size === 0) throw new Error('the agent listed none');
  const lacking = [...theirs].filter(([name]) => !ours.has(name));
  const gone = [...ours.keys()].filter((name) => !theirs.has(name) && !stillHas?.(name));
  const changed = [...theirs].filter(([name, details]) => ours.has(name) && ours.get(name) !== details);
  return [
    ...lacking.map(([name, details]) => `+ ${name}${details && ` (${details})`}`).sort(),
    ...gone.map((name) => `- ${name}`).sort(),
    ...changed.map(([name, details]) => `~ ${name}: ${ours.get(name)} → ${details}`).sort(),
  ];
}

/** Prints what differs, and returns whether all lists were read and agree. */
export function compareLists(lists: readonly List[], folder: string): boolean {
  console.log('Lists: + our data lacks it, - the agent does not have it, ~ ours → theirs');
  const agreements = lists.map(({ title, source, read }) => {
    try {
      const sides = read();
      const changes = listChanges(sides);
      const verdict = changes.length > 0 ? `compare ${folder}/${source}` : 'no difference';
      console.log([`  ${title} (${sides.theirs.size}): ${verdict}`, ...changes].join('\n    '));
      return changes.length === 0;
    } catch (error) {
      console.log(`  ${title}: not compared. ${String(error).split('\n')[0]}`);
      return false;
    }
  });
  console.log();
  return !agreements.includes(false);
}

/** The keys of a schema as `a.b.c`, leaving out what lies in lists or under names of the user's choice. */
export function dottedKeys(schema: Schema): string[] {
  if (schema.form === 'union') return schema.options.flatMap(dottedKeys);
  if (schema.form !== 'map') return [];
  return Object.entries(schema.fields).flatMap(([key, field]) => [
    key,
    ...dottedKeys(field).map((inner) => `${key}.${inner}`),
  ]);
}

/** Keys below the top count only in the tables that both sides spell out, so that a new table is one line. */
export function keySides(
  ours: readonly string[],
  theirs: readonly string[],
  stillHas: (key: string) => boolean,
): Sides {
  const tableOf = (key: string): string => key.slice(0, key.lastIndexOf('.') + 1);
  const within = (keys: readonly string[], others: readonly string[]): Items => {
    const tables = new Set(others.map(tableOf));
    return named(keys.filter((key) => tables.has(tableOf(key))));
  };
  return {
    ours: within(ours, theirs),
    theirs: within(theirs, ours),
    stillHas,
  };
}
