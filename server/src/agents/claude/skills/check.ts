import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { formatNumber } from '../../../model/wording';
import { firstLine } from '../../../syntax/span';
import { entryOf } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import type { Workspace } from '../../../workspace/workspace';
import { spanOfKey } from '../../shared/frontmatter';
import { frontmatterFailure, frontmatterProblems, type FrontmatterRules } from '../../shared/frontmatter-checks';
import { missingFileProblems } from '../../shared/skills/links';
import { specificationHints } from '../../shared/skills/specification';
import { claudeFrontmatter } from '../frontmatter';
import { MAX_BYTES } from '../listing/candidates';
import { skillText } from '../listing/skill-text';
import { bodyOf } from './body';
import { inlineCommandProblems } from './inline-commands';
import { placeholderProblems } from './placeholders';
import { placeOf, type SkillPlace } from './places';
import { skillSchema } from './schema';

export const rulesFor = memoize((_: Workspace, kind): FrontmatterRules => ({
  schema: skillSchema(kind === 'command' ? 'command' : 'skill'),
  loss: `Claude Code ignores all of this ${kind}'s frontmatter`,
  prose: ['description', 'when_to_use', 'argument-hint'],
}));

export function skillProblems(file: AgentFile): Problem[] {
  const { session, path } = file;
  const place = placeOf(session, path);
  if (!place) return [];
  const misfit = misfitProblem(file, place);
  if (misfit) return [misfit];
  const rules = rulesFor(session.workspace, place.kind);
  const frontmatter = claudeFrontmatter(session.workspace, path);
  const failure = frontmatterFailure(file, frontmatter, rules);
  if (failure) return [failure];
  const problems = frontmatterProblems(file, frontmatter, rules);
  const isExplained = problems.some(({ severity, keys }) => severity !== 'hint' && keys?.includes('description'));
  const body = bodyOf(file);
  // Grants that are lost already have their finding.
  const hasSoundGrants = !problems.some(
    ({ rule, severity, keys }) =>
      severity === 'error' ||
      (severity === 'warning' && (rule.startsWith('permission-') || keys?.includes('allowed-tools'))),
  );
  return [
    ...problems,
    ...(isExplained ? [] : missingDescription(file, place)),
    ...placeholderProblems(body),
    ...(hasSoundGrants ? inlineCommandProblems(body) : []),
    ...(place.kind === 'skill'
      ? [...missingFileProblems(file, body.start), ...specificationHints(file, body.root)]
      : []),
  ];
}

/** (skill-no-frontmatter, plugin-entries) */
function missingDescription({ session: { workspace }, path }: AgentFile, { kind, plugin }: SkillPlace): Problem[] {
  if (kind === 'command') return [];
  const { isDescribed, manualOnly } = skillText(workspace, path);
  if (isDescribed || manualOnly) return [];
  const { document } = claudeFrontmatter(workspace, path);
  const isEmpty = entryOf(document.root, 'description') !== undefined;
  return [
    {
      rule: 'skill-description-missing',
      severity: plugin || isEmpty ? 'warning' : 'information',
      span: spanOfKey(document, 'description'),
      message: plugin
        ? 'Claude Code does not list this skill to the model: in a plugin, it needs a "description".'
        : `Claude Code describes this skill by the first line of its body: "description" is ${isEmpty ? 'empty' : 'missing'}.`,
    },
  ];
}

/** (file-size) */
function misfitProblem(
  { session: { workspace }, path, text }: AgentFile,
  { kind, plugin }: SkillPlace,
): Problem | undefined {
  const { size, isDescribed } = skillText(workspace, path);
  if (size > MAX_BYTES[kind] && !plugin) {
    const message = `Claude Code skips this ${kind}: it is over ${formatNumber(MAX_BYTES[kind])} bytes.`;
    return { rule: 'skill-too-large', severity: 'error', span: firstLine(text), message };
  }
  if (kind !== 'command' || isDescribed || !/\/readme\.md$/i.test(path)) return undefined;
  const message = 'Claude Code makes a command of this README: every Markdown file in "commands" is one.';
  return { rule: 'readme-becomes-command', severity: 'information', span: firstLine(text), message };
}
