// Where a tree departs from its schema. Needs no session, so loaders use it to decide what the agent drops.
import type { Fix } from '../model/finding';
import type { RuleId } from '../model/rules';
import { lineAt, type Span } from '../syntax/span';
import type { Document } from '../syntax/tree';
import { keyFaults } from './key-faults';
import { keysOf, placesOf } from './places';
import type { Consequence, Place, Schema } from './schema';
import { valueFault } from './value-faults';

const MAX_SPAN_WIDTH = 1000;

export interface Fault {
  readonly rule: RuleId;
  /** For a fault in a key, the map that holds or lacks it. */
  readonly place: Place;
  readonly span: Span;
  /** Absent, the agent ignores this part. */
  readonly consequence?: Consequence;
  /** Follows the colon, and ends the sentence. */
  readonly reason: string | ((agentRelease: string) => string);
  /** A near miss or a foreign key, which is never a mere hint. */
  readonly isLikelyMistake?: boolean;
  readonly fixes?: readonly Fix[];
  /** As in `Problem`. */
  readonly keys?: readonly string[];
}

export function faultsOf(schema: Schema, document: Document, root = document.root): Fault[] {
  return root ? placesOf(schema, root).flatMap((place) => faultsAt(place, document)) : [];
}

export function faultsAt(place: Place, document: Document): Fault[] {
  const { node, schema } = place;
  if (schema.form === 'map' && node.kind === 'map')
    return keyFaults(place, schema, node, document, spanOfPlace(place, document));
  const fault = valueFault(place, document);
  if (!fault) return [];
  const keys = keysOf(place).slice(-1);
  return [{ ...fault, place, span: spanOfPlace(place, document), consequence: place.policy.onInvalid, keys }];
}

/** A short range that stands for a value: the value itself if it is a scalar, else its key or its first line. */
export function spanOfPlace({ node, key }: Place, { text }: Document): Span {
  const isScalar = node.kind !== 'map' && node.kind !== 'list';
  if (isScalar && node.end > node.start) return node;
  if (key) return key;
  const lineEnd = node.start + lineAt(text.slice(node.start, node.start + MAX_SPAN_WIDTH), 0).end;
  return { start: node.start, end: node.end > node.start ? Math.min(node.end, lineEnd) : lineEnd };
}
