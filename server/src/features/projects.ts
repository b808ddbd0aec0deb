import { AGENTS } from '../agents';
import type { Agent } from '../agents/agent';
import { type Launch, type Session, sessionFor } from '../model/session';
import { gitRootOf } from '../workspace/git';
import { ancestors, child, foldersBetween, isWithin, parentOf } from '../workspace/paths';
import type { Workspace } from '../workspace/workspace';
import { optionsAt } from './options/options';

/** The folders that a user opened or named, and how to judge what is in them. */
export interface Scope extends Pick<Launch, 'projectOnly' | 'namedAgent' | 'hints'> {
  readonly workspace: Workspace;
  readonly folders: readonly string[];
}

/** Where an agent would be started to work in `folder`: the opened folder around it, or a repository within that. */
export function launchAt({ workspace, folders }: Scope, folder: string): Pick<Launch, 'cwd' | 'root'> {
  const opened = folders.filter((candidate) => isWithin(candidate, folder)).sort((a, b) => b.length - a.length)[0];
  const [first] = folders;
  if (opened === undefined && first !== undefined && isPersonal(workspace, folder))
    return launchAt({ workspace, folders }, first);
  const gitRoot = gitRootOf(workspace, folder);
  const cwd =
    opened !== undefined && (gitRoot === undefined || isWithin(gitRoot, opened))
      ? opened
      : (gitRoot ?? ownerOf(folder));
  return { cwd, root: gitRoot ?? cwd };
}

/** The session that findings in `folder` assume. */
export function projectAt(scope: Scope, folder: string): Session {
  const { workspace, projectOnly, namedAgent, hints } = scope;
  return workspace.memo.get(scope, folder, () => {
    const isInner = !scope.folders.includes(folder) && scope.folders.some((opened) => isWithin(opened, folder));
    if (isInner && gitRootOf(workspace, folder) !== folder) return projectAt(scope, parentOf(folder));
    return sessionFor(workspace, { ...launchAt(scope, folder), projectOnly, namedAgent, hints, assumeTrusted: true });
  });
}

/** A part of a project is judged as in a check of the whole, unless it has an agent's folder of its own. */
export function isProject(workspace: Workspace, folder: string): boolean {
  const markers = AGENTS.flatMap((agent) => agent.markers);
  if (markers.some((marker) => `${folder}/`.includes(`/${marker}/`))) return false;
  return (
    gitRootOf(workspace, folder) === undefined || markers.some((marker) => workspace.isFolder(child(folder, marker)))
  );
}

/** The agent that the user named, or those in the project's options, or all. */
export function agentsOf(session: Session): readonly Agent[] {
  const wanted = session.namedAgent === undefined ? optionsAt(session, session.cwd).agents : [session.namedAgent];
  const agents = AGENTS.filter(({ id }) => wanted.includes(id));
  return agents.length > 0 ? agents : AGENTS;
}

/** Whether the project has files for the agent, on the way from its root down to `folder`. */
export function isUsedInProject(agent: Agent, session: Session, folder = session.cwd): boolean {
  const { workspace, root, cwd } = session;
  const folders = foldersBetween(root, isWithin(cwd, folder) ? folder : cwd);
  return folders.some((each) => holdsFilesOf(agent, workspace, each));
}

export function holdsFilesOf({ markers }: Agent, workspace: Workspace, folder: string): boolean {
  return markers.some((marker) => workspace.exists(child(folder, marker)));
}

/** The agents that the project or the user has configuration for, or all if there is none. */
export function configuredAgents(session: Session, file?: string): readonly Agent[] {
  const configured = agentsOf(session).filter((agent) => {
    const personal = agent.personalFolder(session);
    return (
      isUsedInProject(agent, session, file && parentOf(file)) ||
      (personal !== undefined && session.workspace.isFolder(personal))
    );
  });
  return configured.length > 0 ? configured : agentsOf(session);
}

function isPersonal(workspace: Workspace, folder: string): boolean {
  const { home } = workspace.host;
  const session = sessionFor(workspace, { cwd: home, root: home });
  const personal = AGENTS.flatMap((agent) => [
    agent.personalFolder(session),
    ...agent.markers.map((marker) => child(home, marker)),
  ]);
  return personal.some((candidate) => candidate !== undefined && isWithin(candidate, folder));
}

/** With no repository and no opened folder, the project is what holds the agent's folder. */
function ownerOf(folder: string): string {
  const agentFolder = ancestors(folder).find((path) =>
    AGENTS.some(({ markers }) => markers.some((marker) => path.endsWith(`/${marker}`))),
  );
  return agentFolder === undefined ? folder : parentOf(agentFolder);
}
