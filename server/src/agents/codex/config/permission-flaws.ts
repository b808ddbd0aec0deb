// Only the permission profile in force, and those that it extends, are compiled.
import { nearMiss } from '../../../model/spelling';
import { didYouMean, quote } from '../../../model/wording';
import { renameKey } from '../../../syntax/edits';
import { entryOf, numberAt, stringAt } from '../../../syntax/tree';
import { changeFixes, fixOf } from '../../shared/fixes';
import { type Layer, mergedSettings, type Setting, strongestSetting } from '../../shared/layers';
import { BUILT_IN_PERMISSION_PROFILES } from './built-ins';
import type { Flaw } from './flaw';

/** The strongest layer that sets either key decides, and within one file `default_permissions` does (config-profile-beats-sandbox-mode). */
export function sandboxChoice<Source extends Layer>(layers: readonly Source[]): Setting<Source> | undefined {
  return layers
    .flatMap(
      (layer) => strongestSetting([layer], 'default_permissions') ?? strongestSetting([layer], 'sandbox_mode') ?? [],
    )
    .at(-1);
}

export function permissionFlaws(layers: readonly Layer[]): Flaw[] {
  const profiles = mergedSettings(layers, 'permissions');
  const reserved = [...profiles.values()].find(({ key }) => key.value.startsWith(':'));
  if (reserved) {
    const reason = 'only the names of built-in profiles may start with ":".';
    return [{ rule: 'config-name-reserved', layer: reserved.layer, span: reserved.key, reason }];
  }
  const choice = sandboxChoice(layers);
  if (choice) return choice.key.value === 'default_permissions' ? chainFlaws(layers, profiles, choice) : [];
  const isManaged = layers.some(({ document }) => entryOf(document.root, 'allowed_permission_profiles'));
  // In requirements.toml, [permissions.filesystem] is no profile.
  const first = [...profiles.values()].find(
    ({ key, value, layer }) =>
      value.kind === 'map' && !(key.value === 'filesystem' && layer.path.endsWith('/requirements.toml')),
  );
  const reason = 'permission profiles are defined, but "default_permissions" selects none.';
  return first && !isManaged
    ? [{ rule: 'missing-key', layer: first.layer, span: first.key, reason, isHalf: true }]
    : [];
}

function chainFlaws(layers: readonly Layer[], profiles: ReadonlyMap<string, Setting>, choice: Setting): Flaw[] {
  const flaws: Flaw[] = [];
  const seen = new Set<string>();
  let link: Setting | undefined = choice;
  while (link?.value.kind === 'string') {
    const { layer, value } = link;
    const name: string = link.value.value;
    const at = { layer, span: value };
    if (seen.has(name))
      return [...flaws, { ...at, rule: 'invalid-value', reason: `${quote(name)} ends up extending itself.` }];
    if (name === ':danger-full-access' && link !== choice)
      return [...flaws, { ...at, rule: 'invalid-value', reason: 'no profile may extend ":danger-full-access".' }];
    if (BUILT_IN_PERMISSION_PROFILES.includes(name)) break;
    if (!profiles.has(name)) {
      const meant = nearMiss(name, [...BUILT_IN_PERMISSION_PROFILES, ...profiles.keys()]);
      const reason = `there is no permission profile ${quote(name)}.${didYouMean(meant)}`;
      const fixes = changeFixes(layer.document, value, meant);
      return [...flaws, { ...at, rule: 'config-name-undefined', reason, fixes, isHalf: !name.startsWith(':') }];
    }
    seen.add(name);
    flaws.push(...pathFlaws(layers, name));
    link = strongestSetting(layers, 'permissions', name, 'extends');
  }
  return flaws;
}

function pathFlaws(layers: readonly Layer[], profile: string): Flaw[] {
  const keys = ['permissions', profile, 'filesystem'];
  return [...mergedSettings(layers, ...keys)].flatMap(([path, setting]): Flaw[] => {
    if (path === 'glob_scan_max_depth') {
      const reason = `${quote(path)} must be at least 1.`;
      return numberAt(setting.value) === 0
        ? [{ rule: 'invalid-value', layer: setting.layer, span: setting.value, reason }]
        : [];
    }
    if (!/^(?:[/\\:~]|[A-Za-z]:)/.test(path)) {
      const reason =
        'a path here must be absolute, or start with "~/" or ":". Relative ones go in a ":workspace_roots" table.';
      return [{ rule: 'invalid-value', layer: setting.layer, span: setting.key, reason }];
    }
    if (setting.value.kind !== 'map') return wildcardFlaws(setting);
    return [...mergedSettings(layers, ...keys, path).values()].flatMap(subpathFlaws);
  });
}

/** (config-profile-subpath-dots) */
function subpathFlaws(setting: Setting): Flaw[] {
  const { layer, key } = setting;
  if (key.value === '.' || !/^\.\/.|(?:^|\/)\.\.(?:\/|$)/.test(key.value)) return wildcardFlaws(setting);
  const meant = key.value.slice('./'.length);
  const isMendable = key.value.startsWith('./') && !meant.includes('..');
  const fixes = isMendable ? fixOf(`Change to ${quote(meant)}`, renameKey(layer.document, key, meant)) : [];
  const reason = 'a path in this table may not start with "./" or hold "..".';
  return [{ rule: 'invalid-value', layer, span: key, reason, fixes }];
}

/** (config-profile-wildcard-grant, config-profile-subtree) */
function wildcardFlaws({ layer, key, value }: Setting): Flaw[] {
  const access = stringAt(value);
  // A Windows device path starts with a question mark that is no wildcard.
  const path = key.value.replace(/^\\\\\?\\|\/\*\*$/g, '');
  if ((access !== 'read' && access !== 'write') || !/[*?[\]]/.test(path)) return [];
  const reason = `a path with wildcards can only be denied. For ${quote(access)}, give an exact path, or a folder with a final "/**".`;
  return [{ rule: 'invalid-value', layer, span: key, reason }];
}
