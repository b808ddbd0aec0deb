// Which files are agents, and the launch in which each counts.
import type { Session } from '../../../model/session';
import { memoize } from '../../../workspace/memo';
import { ancestors, child, nameOf, parentOf } from '../../../workspace/paths';
import { configFiles } from '../config/layers';
import { folderRole, launchBeside } from '../config/places';
import { filesNamedIn } from './definitions';

/** The configuration folder whose `agents` holds the file at any depth. */
export function configFolderAbove(session: Session, path: string): string | undefined {
  const folder = ancestors(parentOf(path)).find(
    (each) => nameOf(each) === 'agents' && folderRole(session, parentOf(each)),
  );
  return folder && parentOf(folder);
}

export function launchOf(session: Session, path: string): Session {
  const above = ancestors(parentOf(path)).find((folder) => session.workspace.isFolder(child(folder, '.codex')));
  return above === undefined ? session : launchBeside(session, child(above, '.codex'));
}

/** The files that an [agents.NAME] table names, wherever they lie. */
export const declaredFiles = memoize(
  (session: Session): ReadonlySet<string> =>
    new Set(configFiles(session).flatMap((layer) => filesNamedIn(session, layer))),
);

export function isDeclared(session: Session, path: string): boolean {
  return declaredFiles(launchOf(session, path)).has(path);
}
