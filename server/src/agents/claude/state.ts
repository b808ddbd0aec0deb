import type { Session } from '../../model/session';
import type { Node } from '../../syntax/tree';
import { booleanAt, nodeAt } from '../../syntax/tree';
import { ancestors } from '../../workspace/paths';
import { jsonDocument } from '../shared/documents';
import { projectKey, stateFile } from './locations';

/** The root of `~/.claude.json`. */
export function userState(session: Session): Node | undefined {
  const path = stateFile(session);
  return path === undefined ? undefined : jsonDocument(session.workspace, path).root;
}

export function projectState(session: Session): Node | undefined {
  return nodeAt(userState(session), 'projects', projectKey(session));
}

export function isTrusted(session: Session): boolean {
  if (session.assumeTrusted) return true;
  const accepted = (folder: string): boolean =>
    booleanAt(userState(session), 'projects', folder, 'hasTrustDialogAccepted') === true;
  return accepted(projectKey(session)) || ancestors(session.cwd).some(accepted);
}

/** A project's allow rules and added folders need the project itself to be trusted, not a folder above it (explain-trust-above). */
export function trustsGrants(session: Session): boolean {
  return session.assumeTrusted === true || booleanAt(projectState(session), 'hasTrustDialogAccepted') === true;
}
