// What Codex refuses once it acts on the values in force.
import { displayPath, isInReachFrom, type Session } from '../../../model/session';
import { nearMiss } from '../../../model/spelling';
import { didYouMean, formatNumber, quote } from '../../../model/wording';
import { booleanAt, nodeAt, numberAt, stringAt } from '../../../syntax/tree';
import { parentOf, relativePath, resolvePath } from '../../../workspace/paths';
import { jsonDocument } from '../../shared/documents';
import { changeFixes, removalFixes } from '../../shared/fixes';
import { type Layer, mergedSettings, type Setting, strongestSetting } from '../../shared/layers';
import { BUILT_IN_PROVIDERS } from './built-ins';
import type { Flaw } from './flaw';
import { resolveConfigPath } from './keys/forms';
import { type ConfigLayer, requirementsLayers } from './layers';
import { permissionFlaws } from './permission-flaws';
import { requirementFlaws } from './requirement-flaws';
import { isLaunchableName, NAME_REQUIREMENT, whyNotAllowed } from './servers';

export function startFlaws(session: Session, layers: readonly ConfigLayer[]): Flaw[] {
  return [
    ...removedFormFlaws(layers),
    ...legacyProfileFlaws(session, layers),
    ...neededFileFlaws(session, layers),
    ...providerChoiceFlaws(session, layers),
    ...permissionFlaws([...layers, ...requirementsLayers(session)]),
    ...emptyModelFlaws(session, layers),
    ...threadFlaws(layers),
    ...waitFlaws(layers),
    ...metadataFlaws(layers),
    ...requiredServerFlaws(session, layers),
    ...requirementsLayers(session).flatMap((requirements) => requirementFlaws(requirements, layers)),
  ];
}

/** (config-profile-selector, config-approval-untrusted) */
function removedFormFlaws(layers: readonly Layer[]): Flaw[] {
  const removed = (key: string, reason: (value: string) => string | undefined): Flaw[] => {
    const setting = strongestSetting(layers, key);
    const why = setting?.value.kind === 'string' ? reason(setting.value.value) : undefined;
    if (!setting || why === undefined) return [];
    const { layer } = setting;
    const span = key === 'approval_policy' ? setting.value : setting.key;
    const fixes = removalFixes(layer.document, layer.document.root, key);
    return [{ rule: 'config-form-removed', layer, span, reason: why, fixes }];
  };
  return [
    ...removed(
      'profile',
      () => '"profile" is gone. Put the settings in ~/.codex/NAME.config.toml, and start with --profile NAME.',
    ),
    ...removed('experimental_thread_store_endpoint', () => 'this key was removed, and may not be set.'),
    ...removed('approval_policy', (value) =>
      value === 'untrusted' ? 'the "untrusted" policy is gone. Remove it, or choose "on-request".' : undefined,
    ),
  ];
}

/** (config-profiles-table) */
function legacyProfileFlaws({ profile }: Session, layers: readonly ConfigLayer[]): Flaw[] {
  const user = layers.filter(({ role }) => role === 'user');
  const table = profile ? strongestSetting(user, 'profiles', profile) : undefined;
  const reason = 'this table has the name of the chosen profile. Move its settings into the file of that profile.';
  return table ? [{ rule: 'config-form-removed', layer: table.layer, span: table.key, reason }] : [];
}

/** (config-instructions-file-missing) */
function neededFileFlaws(session: Session, layers: readonly Layer[]): Flaw[] {
  const { workspace } = session;
  return ['model_instructions_file', 'experimental_compact_prompt_file', 'model_catalog_json'].flatMap((key) => {
    const setting = strongestSetting(layers, key);
    const path = setting && knownPathOf(session, setting);
    if (!setting || path === undefined) return [];
    const content = workspace.read(path);
    if (!content) return [missingFileFlaw(session, setting, path)];
    const unusable = (why: string): Flaw[] => [
      {
        rule: 'config-file-missing',
        layer: setting.layer,
        span: setting.value,
        reason: `${displayPath(session, path)} ${why}.`,
      },
    ];
    if (content.fault) return content.fault === 'not-utf8' ? unusable('is not UTF-8') : [];
    if (key !== 'model_catalog_json') return /\S/.test(content.text) ? [] : unusable('is empty');
    const { root, problem } = jsonDocument(workspace, path);
    return problem || !nodeAt(root, 'models') ? unusable('is not JSON with a "models" list') : [];
  });
}

/** Where a path setting leads, unless that lies beyond what was read. */
export function knownPathOf(session: Session, { layer, value }: Setting): string | undefined {
  if (value.kind !== 'string') return undefined;
  const path = resolveConfigPath({ session, path: layer.path }, value.value);
  return isInReachFrom(session, layer.path, path) ? path : undefined;
}

/** The file that is meant if the path was written from the project, not from `.codex`. */
export function fileFromProject({ workspace }: Session, { layer, value }: Setting): string | undefined {
  const path = resolvePath(parentOf(parentOf(layer.path)), stringAt(value) ?? '');
  return workspace.isFile(path) ? path : undefined;
}

