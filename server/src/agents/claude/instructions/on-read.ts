import { type Session, sessionFor } from '../../../model/session';
import { ancestors, child, foldersBetween, isWithin, parentOf } from '../../../workspace/paths';
import { managedFolder, userFolder } from '../locations';
import { effectiveModel } from '../listing/limit';
import { admitAgentsFiles, filesIn } from './agents-md';
import { atStart, inOwnCheckout, originOf, plainRules } from './at-start';
import { CLAUDE_FILES, isOuterCheckout, LOCAL_FILE, RULES_FOLDER, spelledWithin, startFolders } from './folders';
import { isLoaded, type Origin, type Part, skip, skipAll } from './part';
import { denialOf } from './policy';
import { Walk } from './walk';

const OUTSIDE = 'the file lies outside the start folder';

/** (agents-md-first-on-older-model) */
const AGENTS_MD_FIRST_MODELS = /claude-(?:3-|sonnet-4|haiku-4|opus-4-[5-7])/;

/** Its files would repeat those of the main checkout (worktree-read-from-main). */
const WORKTREE_TOP = /\/\.claude\/worktrees(?:\/[^/]+)?$/;

/** How the agent comes by the file. Only the Read tool brings AGENTS.md files (nested-on-write, nested-on-shell-read). */
export type Access = 'read' | 'write' | 'shell';

/** What touching `file` adds (nested-order). Without one, the rules that wait. */
export function onRead(session: Session, openFile: string | undefined, access: Access): Part[] {
  const file = openFile && spelledWithin(session, session.cwd, openFile);
  if (!file) {
    const rules = additions(session, undefined, access);
    if (openFile === undefined) return rules;
    const outside = rules.map((part) => (part.condition ? { ...part, reason: OUTSIDE } : part));
    return [...missedFromHere(session, openFile), ...outside];
  }
  const parts = additions(session, file, access);
  const denial = access === 'write' ? undefined : denialOf(session, file);
  if (denial) return skipAll(parts, `reading this file is ${denial}`);
  const ownKey = session.workspace.keyOf(file);
  return parts.map((part) =>
    isLoaded(part) && session.workspace.keyOf(part.path) === ownKey
      ? skip(part, { cause: 'repeated', reason: 'it is the file being read, so it is not added again' })
      : part,
  );
}

function readOrigin(scope: Origin['scope'], folder?: string): Origin {
  // Approval does not extend to what a read adds (import-external-approved).
  return { scope, when: 'read', folder, reach: scope === 'user' ? 'anywhere' : 'start-folder' };
}

function additions(session: Session, file: string | undefined, access: Access): Part[] {
  const { cwd, workspace } = session;
  const start = atStart(session);
  const walk = new Walk(session);
  const [managed, user] = [managedFolder(session), userFolder(session)];
  const personal = [
    ...(managed ? scopedRules(walk, child(managed, RULES_FOLDER), readOrigin('managed'), cwd, file) : []),
    ...(user ? scopedRules(walk, child(user, 'rules'), readOrigin('user'), cwd, file) : []),
  ];
  const between = file === undefined ? [] : foldersBetween(cwd, parentOf(file)).slice(1);
  const folders = between.filter((folder) => !WORKTREE_TOP.test(folder));
  const nested = folders.flatMap((folder) => nestedParts(walk, folder, file));
  const above = startFolders(session).flatMap((folder) => {
    if (folder === workspace.host.home) return [];
    const ownWalk = isOuterCheckout(session, folder) ? walk.fork() : walk;
    return inOwnCheckout(
      session,
      folder,
      scopedRules(ownWalk, child(folder, RULES_FOLDER), readOrigin('project', folder), folder, file),
    );
  });

  const inContext = new Set(start.parts.filter(isLoaded).map(({ path }) => path));
  const own = [...personal, ...nested, ...above].filter((part) => {
    if (inContext.has(part.path)) return false;
    if (isLoaded(part)) inContext.add(part.path);
    return true;
  });
  // Approval does extend to these (agents-md-nested-approved).
  const found = folders.map((folder) =>
    filesIn(session, folder, { ...originOf(session, 'project', folder), when: 'read' }),
  );
  // What this same read adds is not compared, so a file that a rule imports too is sent twice (agents-md-sent-twice).
  const context = [...start.parts, ...found.flatMap(({ claudeFiles }) => claudeFiles)];
  const admitted = admitAgentsFiles(session, found, context, start.claudeFile).flat();
  const agentsFiles = access === 'read' ? admitted : skipAll(admitted, 'only the Read tool adds AGENTS.md');
  return AGENTS_MD_FIRST_MODELS.test(effectiveModel(session)) ? [...agentsFiles, ...own] : [...own, ...agentsFiles];
}

function nestedParts(walk: Walk, folder: string, file: string | undefined): Part[] {
  const origin = readOrigin('project', folder);
  const files = [
    ...CLAUDE_FILES.flatMap((name) => walk.file(child(folder, name), origin)),
    ...walk.file(child(folder, LOCAL_FILE), { ...origin, scope: 'local' }),
  ];
  const rules = child(folder, RULES_FOLDER);
  const plainWalk = walk.fork();
  const parts = [...files, ...plainRules(plainWalk, rules, origin), ...scopedRules(walk, rules, origin, folder, file)];
  walk.join(plainWalk);
  return parts;
}

/** `base` is where the patterns start (paths-base). */
function scopedRules(walk: Walk, folder: string, origin: Origin, base: string, file: string | undefined): Part[] {
  return walk.rules(folder, origin).flatMap((part) => {
    if (!part.condition) return [];
    const rule = { ...part, patterns: part.condition.written };
    if (file !== undefined && part.condition.matches(base, file)) return [rule];
    return [
      skip(rule, {
        cause: 'circumstance',
        reason: file ? 'paths do not match' : 'waits for a file that its paths match',
      }),
    ];
  });
}

/** What a start nearer to a file outside the start folder would load (nested-outside-cwd). */
function missedFromHere(session: Session, file: string): Part[] {
  const shared = ancestors(session.cwd).find((folder) => isWithin(folder, file));
  if (shared === undefined || !isWithin(session.root, shared)) return [];
  const there = sessionFor(session.workspace, { ...session, cwd: shared });
  const parts = onRead(there, file, 'read').filter(isLoaded);
  return skipAll(parts, OUTSIDE, { loadsFrom: shared });
}
