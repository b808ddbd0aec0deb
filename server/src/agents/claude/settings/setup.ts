import { EFFECTS } from '../../../model/effect';
import type { SetupItem } from '../../../model/loadout';
import { MASK, maskSecrets } from '../../../model/secrets';
import { displayPath, type Session } from '../../../model/session';
import { count, oneLine } from '../../../model/wording';
import type { Fault } from '../../../schema/faults';
import { placesOf } from '../../../schema/places';
import type { Place } from '../../../schema/schema';
import type { Node } from '../../../syntax/tree';
import type { Layer } from '../../shared/layers';
import { setupItem } from '../../shared/setup-items';
import { permissionRules, WAITS_FOR_TRUST } from '../permissions/load';
import { maskRule } from '../permissions/rule';
import { callsCoveredBy } from '../permissions/samples';
import { trustsGrants } from '../state';
import { settingsFaults, settingsFiles } from './layers';
import { settingsSchema } from './schema';
import { type NamedEntry, scopeReason, settingsIn } from './scopes';

/** These have rows of their own kinds. */
const SHOWN_ELSEWHERE = new Set(['hooks', '$schema', ...EFFECTS.map((effect) => `permissions.${effect}`)]);
const MAX_DETAIL = 80;

interface Row extends NamedEntry {
  readonly layer: Layer;
  readonly place?: Place;
  readonly inactive?: string;
}

export function permissionItems(session: Session): SetupItem[] {
  return permissionRules(session).map((rule) => ({
    ...setupItem('permission', { ...rule, name: maskRule(rule.text), offset: rule.span.start }),
    group: rule.effect,
    samples: rule.effect === 'deny' ? callsCoveredBy(session, rule) : undefined,
  }));
}

export function settingItems(session: Session): SetupItem[] {
  const rows = settingsFiles(session).flatMap((layer) => rowsOf(session, layer));
  const strongest = new Map(rows.filter(({ inactive }) => !inactive).map((row) => [row.name, row]));
  return rows.map((row) => {
    const { name, key, value, layer, place } = row;
    const winner = strongest.get(name) ?? row;
    // Lists and objects merge across files.
    const isOverridden = winner !== row && 'value' in value;
    const inactive =
      row.inactive ?? (isOverridden ? `overridden by ${displayPath(session, winner.layer.path)}` : undefined);
    return {
      ...setupItem('setting', { ...layer, name: maskSecrets(name), offset: key.start, inactive }),
      detail: place ? describeValue(value, place) : undefined,
    };
  });
}

function rowsOf(session: Session, layer: Layer): Row[] {
  const { scope, path, document } = layer;
  if (!document.root) return [];
  const places = new Map(placesOf(settingsSchema(scope), document.root).map((place) => [place.node, place]));
  const faults = new Map(settingsFaults(session.workspace, scope, path).map((fault) => [fault.place.node, fault]));
  return settingsIn(document.root)
    .filter(({ name }) => !SHOWN_ELSEWHERE.has(name))
    .map((entry) => {
      const place = places.get(entry.value);
      const inactive = layer.inactive ?? reasonAgainst(session, layer, entry, place, faults.get(entry.value));
      return { ...entry, layer, place, inactive };
    });
}

function reasonAgainst(
  session: Session,
  { scope }: Layer,
  { name, value }: NamedEntry,
  place: Place | undefined,
  fault: Fault | undefined,
): string | undefined {
  if (!place || (place.schema.form === 'any' && !name.includes('.'))) return 'Claude Code has no such setting';
  if (fault && fault.rule !== 'unknown-key' && fault.rule !== 'duplicate-key') return 'its value is not valid';
  const needsTrust = scope === 'project' && name === 'permissions.additionalDirectories';
  return needsTrust && !trustsGrants(session) ? WAITS_FOR_TRUST : scopeReason(scope, name, value);
}

function describeValue(node: Node, { policy }: Place): string {
  if (policy.secret) return MASK;
  if (node.kind === 'list') return count(node.items.length, 'entry', 'entries');
  if (node.kind === 'map') return count(node.entries.length, 'key');
  return oneLine(String(node.value), MAX_DETAIL);
}
