import type { AgentFile } from '../../../model/agent-file';
import type { Cut } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { child, nameOf, parentOf } from '../../../workspace/paths';
import type { Concept, FileKind } from '../../agent';
import { cutProblem } from '../../shared/instruction-files';
import { codexHome, systemFolder } from '../locations';
import { checkInstructionFile, cutsOf } from './checks';
import { isReadFolder, misplacedKind } from './misplaced';
import { memoryPath, memorySummary } from './other-roles';
import { fileNames, STANDARD_NAMES } from './project-files';

const instructionKind: FileKind = {
  // Any name can be a fallback, but what lies in an agent's folders need not be asked about.
  pattern: /\/AGENTS(?:\.override)?\.md$|^(?!.*\/(?:\.claude|skills|commands|agents)\/).*\.md$/i,
  claims: (session, path) => {
    const { workspace } = session;
    const names = parentOf(path) === codexHome(session) ? STANDARD_NAMES : fileNames(session);
    return (
      names.some((name) => workspace.keyOf(name) === workspace.keyOf(nameOf(path))) && isReadFolder({ session, path })
    );
  },
  check: checkInstructionFile,
  marks: (file) => ({ cuts: cutsOf(file) }),
};

const memoryKind: FileKind = {
  pattern: /\/memory_summary\.md$/,
  claims: (session, path) => path === memoryPath(session),
  check: (file) => memoryCuts(file).map((cut) => cutProblem(file.text, cut)),
  marks: (file) => ({ cuts: memoryCuts(file) }),
};

function memoryCuts({ session }: AgentFile): Cut[] {
  return memorySummary(session).flatMap(({ cut }) => cut ?? []);
}

function personalFiles(session: Session): string[] {
  const [home, system] = [codexHome(session), systemFolder(session)];
  if (home === undefined || system === undefined) return [];
  const misplaced = [system, child(session.workspace.host.home, '.agents')].map((folder) => child(folder, 'AGENTS.md'));
  return [...STANDARD_NAMES.map((name) => child(home, name)), ...misplaced, memoryPath(session) ?? []].flat();
}

export const instructionsConcept: Concept = { kinds: [instructionKind, memoryKind, misplacedKind], personalFiles };
