import { entryOf, type Node } from '../syntax/tree';
import { fieldOf, type Schema } from './schema';

/** A schema that could apply at a cursor, with what the file already holds there. */
export interface Candidate {
  readonly schema: Schema;
  readonly node?: Node;
}

/** Every schema that could apply below `keys`. Where the tree has nothing to choose a branch by, all branches stay. */
export function candidatesAt(
  schema: Schema,
  root: Node | undefined,
  keys: readonly string[],
  offset: number,
): Candidate[] {
  return keys.reduce(
    (candidates, key) =>
      mapsAmong(candidates, offset).flatMap(({ schema: map, node }) => {
        const field = map.form === 'map' ? fieldOf(map, key) : undefined;
        return field ? branches({ schema: field, node: entryOf(node, key)?.value }) : [];
      }),
    branches({ schema, node: root }),
  );
}

/** The maps, and the maps in the lists. */
export function mapsAmong(candidates: readonly Candidate[], offset: number): Candidate[] {
  const items = itemsAmong(candidates, offset);
  return [
    ...candidates.filter(({ schema }) => schema.form === 'map'),
    ...(items.length > 0 ? mapsAmong(items, offset) : []),
  ];
}

export function itemsAmong(candidates: readonly Candidate[], offset: number): Candidate[] {
  return candidates.flatMap(({ schema, node }) => {
    if (schema.form !== 'list') return [];
    const item = node?.kind === 'list' ? node.items.findLast(({ start }) => start <= offset) : undefined;
    const isPast = item?.kind === 'map' && item.layout === 'flow' && item.end <= offset;
    return branches({ schema: schema.items, node: isPast ? undefined : item });
  });
}

/** A union stays in the list too, since it may carry suggestions of its own. */
function branches(candidate: Candidate): Candidate[] {
  const { schema, node } = candidate;
  if (schema.form !== 'union') return [candidate];
  const chosen = node && schema.choose?.(node);
  const options = chosen && chosen.form !== 'any' ? [chosen] : schema.options;
  return [candidate, ...options.flatMap((option) => branches({ schema: option, node }))];
}
