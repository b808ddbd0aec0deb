import type { Scope } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { entriesOf, nodeAt, stringAt, stringsAt, type Node } from '../../../syntax/tree';
import { gitRootOf, mainCheckoutOf } from '../../../workspace/git';
import { nativePath } from '../../../workspace/host';
import { memoize } from '../../../workspace/memo';
import { ancestors, child, foldersBetween, parentOf, resolvePath } from '../../../workspace/paths';
import type { Workspace } from '../../../workspace/workspace';
import { tomlDocument } from '../../shared/documents';
import { type Layer, strongestSetting } from '../../shared/layers';
import { codexHome, systemFolder, workingFolder } from '../locations';
import { type LayerRole, withoutStrippedKeys } from './scope';

/**
 * Its config.toml may be missing, and then parses as empty: hooks, rules and agents beside it load all the same.
 * A project's document lacks the keys that Codex strips from it.
 */
export interface ConfigLayer extends Layer {
  readonly role: LayerRole;
  readonly folder: string;
}

const SCOPES: Record<LayerRole, Scope> = {
  system: 'managed',
  user: 'user',
  profile: 'user',
  project: 'project',
  managed: 'managed',
};

function layerAt(
  { workspace }: Session,
  role: LayerRole,
  folder: string | undefined,
  name = 'config.toml',
): ConfigLayer[] {
  return folder === undefined ? [] : [layerOf(workspace, role, child(folder, name))];
}

export function layerOf(workspace: Workspace, role: LayerRole, path: string): ConfigLayer {
  const written = tomlDocument(workspace, path);
  const document = role === 'project' ? withoutStrippedKeys(written) : written;
  return { role, scope: SCOPES[role], folder: parentOf(path), path, document };
}

/** The administrator's requirements.toml, as a list of one or none. It is not merged with the layers, but limits them. */
export function requirementsLayers(session: Session): ConfigLayer[] {
  return layerAt(session, 'managed', systemFolder(session), 'requirements.toml');
}

export function requirement(session: Session, ...keys: readonly string[]): Node | undefined {
  return strongestSetting(requirementsLayers(session), ...keys)?.value;
}

/** The layers that no project can change. They alone decide on the root and on trust (layers-project). */
const machineLayers = memoize((session: Session): readonly ConfigLayer[] => [
  ...layerAt(session, 'system', systemFolder(session)),
  ...layerAt(session, 'user', codexHome(session)),
  ...(session.profile ? layerAt(session, 'profile', codexHome(session), `${session.profile}.config.toml`) : []),
  ...layerAt(session, 'managed', systemFolder(session), 'managed_config.toml'),
]);

export const projectRoot = memoize((session: Session): string =>
  nearestRoot(session, (marker) => session.workspace.exists(marker)),
);

/** For config alone, a .git folder counts only if it holds a repository (empty-git-folder). */
function configRoot(session: Session): string {
  const { workspace } = session;
  return nearestRoot(session, (marker) =>
    workspace.exists(marker.endsWith('/.git') && workspace.isFolder(marker) ? child(marker, 'HEAD') : marker),
  );
}

function nearestRoot(session: Session, isMarker: (path: string) => boolean): string {
  const setting = strongestSetting(machineLayers(session), 'project_root_markers');
  const markers = setting ? stringsAt(setting.value).map(({ value }) => value) : ['.git'];
  const cwd = workingFolder(session);
  return ancestors(cwd).find((folder) => markers.some((marker) => isMarker(resolvePath(folder, marker)))) ?? cwd;
}

/** The first entry found for one of `folders`, or else for the git root. Keys must match exactly (trust-unset). */
export function trustOf(session: Session, ...folders: readonly string[]): 'trusted' | 'untrusted' | undefined {
  return session.assumeTrusted ? 'trusted' : recordedTrustOf(session, ...folders);
}

export function recordedTrustOf(session: Session, ...folders: readonly string[]): 'trusted' | 'untrusted' | undefined {
  return trustLevelsIn(session, machineLayers(session), folders).find(
    (level) => level === 'trusted' || level === 'untrusted',
  );
}

/** Here a project's own config counts, and an entry with no level ends the search (project-untrusts-itself, trust-empty-entry). */
export function distrustsInstructions(session: Session): boolean {
  return (
    !session.assumeTrusted && trustLevelsIn(session, configLayers(session), [workingFolder(session)])[0] === 'untrusted'
  );
}

/** One item for each of `folders`, and then the git root, that has an entry. */
function trustLevelsIn(session: Session, layers: readonly Layer[], folders: readonly string[]): (string | undefined)[] {
  const { workspace } = session;
  const gitRoot = gitRootOf(workspace, workingFolder(session));
  const entries = layers.flatMap(({ document }) => entriesOf(nodeAt(document.root, 'projects')));
  const spell = (key: string): string => (workspace.host.platform === 'win32' ? key.toLowerCase() : key);
  return (gitRoot ? [...folders, mainCheckoutOf(workspace, gitRoot)] : folders).flatMap((folder) => {
    const own = entries.filter(({ key }) => spell(key.value) === spell(nativePath(workspace.host, folder)));
    return own.length > 0 ? [own.map(({ value }) => stringAt(value, 'trust_level')).findLast(Boolean)] : [];
  });
}

/** Every layer of the session, those that wait for trust included. */
export const configFiles = memoize((session: Session): readonly ConfigLayer[] => {
  const root = configRoot(session);
  const project = foldersBetween(root, workingFolder(session)).flatMap((folder) => {
    const configFolder = child(folder, '.codex');
    if (configFolder === codexHome(session) || !session.workspace.isFolder(configFolder)) return [];
    const inactive = trustOf(session, folder, root) === 'trusted' ? undefined : 'the project is not trusted in Codex';
    return layerAt(session, 'project', configFolder).map((layer) => ({ ...layer, inactive }));
  });
  const machine = machineLayers(session);
  return [
    ...machine.filter(({ role }) => role !== 'managed'),
    ...project,
    ...machine.filter(({ role }) => role === 'managed'),
  ];
});

/** The layers that apply. */
export function configLayers(session: Session): ConfigLayer[] {
  return configFiles(session).filter((layer) => !layer.inactive);
}

/** The value in force. */
export function configValue(session: Session, ...keys: readonly string[]): Node | undefined {
  return strongestSetting(configLayers(session), ...keys)?.value;
}
