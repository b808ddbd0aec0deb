import type { InstructionFile, Instructions } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { memoize } from '../../../workspace/memo';
import { child, foldersBetween, isWithin, nameOf, parentOf } from '../../../workspace/paths';
import { projectRoot } from '../config/layers';
import { refusalOf } from '../config/refusal';
import { codexHome, workingFolder } from '../locations';
import { inlineTexts, memorySummary, systemPrompt } from './other-roles';
import { candidatesIn, filesFromOwnFolder, type ProjectFile, projectFiles, STANDARD_NAMES } from './project-files';
import { trimmedText } from './text';

const PROJECT_MARKER = '\n\n--- project-doc ---\n\n';

/** Reading a file adds nothing in Codex, so `file` only brings up what the start folder misses. */
export function loadInstructions(session: Session, file?: string): Instructions {
  const start = atStart(session);
  if (file === undefined || start.refusal) return start;
  return { ...start, files: [...start.files, ...missedFromHere(session, file)] };
}

const atStart = memoize((session: Session): Instructions => {
  const refusal = refusalOf(session);
  if (refusal) return { refusal, files: [], merged: '' };
  const global = globalFiles(session);
  const { files: project, ...pool } = projectFiles(session);
  const join = (files: readonly InstructionFile[]): string =>
    files.flatMap(({ status, text }) => (status === 'skipped' ? [] : [text])).join('\n\n');
  return {
    files: [
      ...systemPrompt(session),
      ...inlineTexts(session, 'developer_instructions', 'developer'),
      ...memorySummary(session),
      ...global,
      ...project.map(shown),
    ],
    merged: [join(global), join(project)].filter(Boolean).join(PROJECT_MARKER),
    pool,
  };
});

function shown({ hiddenBy: _hiddenBy, ...file }: ProjectFile): InstructionFile {
  return file;
}

/** Unlike in a project, a blank file gives way to the next (blank-and-trim). */
export function globalFiles(session: Session): InstructionFile[] {
  const { workspace } = session;
  const home = codexHome(session);
  const paths =
    home === undefined ? [] : STANDARD_NAMES.map((name) => child(home, name)).filter((path) => workspace.read(path));
  const winner = paths.find((path) => trimmedText(workspace, path) !== '');
  return paths.map((path) => {
    const row = { path, when: 'start', scope: 'user' } as const;
    const text = trimmedText(workspace, path);
    if (path === winner) return { ...row, status: 'loaded', text };
    return {
      ...row,
      status: 'skipped',
      text: '',
      reason: winner && text ? `${nameOf(winner)} is taken instead` : 'it is empty',
    };
  });
}

/** The files above the open file that are not on the way to the start folder (chain). */
function missedFromHere(session: Session, file: string): InstructionFile[] {
  const { workspace } = session;
  const [root, cwd] = [projectRoot(session), workingFolder(session)];
  return foldersBetween(session.root, parentOf(file)).flatMap((folder) => {
    const real = workspace.realPath(folder);
    if ((isWithin(root, real) && isWithin(real, cwd)) || candidatesIn(session, folder).length === 0) return [];
    const reason = isWithin(real, cwd)
      ? 'it lies above the project root'
      : 'Codex reads only the folders down to its start folder';
    return filesFromOwnFolder(session, folder).files.map((each) =>
      each.status === 'skipped'
        ? shown(each)
        : { ...each, status: 'skipped', text: '', cut: undefined, reason, loadsFrom: folder },
    );
  });
}
