import type { AgentFile } from '../../../model/agent-file';
import type { Cut } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { crawl } from '../../../workspace/crawl';
import { child } from '../../../workspace/paths';
import type { Concept, FileKind } from '../../agent';
import { cutProblem } from '../../shared/instruction-files';
import { asFrontmatter } from '../frontmatter';
import { locate, managedFolder, userFolder } from '../locations';
import { isAgentsFile, isClaudeFile, isRule } from './claims';
import { checkAgentsFile, checkClaudeFile, checkRule, importChainProblems } from './file-checks';
import { RULES_FOLDER } from './folders';
import { importLinks, suggestImports } from './import-editing';
import { keptMemory, memoryLocation } from './memory';
import { misplacedKind } from './misplaced';
import { ruleSchema } from './rule-checks';

const withImports = { suggest: suggestImports, references: importLinks };

const ruleKind: FileKind = {
  pattern: /\/rules\/.*\.md$/,
  claims: isRule,
  data: { parse: asFrontmatter, schema: () => ruleSchema },
  check: checkRule,
  ...withImports,
};

const memoryKind: FileKind = {
  pattern: /\/MEMORY\.md$/,
  claims: (session, path) =>
    (/\/projects\/[^/]+\/memory\/MEMORY\.md$/.test(path) && locate(session, path)?.scope === 'user') ||
    path === memoryLocation(session)?.path,
  check: (file) => memoryCuts(file).map((cut) => cutProblem(file.text, cut)),
  marks: (file) => ({ cuts: memoryCuts(file) }),
};

function memoryCuts({ session, path }: AgentFile): Cut[] {
  const { cut } = keptMemory(session.workspace, path);
  return cut ? [cut] : [];
}

function personalFiles(session: Session): string[] {
  const folders = [userFolder(session), managedFolder(session)].filter((folder) => folder !== undefined);
  const rules = folders
    .flatMap((folder) => [child(folder, 'rules'), child(folder, RULES_FOLDER)])
    .flatMap((top) => [...crawl(session.workspace, top)])
    .flatMap(({ path, files }) => files.map((name) => child(path, name)));
  const memory = memoryLocation(session)?.path;
  return [
    ...folders.flatMap((folder) => [child(folder, 'CLAUDE.md'), child(folder, 'CLAUDE.local.md')]),
    ...rules,
    ...(memory ? [memory] : []),
  ];
}

export const instructionsConcept: Concept = {
  kinds: [
    ruleKind,
    { pattern: /\/CLAUDE(?:\.local)?\.md$/i, claims: isClaudeFile, check: checkClaudeFile, ...withImports },
    { pattern: /\/AGENTS\.md$/i, claims: isAgentsFile, check: checkAgentsFile, ...withImports },
    memoryKind,
    misplacedKind,
  ],
  findings: importChainProblems,
  personalFiles,
};
