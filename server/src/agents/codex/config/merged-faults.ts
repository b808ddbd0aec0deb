// Codex checks the merged layers, so a fault in one file may be mended by another (mcp-partial-override).
import { type Fault, faultsOf } from '../../../schema/faults';
import { keysOf } from '../../../schema/places';
import type { Place, Schema } from '../../../schema/schema';
import { type Node, nodeAt } from '../../../syntax/tree';
import type { Layer } from '../../shared/layers';

export interface MergedFault {
  readonly fault: Fault;
  /** Another layer could supply the missing keys. */
  readonly isHalf: boolean;
  /** Other layers do supply them. */
  readonly isCompleted: boolean;
  /** A stronger layer that replaces the faulty value. */
  readonly overriddenBy?: Layer;
}

/** The faults of `layer` that are fatal unless `layers` mend them. */
export function mergedFaults(schema: Schema, layer: Layer, layers: readonly Layer[]): MergedFault[] {
  const stronger = layers.slice(layers.indexOf(layer) + 1);
  return faultsOf(schema, layer.document)
    .filter(({ consequence }) => consequence?.severity === 'error')
    .map((fault) => {
      const { place } = fault;
      const merged = outermostList(place) ?? place;
      const keys = keysOf(merged);
      const isHalf = fault.rule === 'missing-key' && merged === place;
      const required = place.schema.form === 'map' ? (place.schema.required ?? []) : [];
      return {
        fault,
        isHalf,
        isCompleted:
          isHalf && required.every((key) => layers.some(({ document }) => nodeAt(document.root, ...keys, key))),
        overriddenBy: stronger.find(({ document }) => replaces(document.root, keys, merged.node)),
      };
    });
}

/** Lists are replaced whole (layers-project). */
function outermostList({ parent }: Place): Place | undefined {
  return parent && (outermostList(parent) ?? (parent.node.kind === 'list' ? parent : undefined));
}

function replaces(stronger: Node | undefined, [key, ...rest]: readonly string[], own: Node): boolean {
  if (!stronger) return false;
  if (stronger.kind !== 'map') return true;
  return key === undefined ? own.kind !== 'map' : replaces(nodeAt(stronger, key), rest, own);
}
