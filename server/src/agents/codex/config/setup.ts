import type { SetupItem } from '../../../model/loadout';
import { MASK, maskSecrets } from '../../../model/secrets';
import { displayPath, type Session } from '../../../model/session';
import { oneLine } from '../../../model/wording';
import { keysOf, placesOf } from '../../../schema/places';
import { fieldOf, type Place } from '../../../schema/schema';
import { entriesOf, type Node, nodeAt, stringAt, type StringNode, stringsAt } from '../../../syntax/tree';
import { tomlDocument } from '../../shared/documents';
import { serverItem, setupItem } from '../../shared/setup-items';
import { FEATURE_STAGES } from './keys/feature-stages';
import { type ConfigLayer, configFiles, configLayers, requirementsLayers } from './layers';
import { whyOverruled } from './overruled';
import { sandboxChoice } from './permission-flaws';
import { configSchema, requirementsSchema } from './schema';
import { keysIgnoredIn } from './scope';
import { configuredServers } from './servers';

const MAX_DETAIL = 120;
/** These have rows of their own, or are Codex's own notes. */
const SHOWN_ELSEWHERE = new Set(['mcp_servers', 'hooks', 'plugins', 'rules', 'notice']);

export function configSetup(session: Session): SetupItem[] {
  const servers = configuredServers(session).map(({ name, table: { layer, key, value }, inactive }) =>
    serverItem({
      name,
      path: layer.path,
      scope: layer.scope,
      offset: key.start,
      node: value,
      inactive,
    }),
  );
  const layers = [...configFiles(session), ...requirementsLayers(session)];
  return [...servers, ...layers.flatMap((layer) => settingItems(session, layer))];
}

interface Leaf {
  readonly keys: readonly string[];
  readonly key: StringNode;
  readonly value: Node;
  /** Absent for an unknown key. */
  readonly place?: Place;
}

function settingItems(session: Session, layer: ConfigLayer): SetupItem[] {
  const { path, scope } = layer;
  const isRequirements = path.endsWith('/requirements.toml');
  const { root } = tomlDocument(session.workspace, path);
  const places = root ? placesOf(isRequirements ? requirementsSchema() : configSchema('user'), root) : [];
  return leavesOf(places).map((leaf) => {
    const inactive = layer.inactive ?? (leaf.place ? undefined : 'Codex does not know this key');
    const reason = inactive ?? (isRequirements ? undefined : whyIdle(session, layer, leaf));
    const name = maskSecrets(leaf.keys.join('.'));
    return {
      ...setupItem('setting', { name, path, scope, offset: leaf.key.start, inactive: reason }),
      detail: detailOf(leaf),
    };
  });
}

function leavesOf(places: readonly Place[]): Leaf[] {
  const byNode = new Map(places.map((place) => [place.node, place]));
  return places
    .flatMap((place): Leaf[] => {
      const { schema, node, parent } = place;
      const above = keysOf(place);
      const isRole = above.length > 1 && above[0] === 'agents';
      if (schema.form !== 'map' || isRole || isInList(parent)) return [];
      return entriesOf(node).flatMap(({ key, value }) => {
        const keys = [...above, key.value];
        const own = fieldOf(schema, key.value) && byNode.get(value);
        const isUnknownFeature =
          keys.length === 2 && above[0] === 'features' && !Object.hasOwn(schema.fields, key.value);
        const isBranch = own?.schema.form === 'map' && value.kind === 'map';
        return isBranch || SHOWN_ELSEWHERE.has(keys[0] ?? '')
          ? []
          : [{ keys, key, value, place: isUnknownFeature ? undefined : own }];
      });
    })
    .sort((a, b) => a.key.start - b.key.start);
}

function isInList(place: Place | undefined): boolean {
  return place !== undefined && (place.node.kind === 'list' || isInList(place.parent));
}

function whyIdle(session: Session, layer: ConfigLayer, { keys, value }: Leaf): string | undefined {
  const [top, second = ''] = keys;
  const ignored = keysIgnoredIn(layer.role);
  if (ignored.includes(top ?? '') || ignored.includes(`${top}.${second}`)) return `ignored in a ${layer.role} config`;
  if (top === 'profiles') return 'profiles are files now';
  if (top === 'features' && FEATURE_STAGES.removed.includes(second)) return 'the flag was removed';
  // These add up over the layers (config-layers).
  if (top === 'skills' && second === 'config') return undefined;
  const layers = configLayers(session);
  const choice = top === 'sandbox_mode' || top === 'default_permissions' ? sandboxChoice(layers) : undefined;
  if (choice && choice.key.value !== top)
    return `overridden by ${choice.key.value} in ${displayPath(session, choice.layer.path)}`;
  const winner = layers.findLast(
    ({ document, role }) => nodeAt(document.root, ...keys) && !keysIgnoredIn(role).includes(top ?? ''),
  );
  return winner && winner.path !== layer.path
    ? `overridden by ${displayPath(session, winner.path)}`
    : whyOverruled(session, keys, value);
}

/** A value is shown only where the schema knows that it is no secret. */
function detailOf({ value, place }: Leaf): string | undefined {
  if (value.kind === 'boolean') return String(value.value);
  if (!place || place.schema.form === 'any') return undefined;
  if (place.policy.secret) return MASK;
  if (value.kind === 'number') return String(value.value);
  // A program's arguments may hold a secret under any name.
  if (place.key?.value === 'notify') return shown(stringsAt(value).slice(0, 1));
  const names =
    value.kind === 'list' ? value.items.flatMap((item) => stringAt(item, 'name') ?? stringAt(item, 'path') ?? []) : [];
  return shown([...stringsAt(value), ...names.map((name) => ({ value: name }))]);
}

function shown(words: readonly { value: string }[]): string {
  return oneLine(words.map(({ value }) => value).join(' '), MAX_DETAIL);
}
