import type { Scope } from '../../../model/loadout';
import { isInReach, type Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { type Fault, faultsOf } from '../../../schema/faults';
import { keysOf } from '../../../schema/places';
import { BOM } from '../../../syntax/span';
import { booleanAt, stringsAt, type Document } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { child } from '../../../workspace/paths';
import type { Workspace } from '../../../workspace/workspace';
import { jsonDocument } from '../../shared/documents';
import { strongestSetting, type Layer } from '../../shared/layers';
import { fileHooksFailure } from '../hooks/voiding';
import { managedFolder, projectKey, userFolder } from '../locations';
import { VOIDS_FILE } from './consequences';
import { settingsSchema } from './schema';

/** Where the session's settings files would lie, from the weakest to the strongest. */
export function settingsPlaces(session: Session): { readonly scope: Scope; readonly path: string }[] {
  const { workspace, cwd } = session;
  const [user, managed, root] = [userFolder(session), managedFolder(session), projectKey(session)];
  // From a subfolder, the root's local settings are read but its shared ones are not (excludes-from-subdirectory).
  // For a worktree, that root is the main checkout (worktree-local-settings).
  const candidates: (readonly [Scope, string | undefined])[] = [
    ['user', user && child(user, 'settings.json')],
    ['project', child(cwd, '.claude') === user ? undefined : child(cwd, '.claude/settings.json')],
    ['local', child(cwd, '.claude/settings.local.json')],
    ['local', root !== cwd && isInReach(session, root) ? child(root, '.claude/settings.local.json') : undefined],
    ...(managed === undefined ? [] : managedFiles(workspace, managed)).map((path) => ['managed', path] as const),
  ];
  return candidates.flatMap(([scope, path]) => (path === undefined ? [] : [{ scope, path }]));
}

/** (settings-managed-drop-in) */
function managedFiles(workspace: Workspace, managed: string): string[] {
  const folder = child(managed, 'managed-settings.d');
  const dropIns = workspace
    .list(folder)
    .map(({ name }) => name)
    .filter((name) => name.endsWith('.json') && !name.startsWith('.'));
  return [child(managed, 'managed-settings.json'), ...dropIns.sort().map((name) => child(folder, name))];
}

/** Every settings file of the session that exists, voided ones included. */
export const settingsFiles = memoize((session: Session): readonly Layer[] =>
  settingsPlaces(session)
    .filter(({ path }) => session.workspace.read(path))
    .map(({ scope, path }) => {
      const document = settingsDocument(session.workspace, path);
      const failure = failureOf(document, () => settingsFaults(session.workspace, scope, path));
      return { path, scope, document, inactive: failure && `its file is ignored: ${failure}` };
    }),
);

/** The settings that apply. */
export function settingsLayers(session: Session): Layer[] {
  return settingsFiles(session).filter((layer) => !layer.inactive);
}

export function managedLayers(session: Session): Layer[] {
  return settingsLayers(session).filter(({ scope }) => scope === 'managed');
}

/** Whether managed settings allow only plugins' components of this kind, and their own (plugin-only-customization). */
export function isPluginOnly(session: Session, kind: 'skills' | 'agents' | 'hooks'): boolean {
  const node = strongestSetting(managedLayers(session), 'strictPluginOnlyCustomization')?.value;
  return booleanAt(node) ?? stringsAt(node).some(({ value }) => value === kind);
}

/** A blank file is as good as `{}` (settings-empty-file). */
export const settingsDocument = memoize((workspace: Workspace, path): Document => {
  const document = jsonDocument(workspace, path);
  return document.text.replace(BOM, '').trim() === '' ? { ...document, problem: undefined } : document;
});

export function settingsFaults(workspace: Workspace, scope: Scope, path: string): readonly Fault[] {
  return workspace.memo.get(settingsFaults, `${scope}:${path}`, () =>
    faultsOf(settingsSchema(scope), settingsDocument(workspace, path)),
  );
}

function failureOf(document: Document, faults: () => readonly Fault[]): string | undefined {
  if (document.problem) return 'it is not valid JSON';
  const hooks = fileHooksFailure(document);
  const fault = hooks ? undefined : faults().find(({ consequence }) => consequence === VOIDS_FILE);
  if (!fault) return hooks;
  const keys = keysOf(fault.place);
  return keys.length === 0 ? 'it is not a JSON object' : `${quote(keys.join('.'))} is not valid`;
}
