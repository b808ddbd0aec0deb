import type { Scope } from '../../model/loadout';
import { isInReach, type Session } from '../../model/session';
import { gitRootOf, mainCheckoutOf } from '../../workspace/git';
import { ancestors, below, child, parentOf, resolvePath } from '../../workspace/paths';

const MANAGED_FOLDERS = {
  linux: '/etc/claude-code',
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:/Program Files/ClaudeCode',
};

/** No command or subagent is looked for in it (commands-in-node-modules). */
export const UNSEARCHED_FOLDER = 'node_modules';

/** `~/.claude`, unless moved (config-dir). */
export function userFolder({ projectOnly, env, cwd, workspace }: Session): string | undefined {
  if (projectOnly) return undefined;
  return env.CLAUDE_CONFIG_DIR ? resolvePath(cwd, env.CLAUDE_CONFIG_DIR) : child(workspace.host.home, '.claude');
}

export function managedFolder({ projectOnly, workspace }: Session): string | undefined {
  return projectOnly ? undefined : MANAGED_FOLDERS[workspace.host.platform];
}

/** `~/.claude.json`: approvals, trust, skill usage and personal MCP servers. */
export function stateFile(session: Session): string | undefined {
  const folder = userFolder(session);
  return folder && child(session.env.CLAUDE_CONFIG_DIR ? folder : parentOf(folder), '.claude.json');
}

/** The folder that Claude Code files a project's state under: the main checkout, or else the start folder. */
export function projectKey({ workspace, cwd }: Session): string {
  const gitRoot = gitRootOf(workspace, cwd);
  return gitRoot ? mainCheckoutOf(workspace, gitRoot) : cwd;
}

export interface ConfigLocation {
  readonly scope: 'managed' | 'user' | 'project';
  /** The `.claude` folder. */
  readonly folder: string;
  /** The path below it, such as `skills/deploy/SKILL.md`. */
  readonly rest: string;
}

/** The innermost `.claude` folder that holds a path. */
export function locate(session: Session, path: string): ConfigLocation | undefined {
  const marker = path.lastIndexOf('/.claude/');
  const user = userFolder(session) ?? child(session.workspace.host.home, '.claude');
  const personal = below(user, path);
  if (personal !== undefined && marker < user.length) return { scope: 'user', folder: user, rest: personal };
  if (marker < 0) return undefined;
  const folder = path.slice(0, marker + '/.claude'.length);
  const scope = parentOf(folder) === managedFolder(session) ? 'managed' : 'project';
  return { scope, folder, rest: path.slice(folder.length + 1) };
}

/** Every folder of skills, commands, subagents or output styles: managed, personal, then those of the project. */
export function rootsOf(session: Session, subfolder: string): { folder: string; scope: Scope }[] {
  const [managed, user] = [managedFolder(session), userFolder(session)];
  const under = (owner: string): string => child(owner, `.claude/${subfolder}`);
  const projects = [
    ...projectFolders(session, under),
    ...(session.addDirs ?? []).map((folder) => resolvePath(session.cwd, folder)),
  ];
  return [
    ...(managed === undefined ? [] : [{ folder: under(managed), scope: 'managed' as const }]),
    ...(user === undefined ? [] : [{ folder: child(user, subfolder), scope: 'user' as const }]),
    ...projects.map((owner) => ({ folder: under(owner), scope: 'project' as const })),
  ];
}

/** Nearest first (stops-at-git-root, stops-below-home, worktree-fallback). */
function projectFolders(session: Session, under: (owner: string) => string): string[] {
  const { workspace, cwd } = session;
  const gitRoot = gitRootOf(workspace, cwd);
  const folders: string[] = [];
  for (const folder of ancestors(cwd)) {
    if (workspace.keyOf(folder) === workspace.keyOf(workspace.host.home)) break;
    folders.push(folder);
    if (folder === gitRoot) break;
  }
  const main = gitRoot && mainCheckoutOf(workspace, gitRoot);
  if (gitRoot && main && main !== gitRoot && !workspace.isFolder(under(gitRoot))) folders.push(main);
  return folders.filter((folder) => isInReach(session, folder));
}
