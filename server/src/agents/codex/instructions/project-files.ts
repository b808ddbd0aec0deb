// One file for each folder from the project root down to the start folder, paid for from one pool of bytes.
import type { InstructionFile } from '../../../model/loadout';
import { displayPath, type Session, sessionFor } from '../../../model/session';
import { formatNumber } from '../../../model/wording';
import { numberAt, stringsAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { child, foldersBetween, nameOf, parentOf } from '../../../workspace/paths';
import { maskSecretFile } from '../../shared/secret-files';
import { configValue, distrustsInstructions, projectRoot } from '../config/layers';
import { workingFolder } from '../locations';
import { trim } from './text';

const DEFAULT_POOL_BYTES = 32_768;

export const STANDARD_NAMES = ['AGENTS.override.md', 'AGENTS.md'];

export interface ProjectFile extends InstructionFile {
  /** The file in the same folder that is taken in its place. */
  readonly hiddenBy?: string;
}

export interface ProjectFiles {
  readonly files: readonly ProjectFile[];
  readonly limitBytes: number;
  readonly demandBytes: number;
}

/** In order of preference (fallback-names, fallback-paths). */
export const fileNames = memoize((session: Session): readonly string[] => {
  const fallbacks = stringsAt(configValue(session, 'project_doc_fallback_filenames'));
  const separator = session.workspace.host.platform === 'win32' ? /[/\\]/ : /\//;
  const names = fallbacks
    .map(({ value }) => trim(value))
    .filter((name) => !/^\.{0,2}$/.test(name) && !separator.test(name));
  return [...new Set([...STANDARD_NAMES, ...names])];
});

export const projectFiles = memoize((session: Session): ProjectFiles => {
  const { workspace } = session;
  const cwd = workingFolder(session);
  const limitBytes = numberAt(configValue(session, 'project_doc_max_bytes')) ?? DEFAULT_POOL_BYTES;
  const candidates = foldersBetween(projectRoot(session), cwd).flatMap((folder) => candidatesIn(session, folder));
  const barrier = barrierTo(session, candidates, limitBytes);
  let [leftBytes, demandBytes] = [limitBytes, 0];
  const files = candidates.map((candidate) => {
    if (candidate.reason !== undefined) return candidate;
    if (barrier) return { ...candidate, reason: barrier };
    const { size = 0, text = '', fault } = workspace.read(candidate.path) ?? {};
    if (fault === 'unreadable' || fault === 'too-large')
      return { ...candidate, reason: fault === 'unreadable' ? 'it cannot be read' : 'not shown: it is too large' };
    // Blank files are free (limit-exact).
    if (trim(text) === '') return { ...candidate, reason: 'it is empty' };
    demandBytes += size;
    const file = spend(session, candidate, leftBytes, limitBytes);
    if (file.status !== 'skipped') leftBytes -= Math.min(size, leftBytes);
    return file;
  });
  return { files, limitBytes, demandBytes };
});

/** One folder's files, and the pool, as a start in that folder finds them. */
export function filesFromOwnFolder(session: Session, folder: string): ProjectFiles {
  const { workspace } = session;
  const { files, ...pool } = projectFiles(sessionFor(workspace, { ...session, cwd: folder }));
  return { ...pool, files: files.filter(({ path }) => parentOf(path) === workspace.realPath(folder)) };
}

/** The first name that exists wins, even if the file is empty (project-override). Only that one has no reason. */
export function candidatesIn(session: Session, folder: string): ProjectFile[] {
  const { workspace } = session;
  let winner: string | undefined;
  return fileNames(session).flatMap((name) => {
    const path = child(folder, name);
    const { fault } = workspace.resolve(path);
    const row: ProjectFile = { path, when: 'start', scope: 'project', status: 'skipped', text: '' };
    if (!workspace.read(path) && !fault)
      return workspace.isLink(path) ? [{ ...row, reason: 'the link leads to no file' }] : [];
    if (winner !== undefined) return [{ ...row, reason: `${nameOf(winner)} is taken instead`, hiddenBy: winner }];
    winner = path;
    return [
      fault === 'leaves-untrusted-folder'
        ? { ...row, reason: 'not shown: it lies outside this untrusted folder' }
        : row,
    ];
  });
}

/** What drops all project files at once (trust-untrusted, limit-zero, symlink-loop). */
function barrierTo(session: Session, candidates: readonly ProjectFile[], limitBytes: number): string | undefined {
  if (distrustsInstructions(session)) return 'the project is marked untrusted in Codex';
  if (limitBytes === 0) return 'project_doc_max_bytes is 0';
  const loop = candidates.find(
    ({ path, hiddenBy }) => !hiddenBy && session.workspace.resolve(path).fault === 'link-loop',
  );
  return loop && `${displayPath(session, loop.path)} is a link loop, which drops all project files`;
}

/** The cut falls at a byte, even inside a character (limit-multibyte). */
function spend({ workspace }: Session, file: ProjectFile, leftBytes: number, limitBytes: number): ProjectFile {
  const { size = 0, text: whole = '' } = workspace.read(file.path) ?? {};
  if (size <= leftBytes) return { ...file, status: 'loaded', text: maskSecretFile(workspace, file.path, whole) };
  const kept = workspace.bytes(file.path)?.subarray(0, Math.max(0, leftBytes)).toString() ?? '';
  const pool = `${formatNumber(limitBytes)} bytes of project_doc_max_bytes`;
  const cut = {
    span: { start: whole.startsWith(kept) ? kept.length : kept.length - 1, end: whole.length },
    reason: `Codex does not send this text: the AGENTS.md files from the project root down to here share the ${pool}.`,
  };
  if (trim(kept) === '') return { ...file, reason: `the ${pool} are used up`, cut };
  const reason = `cut after ${formatNumber(leftBytes)} of ${formatNumber(size)} bytes`;
  return { ...file, status: 'truncated', text: maskSecretFile(workspace, file.path, kept), reason, cut };
}
