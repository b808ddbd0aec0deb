import { child } from '../../../workspace/paths';
import type { Concept, FileKind } from '../../agent';
import { neverRead } from '../../shared/misplaced';
import { bodySizeMarks } from '../../shared/skills/body-size';
import { bundledFileReferences } from '../../shared/skills/links';
import { filesOutsideSkills, misnamedSkill } from '../../shared/skills/places';
import { codexFrontmatter } from '../frontmatter';
import { MAX_DEPTH } from '../listing/scan';
import { machineFolders } from '../locations';
import { SKILL_SCHEMA, skillProblems } from './check';
import { claimsSkill, isTooDeep, rightPathOf } from './places';

const skill: FileKind = {
  pattern: /\/SKILL\.md$/,
  claims: claimsSkill,
  data: {
    parse: ({ session, path }) => codexFrontmatter(session.workspace, path).document,
    schema: () => SKILL_SCHEMA,
  },
  check: skillProblems,
  isSkill: true,
  needsUtf8: true,
  references: (file) => bundledFileReferences(file, codexFrontmatter(file.session.workspace, file.path).bodyStart),
  marks: (file) => bodySizeMarks(file, codexFrontmatter(file.session.workspace, file.path).bodyStart),
};

const misnamed: FileKind = {
  pattern: /\/skills\/.*(?<!\/SKILL)\.(?:md|MD)$|\/skills\/.*\.(?:markdown|mdc|md\.txt)$/,
  claims: (session, path) => rightPathOf(session, path) !== undefined,
  check: (file) => [misnamedSkill(file, rightPathOf(file.session, file.path))],
};

const tooDeep: FileKind = {
  pattern: /\/SKILL\.md$/,
  claims: isTooDeep,
  check: (file) => [neverRead(file, `it looks only ${MAX_DEPTH} folders deep for skills`)],
};

const inSingularFolder: FileKind = {
  pattern: /\/\.(?:agents|codex)\/skill\/[^/]+\/SKILL\.md$/,
  claims: ({ workspace }, path) => !workspace.exists(inPluralFolder(path)),
  check: (file) => [neverRead(file, 'the folder must be called "skills"')],
};

function inPluralFolder(path: string): string {
  return path.replace(/\/skill(?=\/[^/]+\/SKILL\.md$)/, '/skills');
}

export const skillsConcept: Concept = {
  kinds: [inSingularFolder, skill, misnamed, tooDeep],
  personalFiles: (session) =>
    [...machineFolders(session), child(session.workspace.host.home, '.agents')].flatMap((folder) =>
      filesOutsideSkills(session, child(folder, 'skills')),
    ),
};
