import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { nearMiss } from '../../../model/spelling';
import { didYouMean } from '../../../model/wording';
import { anything, record, text } from '../../../schema/forms';
import { renameKey } from '../../../syntax/edits';
import { type Document, entriesOf, entryOf } from '../../../syntax/tree';
import { nameOf, parentOf } from '../../../workspace/paths';
import { frontmatterFailure, frontmatterProblems, type FrontmatterRules } from '../../shared/frontmatter-checks';
import { ownNameReferences, SPECIFICATION_FIELDS, suggestFolderName } from '../../shared/skills/fields';
import { missingFileProblems } from '../../shared/skills/links';
import { specificationHints } from '../../shared/skills/specification';
import { codexFrontmatter } from '../frontmatter';
import { type Rejection, rejectionOf } from '../listing/rejection';
import { portabilityHints } from './portability';

/** For hover and completion. What Codex refuses is decided by `rejectionOf`. */
export const SKILL_SCHEMA = record(
  {
    name: text('What follows `$` in a prompt, in up to 64 characters. Left out, it is the name of the folder.', {
      references: ownNameReferences,
      suggest: suggestFolderName,
    }),
    description: text(
      'What the skill does and when to use it. Required. Codex lists up to 1,024 characters of it, where descriptions are switched on.',
    ),
    metadata: record(
      { 'short-description': text('A shorter description for menus. The model never sees it.') },
      'Further facts about the skill, under keys of your own. It must be a map.',
      { others: anything() },
    ),
    ...SPECIFICATION_FIELDS,
  },
  undefined,
  { others: anything(), required: ['description'] },
);

const RULES: FrontmatterRules = { schema: SKILL_SCHEMA, loss: 'Codex drops this skill', prose: ['description'] };

export function skillProblems(file: AgentFile): Problem[] {
  const { workspace } = file.session;
  const frontmatter = codexFrontmatter(workspace, file.path);
  const rejection = rejectionOf(frontmatter, nameOf(parentOf(workspace.realPath(file.path))));
  const failure = rejection && frontmatterFailure(file, frontmatter, RULES);
  if (failure) return [failure];
  const problems = frontmatterProblems(
    file,
    frontmatter,
    RULES,
    rejection ? [describe(rejection, frontmatter.document)] : [],
  );
  if (rejection) return problems;
  return [
    ...problems,
    ...missingFileProblems(file, frontmatter.bodyStart),
    ...specificationHints(file, frontmatter.document.root),
    ...portabilityHints(file, frontmatter),
  ];
}

function describe({ cause, span, reason }: Rejection, document: Document): Problem {
  const rule = cause === 'no-frontmatter' ? 'missing-key' : cause;
  const problem: Problem = { rule, severity: 'error', span, message: `${RULES.loss}: ${reason}.` };
  if (cause !== 'missing-key' || entryOf(document.root, 'description')) return problem;
  const slip = entriesOf(document.root).find(({ key }) => nearMiss(key.value, ['description']))?.key;
  if (!slip) return problem;
  const fixes = [
    { title: 'Rename to "description"', edits: [renameKey(document, slip, 'description')], automatic: true },
  ];
  return { ...problem, rule: 'unknown-key', span: slip, message: problem.message + didYouMean('description'), fixes };
}
