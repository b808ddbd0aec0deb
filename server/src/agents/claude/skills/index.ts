import { child } from '../../../workspace/paths';
import type { Concept, FileKind } from '../../agent';
import { bodySizeMarks } from '../../shared/skills/body-size';
import { bundledFileReferences } from '../../shared/skills/links';
import { filesOutsideSkills } from '../../shared/skills/places';
import { asFrontmatter } from '../frontmatter';
import { userFolder } from '../locations';
import { hoverInBody, suggestPlaceholders } from './authoring';
import { bodyOf } from './body';
import { rulesFor, skillProblems } from './check';
import { isMisplaced, misplacedProblem, placeOf } from './places';

const skillOrCommand: FileKind = {
  pattern: /\.md$/,
  claims: (session, path) => {
    const place = placeOf(session, path);
    return place?.inCollection ? 'collection' : place !== undefined;
  },
  data: {
    parse: asFrontmatter,
    schema: ({ session, path }) => rulesFor(session.workspace, placeOf(session, path)?.kind ?? 'skill').schema,
  },
  check: skillProblems,
  isSkill: true,
  suggest: suggestPlaceholders,
  hover: hoverInBody,
  references: (file) => bundledFileReferences(file, bodyOf(file).start),
  marks: (file) => bodySizeMarks(file, bodyOf(file).start, { isCompacted: true }),
};

const misplaced: FileKind = {
  pattern: /\/(?:skills?|commands?)\/.*\.(?:md|markdown|mdc|txt)$/i,
  claims: isMisplaced,
  check: (file) => [misplacedProblem(file)],
};

export const skillsConcept: Concept = {
  kinds: [skillOrCommand, misplaced],
  personalFiles: (session) => {
    const folder = userFolder(session);
    return folder === undefined ? [] : filesOutsideSkills(session, child(folder, 'skills'));
  },
};
