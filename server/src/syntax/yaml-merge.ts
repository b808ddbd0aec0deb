import type { Entry, Node } from './tree';

/** Puts the entries that `<<: *name` brings in its place. A map's own keys win, then the earlier of several sources. */
export function withMergedKeys(node: Node): Node {
  if (node.kind === 'list') return { ...node, items: node.items.map(withMergedKeys) };
  if (node.kind !== 'map') return node;
  const entries = node.entries.map(({ key, value }) => ({ key, value: withMergedKeys(value) }));
  const own = entries.filter((entry) => !isMerge(entry));
  const offered = entries
    .filter(isMerge)
    .flatMap(({ value }) => (value.kind === 'list' ? value.items : [value]))
    .flatMap((source) => (source.kind === 'map' ? source.entries : []));
  const merged = new Map(offered.toReversed().map((entry) => [entry.key.value, entry]));
  for (const { key } of own) merged.delete(key.value);
  return { ...node, entries: [...merged.values(), ...own] };
}

function isMerge({ key, value }: Entry): boolean {
  return key.value === '<<' && (value.kind === 'map' || value.kind === 'list');
}
