import type { Scope } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { gitRootOf } from '../../../workspace/git';
import { memoize } from '../../../workspace/memo';
import { child } from '../../../workspace/paths';
import { jsonDocument } from '../../shared/documents';
import type { Layer } from '../../shared/layers';
import { managedFolder, userFolder } from '../locations';

/** Every settings file of the session that exists, voided ones included. */
export const settingsFiles = memoize((session: Session): readonly Layer[] => {
  const { workspace, cwd } = session;
  const [user, managed, gitRoot] = [userFolder(session), managedFolder(session), gitRootOf(workspace, cwd)];
  // From a subfolder, the root's local settings are read but its shared ones are not (excludes-from-subdirectory).
  const candidates: [Scope, string | undefined][] = [
    ['user', user && child(user, 'settings.json')],
    ['project', child(cwd, '.claude') === user ? undefined : child(cwd, '.claude/settings.json')],
    ['local', child(cwd, '.claude/settings.local.json')],
    ['local', gitRoot && gitRoot !== cwd ? child(gitRoot, '.claude/settings.local.json') : undefined],
    ['managed', managed && child(managed, 'managed-settings.json')],
  ];
  return candidates.flatMap(([scope, path]) => {
    if (path === undefined || !workspace.read(path)) return [];
    const document = jsonDocument(workspace, path);
    return [{ path, scope, document, inactive: document.problem && 'the file is not valid JSON' }];
  });
});

/** The settings that apply. */
export function settingsLayers(session: Session): Layer[] {
  return settingsFiles(session).filter((layer) => !layer.inactive);
}
