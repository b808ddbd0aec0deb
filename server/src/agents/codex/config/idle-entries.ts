// Entries that load, but that Codex does not act on.
import type { Fix, Problem } from '../../../model/finding';
import type { RuleId } from '../../../model/rules';
import { isInReachFrom } from '../../../model/session';
import { oneLine, quote } from '../../../model/wording';
import { renameKey } from '../../../syntax/edits';
import type { Span } from '../../../syntax/span';
import {
  booleanAt,
  type Document,
  entriesOf,
  entryOf,
  itemsOf,
  type Node,
  nodeAt,
  stringAt,
} from '../../../syntax/tree';
import { child, parentOf } from '../../../workspace/paths';
import { changeFixes, removalFixes } from '../../shared/fixes';
import { mergedSettings, strongestSetting } from '../../shared/layers';
import { isKeptForHome } from '../../shared/shipped-files';
import { codexHome } from '../locations';
import { isFeatureOn } from './feature-flags';
import { resolveConfigPath } from './keys/forms';
import { whyOverruled } from './overruled';
import type { Stack } from './places';
import { keysIgnoredIn } from './scope';
import { isLaunchableName, NAME_REQUIREMENT, whyNotAllowed } from './servers';

function warning(rule: RuleId, span: Span, message: string, fixes?: readonly Fix[]): Problem {
  return { rule, severity: 'warning', span, message, fixes };
}

/** `written` still has the keys that a project's layer lacks. */
export function idleEntryProblems(stack: Stack, written: Document): Problem[] {
  const { role } = stack.own;
  return [
    ...scopeProblems(stack, written),
    ...legacyProfileProblems(stack),
    ...(keysIgnoredIn(role).includes('skills.config') ? [] : skillSwitchProblems(stack)),
    ...pluginKeyProblems(stack),
    ...serverNameProblems(stack),
    ...supersededProblems(stack),
    ...overruledProblems(stack),
    ...forbiddenServerProblems(stack),
  ];
}

const SCOPE_REASONS = new Map([
  ['projects', 'a project cannot grant trust. The entry belongs in ~/.codex/config.toml'],
  ['profile', 'a profile is now a file, ~/.codex/NAME.config.toml, chosen with --profile NAME'],
  ['profiles', 'a profile is now a file, ~/.codex/NAME.config.toml, chosen with --profile NAME'],
]);

/** (config-project-scope-ignored, skills-config-project-scope) */
function scopeProblems({ session, own }: Stack, { root }: Document): Problem[] {
  const isPersonal = own.role === 'project' && isKeptForHome(session, parentOf(own.path));
  // These two work in no file.
  return (isPersonal ? ['profile', 'profiles'] : keysIgnoredIn(own.role)).flatMap((dotted) => {
    const keys = dotted.split('.');
    const entry = entryOf(nodeAt(root, ...keys.slice(0, -1)), keys.at(-1) ?? '');
    const reason = SCOPE_REASONS.get(dotted) ?? 'it belongs in ~/.codex/config.toml';
    const message = `Codex ignores ${quote(dotted)} in ${own.role === 'project' ? "a project's" : "the system's"} config: ${reason}.`;
    return entry ? [warning('config-key-ignored-in-scope', entry.key, message)] : [];
  });
}

/** (config-profiles-table) */
function legacyProfileProblems({ own }: Stack): Problem[] {
  return entriesOf(nodeAt(own.document.root, 'profiles')).map(({ key }) => {
    const name = oneLine(key.value, 60);
    const refusal = own.role === 'user' ? `, and will not start with --profile ${name}` : '';
    const message = `Codex never applies this table${refusal}: a profile is now a file. Move its settings to the top level of ~/.codex/${name}.config.toml.`;
    return warning('config-form-removed', key, message);
  });
}

/** (skills-config-folder-path, config-by-path) */
function skillSwitchProblems({ session, own }: Stack): Problem[] {
  const { workspace } = session;
  const idle = (span: Span, reason: string, fixes?: readonly Fix[]): Problem[] => [
    warning('config-no-effect', span, `This entry switches no skill in Codex: ${reason}.`, fixes),
  ];
  return itemsOf(nodeAt(own.document.root, 'skills', 'config')).flatMap((item) => {
    const [name, path] = [entryOf(item, 'name'), entryOf(item, 'path')];
    if (item.kind !== 'map') return [];
    if (name && path)
      return idle(path.key, 'give "name" or "path", not both', removalFixes(own.document, item, 'path'));
    if (!name && !path) return idle(item, 'it needs a "name" or a "path"');
    const written = stringAt(path?.value);
    if (!path || written === undefined) return [];
    const target = resolveConfigPath({ session, path: own.path }, written);
    if (!isInReachFrom(session, own.path, target) || workspace.isFile(target)) return [];
    if (!workspace.isFolder(target)) return idle(path.value, 'there is no such file');
    const meant = workspace.isFile(child(target, 'SKILL.md')) ? child(written, 'SKILL.md') : undefined;
    return idle(
      path.value,
      '"path" must name the SKILL.md, not its folder',
      changeFixes(own.document, path.value, meant),
    );
  });
}

