import type { SetupItem } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { oneLine } from '../../../model/wording';
import type { Concept, FileKind } from '../../agent';
import { asToml } from '../../shared/documents';
import { setupItem } from '../../shared/setup-items';
import { machineFolders } from '../locations';
import { agentProblems, schemaOfAgent } from './check';
import { filesInAgentsFolder } from './files';
import { loadSubagents } from './load';
import { wrongFolderKind, wrongFormatKind } from './misplaced';
import { configFolderAbove, declaredFiles, isDeclared } from './places';

const agentKind: FileKind = {
  pattern: /\.toml$/,
  claims: (session, path) => configFolderAbove(session, path) !== undefined || isDeclared(session, path),
  data: { parse: asToml, schema: schemaOfAgent },
  check: agentProblems,
  needsUtf8: true,
};

export const subagentsConcept: Concept = {
  kinds: [agentKind, wrongFormatKind, wrongFolderKind],
  setup,
  personalFiles: (session) => [
    ...machineFolders(session).flatMap((folder) => filesInAgentsFolder(session.workspace, folder)),
    ...declaredFiles(session),
  ],
};

function setup(session: Session): SetupItem[] {
  return loadSubagents(session).map((agent) => ({
    ...setupItem('subagent', agent),
    detail: agent.description && oneLine(agent.description, 120),
  }));
}
