import { isMachineScope, type Scope, type Source } from '../../../model/loadout';
import { isInReachFrom, type Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { booleanAt, itemsOf, type Node, nodeAt, stringAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { child, isAbsolutePath, nameOf, parentOf, resolvePath } from '../../../workspace/paths';
import type { Workspace } from '../../../workspace/workspace';
import { jsonDocument } from '../../shared/documents';
import { type Layer, mergedSettings, type Setting, strongestSetting } from '../../shared/layers';
import { projectKey, userFolder } from '../locations';
import { settingsLayers } from '../settings/layers';
import { isTrusted } from '../state';
import { failureOf } from './failure';
import { listingsIn, MANIFEST, MARKETPLACE, PSEUDO_MARKETPLACES } from './listings';
import { isForbiddenSource } from './marketplace-policy';
import { COMPONENTS, type Plugin, readPlugin } from './plugin';

/** A plugin that the session asks for. The source is where it does so. */
export interface PluginRecord extends Source {
  /** `NAME@MARKETPLACE` */
  readonly id: string;
  readonly scope: Scope;
  /** Absent if its files cannot be found. */
  readonly plugin?: Plugin;
  /** Why it does not load. */
  readonly inactive?: string;
}

/** The plugins that load, in the agent's order. */
export const enabledPlugins = memoize((session: Session): readonly Plugin[] =>
  pluginRecords(session).flatMap(({ plugin, inactive }) => (plugin && inactive === undefined ? [plugin] : [])),
);

/** Those that do not load too. */
export const pluginRecords = memoize((session: Session): readonly PluginRecord[] => {
  const switches = mergedSettings([...addedLayers(session), ...settingsLayers(session)], 'enabledPlugins');
  const records = [
    ...(session.pluginDirs ?? [])
      .flatMap((folder) => pluginFoldersAt(session, resolvePath(session.cwd, folder)))
      .map((root) => folderRecord(session, root, 'inline')),
    ...[...switches.values()].flatMap((setting) => installedRecord(session, setting) ?? []),
    ...skillsFolderRecords(session),
  ];
  const judged = records.map((record) => {
    const { id, plugin, inactive } = record;
    const value = switches.get(id)?.value;
    // A list is valid there, but is not `true` (plugin-enabled-by-list).
    if (value && booleanAt(value) !== true) return { ...record, inactive: 'switched off in enabledPlugins' };
    if (!plugin || inactive !== undefined) return record;
    if (!value && booleanAt(plugin.manifest?.node, 'defaultEnabled') === false)
      return { ...record, inactive: 'it is off by default' };
    return { ...record, inactive: failureOf(session, plugin) };
  });
  return withoutOrphans(withoutReplaced(judged));
});

/** The settings of an added folder can turn plugins on, and little else (plugin-enabled-in-added-folder). */
function addedLayers({ addDirs = [], cwd, workspace }: Session): Layer[] {
  return addDirs
    .flatMap((folder) =>
      ['settings.json', 'settings.local.json'].map((name) => resolvePath(cwd, folder, '.claude', name)),
    )
    .map((path): Layer => ({ path, scope: 'project', document: jsonDocument(workspace, path) }))
    .filter(({ document }) => !document.problem);
}

/**
 * An installed plugin yields to a --plugin-dir one of its name (plugin-dir-replaces-installed), and one in a skills
 * folder to any other (skills-dir-plugin-clash).
 */
function withoutReplaced(records: readonly PluginRecord[]): PluginRecord[] {
  const firstByName = new Map<string, string>();
  return records.map((record) => {
    if (record.inactive) return record;
    const { id } = record;
    const first = firstByName.get(nameInId(record));
    if (first === undefined) firstByName.set(nameInId(record), id);
    const yields = id.endsWith('@skills-dir') || (first?.endsWith('@inline') && !id.endsWith('@inline'));
    return first !== undefined && yields ? { ...record, inactive: `replaced by ${first}` } : record;
  });
}

/** A plugin fails with each plugin that it depends on (plugin-dependencies). */
function withoutOrphans(records: readonly PluginRecord[]): readonly PluginRecord[] {
  const loaded = new Set(records.filter(({ inactive }) => !inactive).map(nameInId));
  const next = records.map((record) => {
    const needed = record.inactive ? [] : itemsOf(nodeAt(record.plugin?.manifest?.node, 'dependencies'));
    const missing = needed
      .map((item) => nameInId({ id: stringAt(item) ?? stringAt(item, 'name') ?? '' }))
      .find((name) => !loaded.has(name));
    return missing === undefined ? record : { ...record, inactive: `it needs the plugin ${quote(missing)}` };
  });
  return next.every((record, index) => record === records[index]) ? records : withoutOrphans(next);
}

function nameInId({ id }: Pick<PluginRecord, 'id'>): string {
  return id.split('@')[0] ?? id;
}

/** A folder that is no plugin itself stands for those in it (plugin-dir-of-plugins). */
function pluginFoldersAt({ workspace }: Session, folder: string): string[] {
  const ownPlaces = [MANIFEST, 'SKILL.md', ...Object.values(COMPONENTS).map(({ place }) => place)];
  if (ownPlaces.some((place) => workspace.exists(child(folder, place)))) return [folder];
  const inner = workspace
    .list(folder)
    .map(({ name }) => child(folder, name))
    .filter((root) => workspace.isFile(child(root, MANIFEST)));
  return inner.length > 0 ? inner.sort() : [folder];
}

/** A local marketplace that settings declare needs no adding (plugin-declared-marketplace). */
function declaredMarketplace(session: Session, name: string): Node | undefined {
  const layers = settingsLayers(session).filter(({ scope }) => isMachineScope(scope) || isTrusted(session));
  const { value, layer } = strongestSetting(layers, 'extraKnownMarketplaces', name) ?? {};
  const path = stringAt(value, 'source', 'path');
  const isUsable =
    layer && path && isLocal(value) && isAbsolutePath(path) && isInReachFrom(session, layer.path, resolvePath(path));
  return isUsable ? value : undefined;
}

/** (plugin-directory-marketplace) */
function isLocal(marketplace: Node | undefined): boolean {
  return ['directory', 'file'].includes(stringAt(marketplace, 'source', 'source') ?? '');
}

function folderRecord(session: Session, root: string, marketplace: string, scope: Scope = 'local'): PluginRecord {
  if (!session.workspace.isFolder(root))
    return { id: `${nameOf(root)}@${marketplace}`, scope, path: root, offset: 0, inactive: 'its folder is missing' };
  const plugin = readPlugin(session, root);
  return { id: `${plugin.name}@${marketplace}`, scope, path: plugin.manifest?.path ?? root, offset: 0, plugin };
}

/** A skill's folder that holds a manifest is a plugin too (skills-dir-plugin, skills-dir-plugin-trusted). */
function skillsFolderRecords(session: Session): PluginRecord[] {
  const { workspace, cwd } = session;
  const recordsIn = (folder: string, scope: Scope): PluginRecord[] =>
    pluginsAmong(workspace, child(folder, 'skills')).map((root) => folderRecord(session, root, 'skills-dir', scope));
  const [user, project] = [userFolder(session), child(cwd, '.claude')];
  const own = project === user ? [] : recordsIn(project, 'project');
  return [
    ...(user === undefined ? [] : recordsIn(user, 'user')),
    ...own.map((record) => (isTrusted(session) ? record : { ...record, inactive: 'the project is not trusted yet' })),
  ];
}

function installedRecord(session: Session, { key, layer }: Setting): PluginRecord | undefined {
  const { workspace } = session;
  const id = key.value;
  const [name, marketplace = ''] = id.split('@');
  const user = userFolder(session);
  if (user === undefined || PSEUDO_MARKETPLACES.includes(marketplace)) return undefined;
  const record = { id, scope: layer.scope, path: layer.path, offset: key.start };
  const registry = (file: string): Node | undefined => jsonDocument(workspace, child(user, `plugins/${file}`)).root;

  const added = nodeAt(registry('known_marketplaces.json'), marketplace);
  const known = added ?? declaredMarketplace(session, marketplace);
  const location = added ? stringAt(added, 'installLocation') : stringAt(known, 'source', 'path');
  // (plugin-unknown-marketplace)
  if (location === undefined) return { ...record, inactive: 'its marketplace has not been added' };
  if (isForbiddenSource(session, nodeAt(known, 'source')))
    return { ...record, inactive: 'managed settings forbid its marketplace' };
  const place = resolvePath(user, location);
  const listings = workspace.isFile(place)
    ? listingsIn(session, place, parentOf(parentOf(place)))
    : listingsIn(session, child(place, MARKETPLACE), place);
  const listing = listings.find((candidate) => candidate.name === name);
  if (!listing) return { ...record, inactive: 'its marketplace does not list it' };
  if (!added && stringAt(listing.document.root, 'name') !== marketplace)
    return { ...record, inactive: 'its marketplace gives itself another name' };

  const install = itemsOf(nodeAt(registry('installed_plugins.json'), 'plugins', id)).find((entry) => {
    const project = stringAt(entry, 'projectPath');
    return project === undefined || [session.cwd, projectKey(session)].includes(resolvePath(user, project));
  });
  const copy = stringAt(install, 'installPath');
  const root = (isLocal(known) ? listing.root : undefined) ?? (copy && resolvePath(user, copy));
  // (plugin-inactive)
  if (!root || !workspace.isFolder(root)) return { ...record, inactive: 'it is not installed for this project' };
  return { ...record, plugin: readPlugin(session, root, listing) };
}

const pluginsAmong = memoize((workspace: Workspace, folder): readonly string[] =>
  workspace
    .list(folder)
    .map(({ name }) => child(folder, name))
    .filter((root) => workspace.exists(child(root, '.claude-plugin')) && workspace.isFile(child(root, MANIFEST)))
    .sort(),
);
