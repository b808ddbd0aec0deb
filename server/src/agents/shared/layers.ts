// Both agents stack configuration files. Lists of layers run from the weakest to the strongest.
import type { Scope } from '../../model/loadout';
import { type Document, entriesOf, type Entry, entryOf, nodeAt } from '../../syntax/tree';

export interface Layer {
  readonly path: string;
  readonly scope: Scope;
  readonly document: Document;
  /** Why the agent does not apply it. */
  readonly inactive?: string;
}

export interface Setting<Source extends Layer = Layer> extends Entry {
  readonly layer: Source;
}

/** The value in each layer that sets it. */
export function everySetting<Source extends Layer>(
  layers: readonly Source[],
  ...keys: readonly string[]
): Setting<Source>[] {
  return layers.flatMap((layer) => {
    const entry = entryOf(nodeAt(layer.document.root, ...keys.slice(0, -1)), keys.at(-1) ?? '');
    return entry ? [{ ...entry, layer }] : [];
  });
}

export function strongestSetting<Source extends Layer>(
  layers: readonly Source[],
  ...keys: readonly string[]
): Setting<Source> | undefined {
  return everySetting(layers, ...keys).at(-1);
}

/** The entries of a map that merges key by key: the strongest for each key, in order of first appearance. */
export function mergedSettings<Source extends Layer>(
  layers: readonly Source[],
  ...keys: readonly string[]
): Map<string, Setting<Source>> {
  const settings = layers.flatMap((layer) =>
    entriesOf(nodeAt(layer.document.root, ...keys)).map((entry) => ({ ...entry, layer })),
  );
  return new Map(settings.map((setting) => [setting.key.value, setting]));
}