/** (plugins-table-no-marketplace) */
function pluginKeyProblems({ session, own }: Stack): Problem[] {
  const { workspace } = session;
  const home = codexHome(session);
  const plugins = nodeAt(own.document.root, 'plugins');
  return entriesOf(plugins)
    .filter(({ key, value }) => value.kind === 'map' && !key.value.includes('@'))
    .map(({ key }) => {
      const cache = home === undefined ? undefined : child(home, 'plugins/cache');
      const ids = (cache === undefined ? [] : workspace.list(cache))
        .filter(({ name }) => workspace.list(`${cache}/${name}`).some((plugin) => plugin.name === key.value))
        .map(({ name }) => `${key.value}@${name}`)
        .filter((id) => !entryOf(plugins, id));
      const fixes = ids.map((id) => ({ title: `Change to ${quote(id)}`, edits: [renameKey(own.document, key, id)] }));
      return warning('config-no-effect', key, 'Codex ignores this plugin: its key must be "NAME@MARKETPLACE".', fixes);
    });
}

/** (mcp-name-space) */
function serverNameProblems({ own, layers }: Stack): Problem[] {
  const servers = nodeAt(own.document.root, 'mcp_servers');
  return entriesOf(servers).flatMap(({ key, value }): Problem[] => {
    if (isLaunchableName(key.value)) return [];
    const isOff = booleanAt(strongestSetting(layers, 'mcp_servers', key.value, 'enabled')?.value) === false;
    const meant = key.value.trim().replaceAll(' ', '-');
    const canRename = isLaunchableName(meant) && !entryOf(servers, meant) && !hasSubtables(value);
    return [
      {
        rule: 'mcp-name-invalid',
        severity: isOff ? 'warning' : 'error',
        span: key,
        message: `Codex never launches this server: ${NAME_REQUIREMENT}`,
        fixes: canRename ? [{ title: `Rename to ${quote(meant)}`, edits: [renameKey(own.document, key, meant)] }] : [],
      },
    ];
  });
}

/** Their headers repeat the name. */
function hasSubtables(table: Node): boolean {
  return [table, ...entriesOf(table).map(({ value }) => value)].some(
    (node) => node.kind === 'map' && node.layout !== 'flow' && (node !== table || node.layout === 'implied'),
  );
}

function supersededProblems({ session, own, layers }: Stack): Problem[] {
  const { document } = own;
  const problems: Problem[] = [];
  const mode = entryOf(document.root, 'sandbox_mode');
  if (mode && entryOf(document.root, 'default_permissions')) {
    const message = 'Codex ignores "sandbox_mode": in one file, "default_permissions" beats it.';
    problems.push(
      warning('config-no-effect', mode.key, message, removalFixes(document, document.root, 'sandbox_mode')),
    );
  }
  const search = entryOf(nodeAt(document.root, 'tools'), 'web_search');
  if (search?.value.kind === 'boolean') {
    const meant = search.value.value ? 'live' : 'disabled';
    const message = `Codex ignores true and false here: set the top-level web_search = "${meant}" instead.`;
    problems.push(warning('config-form-removed', search.key, message));
  }
  const memories = entryOf(document.root, 'memories');
  if (memories && !isFeatureOn(session, 'memories', layers) && !session.projectOnly) {
    // (memories-table)
    const message = 'Codex uses these settings only once memories are on: set memories = true under [features].';
    problems.push({ rule: 'config-no-effect', severity: 'information', span: memories.key, message });
  }
  return problems;
}

function overruledProblems({ session, own }: Stack): Problem[] {
  const { root } = own.document;
  const entries = [
    ...entriesOf(root).map(({ key, value }) => ({ keys: [key.value], value })),
    ...entriesOf(nodeAt(root, 'features')).map(({ key, value }) => ({ keys: ['features', key.value], value })),
  ];
  return entries.flatMap(({ keys, value }) => {
    const reason = whyOverruled(session, keys, value);
    return reason ? [warning('config-overruled', value, `Codex uses another value: ${reason}.`)] : [];
  });
}

/** (requirements-server-identity) */
function forbiddenServerProblems({ session, own, layers }: Stack): Problem[] {
  return entriesOf(nodeAt(own.document.root, 'mcp_servers')).flatMap(({ key }) => {
    const settings = mergedSettings(layers, 'mcp_servers', key.value);
    const reason = booleanAt(settings.get('enabled')?.value) !== false && whyNotAllowed(session, key.value, settings);
    return reason ? [warning('config-overruled', key, `Codex does not start this server: ${reason}.`)] : [];
  });
}
