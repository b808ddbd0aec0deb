import type { Environment } from '../workspace/host';
import type { Memo } from '../workspace/memo';
import { below, isWithin } from '../workspace/paths';
import type { Workspace } from '../workspace/workspace';

/** How an agent is started, and what may be assumed about it. */
export interface Launch {
  /** The start folder. */
  readonly cwd: string;
  /** The project: the git root, or without one the folder that was opened. Agents find their own roots. */
  readonly root: string;
  readonly model?: string;
  readonly profile?: string;
  readonly addDirs?: readonly string[];
  readonly pluginDirs?: readonly string[];
  /** Leaves out personal and managed files, all else outside `root`, and the environment, so that CI is reproducible. */
  readonly projectOnly?: boolean;
  /** Findings assume a trusted project. Views show the real state. */
  readonly assumeTrusted?: boolean;
  /** The user named this agent, so it also judges files that it merely could load. */
  readonly namedAgent?: string;
  /** Every hint is wanted, whatever the project's options say. */
  readonly hints?: boolean;
}

/** One launch in one workspace: what loaders take, and what their results are remembered on. */
export interface Session extends Launch {
  readonly workspace: Workspace;
  readonly memo: Memo;
  /** Empty if `projectOnly`. */
  readonly env: Environment;
}

/** Equal launches give the same session. To vary one, pass `{ ...session, cwd }`. */
export function sessionFor(workspace: Workspace, launch: Launch): Session {
  const {
    cwd,
    root,
    model,
    profile,
    addDirs = [],
    pluginDirs = [],
    projectOnly = false,
    assumeTrusted = false,
    namedAgent,
    hints = false,
  } = launch;
  const own = { cwd, root, model, profile, addDirs, pluginDirs, projectOnly, assumeTrusted, namedAgent, hints };
  return workspace.memo.get(sessionFor, JSON.stringify(own), () => ({
    ...own,
    workspace,
    memo: workspace.memo.branch(),
    env: projectOnly ? {} : workspace.host.env,
  }));
}

/** What lies out of reach is unknown rather than missing. */
export function isInReach(session: Session, path: string): boolean {
  return !session.projectOnly || isWithin(session.root, path);
}

/** For a path that the file `from` names. What lies outside an untrusted folder is unknown to the files in it. */
export function isInReachFrom(session: Session, from: string, path: string): boolean {
  const { workspace } = session;
  return (
    isInReach(session, path) &&
    workspace.mayPull(from, path) &&
    workspace.resolve(path).fault !== 'leaves-untrusted-folder'
  );
}

/** A path for messages and rows: from the project root, or from `~`. */
export function displayPath({ root, workspace }: Session, path: string): string {
  if (isWithin(root, path)) return below(root, path) ?? './';
  const fromHome = below(workspace.host.home, path);
  return fromHome === undefined ? path : `~/${fromHome}`;
}
