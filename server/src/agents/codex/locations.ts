import type { Session } from '../../model/session';
import { child, nameOf, resolvePath } from '../../workspace/paths';

/** `~/.codex`, unless moved (codex-home). */
export function codexHome({ projectOnly, env, cwd, workspace }: Session): string | undefined {
  if (projectOnly) return undefined;
  return env.CODEX_HOME ? resolvePath(cwd, env.CODEX_HOME) : child(workspace.host.home, '.codex');
}

export function systemFolder({ projectOnly, env, workspace }: Session): string | undefined {
  if (projectOnly) return undefined;
  return workspace.host.platform === 'win32'
    ? resolvePath(env.ProgramData ?? 'C:/ProgramData', 'OpenAI/Codex')
    : '/etc/codex';
}

/** Codex works from the real path of its start folder (symlinked-cwd). */
export function workingFolder({ workspace, cwd }: Session): string {
  return workspace.realPath(cwd);
}

/** The configuration folders that belong to no project. */
export function machineFolders(session: Session): string[] {
  return [codexHome(session), systemFolder(session)].filter((folder) => folder !== undefined);
}

export function isLayerFolder(session: Session, folder: string): boolean {
  return nameOf(folder) === '.codex' || machineFolders(session).includes(folder);
}
