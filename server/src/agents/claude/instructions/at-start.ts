import type { Session } from '../../../model/session';
import { memoize } from '../../../workspace/memo';
import { child } from '../../../workspace/paths';
import { strongestSetting } from '../../shared/layers';
import { isSwitchedOn } from '../environment';
import { managedFolder, userFolder } from '../locations';
import { managedLayers } from '../settings/layers';
import { admitAgentsFiles, filesIn, type FolderFiles, withAgentsFiles } from './agents-md';
import { claudeFilesOf, isOuterCheckout, LOCAL_FILE, RULES_FOLDER, startFolders } from './folders';
import { memoryParts } from './memory';
import { isLoaded, type Origin, type Part, skipAll } from './part';
import { approvesExternalImports, instructionMode } from './policy';
import { Walk } from './walk';

const ADDED_FOLDERS_VARIABLE = 'CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD';

export interface Start {
  /** Without the rules that wait for a read. */
  readonly parts: readonly Part[];
  /** The project's CLAUDE.md that ends the fallback to AGENTS.md for the whole session (agents-md-suppressed). */
  readonly claudeFile?: string;
}

/** (scope-order) */
export const atStart = memoize((session: Session): Start => {
  const walk = new Walk(session);
  const managed = managedParts(session, walk);
  const user = userParts(session, walk);
  const project = startFolders(session).flatMap((folder) => folderParts(session, walk, folder));
  const added = (session.addDirs ?? []).flatMap((folder) => {
    if (isSwitchedOn(session, ADDED_FOLDERS_VARIABLE)) return folderParts(session, walk, folder);
    return skipAll(folderParts(session, walk.fork(), folder), `an added folder needs ${ADDED_FOLDERS_VARIABLE}=1`);
  });

  const context = [...user, ...project, ...added];
  const folders = startFolders(session).map((folder) => ownFilesIn(session, folder));
  const claudeFile = folders.map(({ claudeFiles }) => claudeFiles[0]?.path).findLast(Boolean);
  const admitted = admitAgentsFiles(session, folders, [...managed, ...context], claudeFile);
  const own = folders.reduce<readonly Part[]>(
    (parts, { folder }, index) => withAgentsFiles(parts, folder, admitted[index] ?? []),
    context,
  );
  const allowed =
    instructionMode(session) === 'managed-only' ? skipAll(own, 'instructionFiles is "managed-only"') : own;
  const parts = [...managed, ...allowed];
  // (memory-imported)
  const memory = memoryParts(session).filter(({ path }) => !parts.some((part) => isLoaded(part) && part.path === path));
  return { parts: [...parts, ...memory], claudeFile };
});

export function originOf(session: Session, scope: Origin['scope'], folder?: string): Origin {
  return {
    scope,
    when: 'start',
    folder,
    reach: scope === 'user' || approvesExternalImports(session) ? 'anywhere' : 'needs-approval',
  };
}

function ownFilesIn(session: Session, folder: string): FolderFiles {
  const found = filesIn(session, folder, originOf(session, 'project', folder));
  if (!isOuterCheckout(session, folder)) return found;
  const claudeFiles = found.claudeFiles.filter(({ path }) => path === child(folder, LOCAL_FILE));
  return { folder, claudeFiles, agentsFiles: inOwnCheckout(session, folder, [...found.agentsFiles]) };
}

function managedParts(session: Session, walk: Walk): Part[] {
  const folder = managedFolder(session);
  if (folder === undefined) return [];
  const origin = originOf(session, 'managed');
  return [
    ...walk.file(child(folder, 'CLAUDE.md'), origin),
    ...inlinePolicy(session),
    ...plainRules(walk, child(folder, RULES_FOLDER), origin),
  ];
}

/** The `claudeMd` setting, which is neither stripped nor searched for imports. */
function inlinePolicy(session: Session): Part[] {
  const { value, layer } = strongestSetting(managedLayers(session), 'claudeMd') ?? {};
  if (!layer || value?.kind !== 'string' || value.value.trim() === '') return [];
  const source = { path: layer.path, offset: value.start };
  return [
    { path: '<managed-settings>', scope: 'managed', when: 'start', status: 'loaded', text: value.value.trim(), source },
  ];
}

function userParts(session: Session, walk: Walk): Part[] {
  const folder = userFolder(session);
  if (folder === undefined) return [];
  const origin = originOf(session, 'user');
  return [...walk.file(child(folder, 'CLAUDE.md'), origin), ...plainRules(walk, child(folder, 'rules'), origin)];
}

function folderParts(session: Session, walk: Walk, folder: string): Part[] {
  const origin = originOf(session, 'project', folder);
  const sharedWalk = isOuterCheckout(session, folder) ? walk.fork() : walk;
  const isHome = folder === session.workspace.host.home;
  const shared = [
    ...claudeFilesOf(session, folder).flatMap((name) => sharedWalk.file(child(folder, name), origin)),
    ...(isHome ? [] : plainRules(sharedWalk, child(folder, RULES_FOLDER), origin)),
  ];
  return [
    ...inOwnCheckout(session, folder, shared),
    ...walk.file(child(folder, LOCAL_FILE), { ...origin, scope: 'local' }),
  ];
}

export function inOwnCheckout(session: Session, folder: string, parts: Part[]): Part[] {
  return parts.length > 0 && isOuterCheckout(session, folder)
    ? skipAll(parts, 'it belongs to the main checkout, not to this worktree')
    : parts;
}

/** Each file is judged by its own `paths`, so a waiting rule's import may load at once (import-from-scoped-rule). */
export function plainRules(walk: Walk, folder: string, origin: Origin): Part[] {
  return walk.rules(folder, origin).filter((part) => !part.condition || !isLoaded(part));
}