export function missingFileFlaw(session: Session, setting: Setting, path: string): Flaw {
  const { layer, value } = setting;
  const fromProject = fileFromProject(session, setting);
  const meant = fromProject && relativePath(parentOf(layer.path), fromProject);
  const advice = meant === undefined ? '' : ` The path starts at the folder of this file.${didYouMean(meant)}`;
  return {
    rule: 'config-file-missing',
    layer,
    span: value,
    reason: `there is no file ${displayPath(session, path)}.${advice}`,
    fixes: changeFixes(layer.document, value, meant),
  };
}

function providerChoiceFlaws(session: Session, own: readonly Layer[]): Flaw[] {
  const layers = [...own, ...requirementsLayers(session)];
  const setting = strongestSetting(layers, 'model_provider');
  const known = [...BUILT_IN_PROVIDERS, ...mergedSettings(layers, 'model_providers').keys()];
  if (setting?.value.kind !== 'string' || known.includes(setting.value.value)) return [];
  const { layer, value } = setting;
  const meant = value.value === 'ollama-chat' ? 'ollama' : nearMiss(value.value, known);
  const reason = `there is no provider ${quote(value.value)}, built in or under [model_providers].${didYouMean(meant)}`;
  const fixes = changeFixes(layer.document, value, meant);
  return [{ rule: 'config-name-undefined', layer, span: value, reason, fixes, isHalf: true }];
}

/** (config-model-empty) */
function emptyModelFlaws(session: Session, layers: readonly Layer[]): Flaw[] {
  const setting = strongestSetting(layers, 'model');
  if (!setting || session.model || stringAt(setting.value) !== '') return [];
  const { layer, value } = setting;
  const reason = '"model" is empty. To get the default, leave it out.';
  const fixes = removalFixes(layer.document, layer.document.root, 'model');
  return [{ rule: 'invalid-value', layer, span: value, reason, fixes }];
}

/** (agents-table-zero-threads) */
function threadFlaws(layers: readonly Layer[]): Flaw[] {
  const setting = layers
    .flatMap((layer) =>
      ['max_threads', 'max_concurrent_threads_per_session'].flatMap(
        (key) => strongestSetting([layer], 'agents', key) ?? [],
      ),
    )
    .at(-1);
  if (!setting || numberAt(setting.value) !== 0) return [];
  const reason = `${quote(setting.key.value)} must be at least 1. To do without subagents, set enabled = false.`;
  return [{ rule: 'invalid-value', layer: setting.layer, span: setting.value, reason }];
}

/** From the shortest to the longest, with their defaults. */
const WAITS = [
  ['min_wait_timeout_ms', 10_000],
  ['default_wait_timeout_ms', 30_000],
  ['max_wait_timeout_ms', 3_600_000],
] as const;

/** (features-wait-order) */
function waitFlaws(layers: readonly Layer[]): Flaw[] {
  const settings = mergedSettings(layers, 'features', 'multi_agent_v2');
  const waits = WAITS.map(([name, byDefault]) => ({ name, ms: numberAt(settings.get(name)?.value) ?? byDefault }));
  return waits.flatMap((shorter, index): Flaw[] => {
    const longer = waits[index + 1];
    const setting = longer && shorter.ms > longer.ms && (settings.get(longer.name) ?? settings.get(shorter.name));
    if (!longer || !setting) return [];
    const reason = `${quote(shorter.name)} (${formatNumber(shorter.ms)}) may not exceed ${quote(longer.name)} (${formatNumber(longer.ms)}).`;
    const isHalf = !settings.has(shorter.name) || !settings.has(longer.name);
    return [{ rule: 'invalid-value', layer: setting.layer, span: setting.value, reason, isHalf }];
  });
}

function metadataFlaws(layers: readonly Layer[]): Flaw[] {
  const reason = 'a key here must start with an ASCII letter, and hold only those, digits, ".", "_" and "-".';
  return [...mergedSettings(layers, 'responses_api_metadata').values()]
    .filter(({ key }) => !/^[A-Za-z][\w.-]*$/.test(key.value))
    .map(({ layer, key }) => ({ rule: 'invalid-value', layer, span: key, reason }));
}

function requiredServerFlaws(session: Session, layers: readonly Layer[]): Flaw[] {
  return [...mergedSettings(layers, 'mcp_servers')].flatMap(([name, { layer, key }]): Flaw[] => {
    if (isLaunchableName(name)) return [];
    const settings = mergedSettings(layers, 'mcp_servers', name);
    const isOn = booleanAt(settings.get('enabled')?.value) !== false && !whyNotAllowed(session, name, settings);
    const reason = `this server is required, but ${NAME_REQUIREMENT}`;
    return isOn && booleanAt(settings.get('required')?.value)
      ? [{ rule: 'mcp-name-invalid', layer, span: key, reason }]
      : [];
  });
}
