// Which layer a file is, and the launch in which it counts.
import { type Session, sessionFor } from '../../../model/session';
import { child, isWithin, nameOf, parentOf } from '../../../workspace/paths';
import { codexHome, systemFolder } from '../locations';
import { type ConfigLayer, configLayers, layerOf } from './layers';
import type { LayerRole } from './scope';

/** `--profile` takes no other names (profile-name-with-dot). */
export const PROFILE_FILE = /^([\w-]+)\.config\.toml$/;
export const PROFILE_NAME_REQUIREMENT = 'a profile\'s name may hold only ASCII letters, digits, "_" and "-"';

/** What kind of configuration folder this is, if it is one. */
export function folderRole(session: Session, folder: string): 'system' | 'user' | 'project' | undefined {
  const { workspace } = session;
  const home = codexHome(session) ?? child(workspace.host.home, '.codex');
  const system = systemFolder({ ...session, projectOnly: false });
  if (folder === system) return 'system';
  if (folder === home || (!session.projectOnly && workspace.realPath(folder) === workspace.realPath(home)))
    return 'user';
  return nameOf(folder) === '.codex' ? 'project' : undefined;
}

export function roleOf(session: Session, path: string): LayerRole | undefined {
  const [role, name] = [folderRole(session, parentOf(path)), nameOf(path)];
  if (name === 'config.toml') return role;
  if (role === 'system') return name === 'managed_config.toml' ? 'managed' : undefined;
  return role === 'user' && PROFILE_FILE.test(name) ? 'profile' : undefined;
}

/** A nested `.codex` counts when Codex starts beside it (config-nested-layer). */
export function launchBeside(session: Session, configFolder: string): Session {
  const cwd = parentOf(configFolder);
  const isOwn = folderRole(session, configFolder) === 'project' && isWithin(session.root, cwd);
  return isOwn ? sessionFor(session.workspace, { ...session, cwd }) : session;
}

export interface Stack {
  readonly session: Session;
  readonly own: ConfigLayer;
  /** With `own` among them. */
  readonly layers: readonly ConfigLayer[];
}

export function stackAround(start: Session, path: string, role: LayerRole): Stack {
  const { workspace } = start;
  const session =
    role === 'profile'
      ? sessionFor(workspace, { ...start, profile: PROFILE_FILE.exec(nameOf(path))?.[1] })
      : launchBeside(start, parentOf(path));
  const layers = configLayers(session);
  const found = layers.findLast(
    (layer) => layer.role === role && workspace.realPath(layer.path) === workspace.realPath(path),
  );
  const own = found ?? layerOf(workspace, role, path);
  return { session, own, layers: found ? layers : [own] };
}
