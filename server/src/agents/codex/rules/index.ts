import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { displayPath, type Session } from '../../../model/session';
import { ancestors, child, nameOf, parentOf } from '../../../workspace/paths';
import type { Concept, FileKind } from '../../agent';
import { neverRead } from '../../shared/misplaced';
import { isLayerFolder, machineFolders } from '../locations';
import { hoverInRules, outlineOfRules, suggestInRules } from './authoring';
import { overruledAcrossFiles, overruledInFile } from './overruled';
import { RULES_FILE_NAME, rulesFilesIn } from './policy';
import { rulesFile } from './rules-file';
import { ruleItems } from './setup';

function configFolderOf(session: Session, path: string): string | undefined {
  return ancestors(path).find((folder) => isLayerFolder(session, folder));
}

const rulesKind: FileKind = {
  pattern: /\/rules\/[^/]+\.rules$/,
  claims: (session, path) => configFolderOf(session, path) === parentOf(parentOf(path)),
  needsUtf8: true,
  check(file) {
    const { session, path } = file;
    if (session.workspace.isLink(path)) return [neverRead(file, `it skips the link ${displayPath(session, path)}`)];
    return [...rulesFile(session, path).problems, ...overruledInFile(session, path)];
  },
  suggest: suggestInRules,
  hover: hoverInRules,
  outline: outlineOfRules,
};

/** Other programs have .rules files too, and skills may bundle some. */
const NEAR_RULES_FOLDER = /^\/(?:rules\/.*|(?:(?:rule|policy|policies|execpolicy)\/)?[^/]+)$/i;

const misplacedKind: FileKind = {
  pattern: /\.(?:rules|star|txt)$/i,
  claims(session, path) {
    const folder = configFolderOf(session, path);
    if (folder === undefined || !NEAR_RULES_FOLDER.test(path.slice(folder.length))) return false;
    return /^(?:prefix_rule|network_rule)\(/m.test(session.workspace.text(path) ?? '');
  },
  check: misplacedProblems,
};

/** (rules-subfolder) */
function misplacedProblems(file: AgentFile): Problem[] {
  const { session, path } = file;
  const folder = child(configFolderOf(session, path) ?? '', 'rules');
  const reason = RULES_FILE_NAME.test(path)
    ? 'rules must lie directly in the "rules" folder'
    : 'its name must end in ".rules"';
  const name = nameOf(path).replace(/(?:\.rules)?\.\w+$/i, '.rules');
  return [neverRead(file, reason, child(folder, name))];
}

export const rulesConcept: Concept = {
  kinds: [rulesKind, misplacedKind],
  findings: overruledAcrossFiles,
  setup: ruleItems,
  personalFiles: (session) => machineFolders(session).flatMap((folder) => rulesFilesIn(session, folder)),
};
