import { entriesOf, entryOf, itemsOf, nodeAt, stringAt, stringsAt } from '../../../syntax/tree';
import { type Layer, strongestSetting } from '../../shared/layers';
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
  return flaws;
}
