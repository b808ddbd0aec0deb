// What happens to a call that no rule decides.
import type { Session } from '../../../model/session';
import { booleanAt, stringAt, stringsAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { isWithin, nameOf, resolveUserPath } from '../../../workspace/paths';
import { everySetting, strongestSetting } from '../../shared/layers';
import { settingsLayers } from '../settings/layers';
import { scopeReason } from '../settings/scopes';
import { trustsGrants } from '../state';
import { PROTECTED_FILES, PROTECTED_FOLDERS } from './shell-data';

const ASKS = 'asks for approval';
const OUTCOMES: ReadonlyMap<string, string> = new Map([
  ['acceptEdits', ASKS],
  ['plan', `${ASKS}, and holds back changes until a plan is approved`],
  ['auto', 'lets a classifier decide'],
  ['dontAsk', 'refuses it'],
  ['bypassPermissions', 'goes ahead without asking'],
]);

/** A sentence. `isEdit`: the call only changes files in the working directories. */
export function leftToMode(session: Session, { isEdit = false, isCommand = false } = {}): string {
  const mode = modeOf(session);
  const outcome = mode === 'acceptEdits' && isEdit ? 'goes ahead without asking' : OUTCOMES.get(mode ?? '');
  const sentence = `In ${outcome ? mode : 'the default'} mode, Claude Code ${outcome ?? ASKS}`;
  const sandbox = (key: string): boolean | undefined =>
    booleanAt(strongestSetting(settingsLayers(session), 'sandbox', key)?.value);
  const isSandboxed = isCommand && sandbox('enabled') === true && sandbox('autoAllowBashIfSandboxed') !== false;
  return isSandboxed && sentence.endsWith(ASKS)
    ? `${sentence}, unless it can run the command in the sandbox.`
    : `${sentence}.`;
}

function modeOf(session: Session): string | undefined {
  const layers = settingsLayers(session);
  const setting = strongestSetting(layers, 'permissions', 'defaultMode');
  // A mode that its file may not set still hides those of weaker files (explain-mode-in-project).
  if (!setting || scopeReason(setting.layer.scope, 'permissions.defaultMode', setting.value)) return undefined;
  const mode = stringAt(setting.value);
  // (explain-bypass-disabled)
  const isDisabled =
    mode === 'bypassPermissions' && strongestSetting(layers, 'permissions', 'disableBypassPermissionsMode');
  return isDisabled ? undefined : mode;
}

const workingDirectories = memoize((session: Session): readonly string[] => {
  const { workspace, cwd, addDirs = [] } = session;
  const configured = everySetting(settingsLayers(session), 'permissions', 'additionalDirectories')
    .filter(({ layer }) => layer.scope !== 'project' || trustsGrants(session))
    .flatMap(({ value }) => stringsAt(value).map((node) => resolveUserPath(workspace.host.home, cwd, node.value)));
  return [cwd, ...addDirs, ...configured].map((folder) => workspace.realPath(folder));
});

export function isInWorkingDirectories(session: Session, path: string): boolean {
  const real = session.workspace.realPath(path);
  return workingDirectories(session).some((folder) => isWithin(folder, real));
}

export function isProtected(path: string): boolean {
  const lower = path.toLowerCase().replaceAll('/.claude/worktrees/', '/');
  return PROTECTED_FILES.has(nameOf(lower)) || lower.split('/').some((name) => PROTECTED_FOLDERS.has(name));
}
