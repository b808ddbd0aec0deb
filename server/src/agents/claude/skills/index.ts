import type { Concept, FileKind } from '../../agent';
import { claudeFrontmatter } from '../frontmatter';
import { rulesFor, skillProblems } from './check';
import { isMisplaced, misplacedProblem, placeOf } from './places';

const skillOrCommand: FileKind = {
  pattern: /\.md$/,
  claims: (session, path) => {
    const place = placeOf(session, path);
    return place?.inCollection ? 'collection' : place !== undefined;
  },
  data: {
    parse: ({ session, path }) => claudeFrontmatter(session.workspace, path).document,
    schema: ({ session, path }) => rulesFor(session.workspace, placeOf(session, path)?.kind ?? 'skill').schema,
  },
  check: skillProblems,
  isSkill: true,
};

const misplaced: FileKind = {
  pattern: /\/(?:skills|commands?)\/.*\.(?:md|markdown|mdc|md\.txt)$/i,
  claims: isMisplaced,
  check: (file) => [misplacedProblem(file)],
};

export const skillsConcept: Concept = { kinds: [skillOrCommand, misplaced] };
