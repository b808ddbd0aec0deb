import { quote } from '../../../model/wording';
import { booleanAt, entriesOf, entryOf, itemsOf, nodeAt, stringAt, stringsAt } from '../../../syntax/tree';
import { type Layer, mergedSettings, strongestSetting } from '../../shared/layers';
import { BUILT_IN_PERMISSION_PROFILES } from './built-ins';
import { clashes } from './entry-flaws';
import type { Flaw } from './flaw';

/** What Codex refuses in requirements.toml, which is `layer`, or in `layers` because of it. */
export function requirementFlaws(layer: Layer, layers: readonly Layer[]): Flaw[] {
  const { root } = layer.document;
  const flaws: Flaw[] = [];
  const modes = entryOf(root, 'allowed_sandbox_modes');
  const allowed = stringsAt(modes?.value).map(({ value }) => value);
  if (modes?.value.kind === 'list' && !allowed.includes('read-only')) {
    // (requirements-sandbox-without-read-only)
    flaws.push({ rule: 'invalid-value', layer, span: modes.key, reason: 'the list must include "read-only".' });
  }
  for (const server of entriesOf(nodeAt(root, 'mcp_servers'))) {
    const identity = entryOf(server.value, 'identity');
    if (identity?.value.kind !== 'map' || nodeAt(identity.value, 'command') || nodeAt(identity.value, 'url')) continue;
    flaws.push({ rule: 'missing-key', layer, span: identity.key, reason: 'an identity needs a "command" or a "url".' });
  }
  const mode = strongestSetting(layers, 'sandbox_mode');
  const wantsNoLimits =
    stringAt(mode?.value) === 'danger-full-access' &&
    stringAt(strongestSetting(layers, 'approval_policy')?.value) === 'never';
  if (modes && mode && wantsNoLimits && !allowed.includes('danger-full-access')) {
    const reason = 'requirements.toml forbids this mode, and approval_policy = "never" leaves no way to ask.';
    flaws.push({ rule: 'config-overruled', layer: mode.layer, span: mode.value, reason });
  }
  for (const word of itemsOf(nodeAt(root, 'rules', 'prefix_rules')).flatMap((rule) =>
    itemsOf(nodeAt(rule, 'pattern')),
  )) {
    if (word.kind !== 'map' || !entryOf(word, 'token') !== !entryOf(word, 'any_of')) continue;
    flaws.push({ rule: 'invalid-value', layer, span: word, reason: 'give exactly one of "token" and "any_of".' });
  }
  return [...flaws, ...twoFormFlaws(layer), ...profileListFlaws(layer, layers)];
}

/** Where a key stands, and the other forms of it. */
const TWO_FORMS = [
  { table: [], key: 'features', others: ['feature_requirements'] },
  { table: ['experimental_network'], key: 'domains', others: ['allowed_domains', 'denied_domains'] },
  { table: ['experimental_network'], key: 'unix_sockets', others: ['allow_unix_sockets'] },
];

function twoFormFlaws(layer: Layer): Flaw[] {
  return TWO_FORMS.flatMap(({ table, key, others }) => {
    const settings = mergedSettings([layer], ...table);
    return settings.has(key) ? clashes(settings, key, others) : [];
  });
}

/** (requirements-default-alone, requirements-profiles-no-default) */
function profileListFlaws(layer: Layer, layers: readonly Layer[]): Flaw[] {
  const { root } = layer.document;
  const [list, chosen] = [entryOf(root, 'allowed_permission_profiles'), entryOf(root, 'default_permissions')];
  const allows = (name: string): boolean => booleanAt(list?.value, name) === true;
  if (chosen && !allows(stringAt(chosen.value) ?? '')) {
    const reason = 'this profile must also be set to true under [allowed_permission_profiles].';
    return [{ rule: 'missing-key', layer, span: chosen.key, reason }];
  }
  if (list && !chosen && !(allows(':workspace') && allows(':read-only'))) {
    const reason = 'this file needs a "default_permissions", unless it allows both ":workspace" and ":read-only".';
    return [{ rule: 'missing-key', layer, span: list.key, reason }];
  }
  const known = [...BUILT_IN_PERMISSION_PROFILES, ...mergedSettings([...layers, layer], 'permissions').keys()];
  // The default is followed to its profile with the other layers' choices.
  return entriesOf(list?.value)
    .filter(({ key }) => !known.includes(key.value) && key.value !== stringAt(chosen?.value))
    .map(({ key }) => ({
      rule: 'config-name-undefined',
      layer,
      span: key,
      reason: `there is no permission profile ${quote(key.value)}.`,
    }));
}
