import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { displayPath, type Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { firstLine } from '../../../syntax/span';
import { entryOf } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import type { Workspace } from '../../../workspace/workspace';
import { spanOfKey } from '../../shared/frontmatter';
import { frontmatterFailure, frontmatterProblems, type FrontmatterRules } from '../../shared/frontmatter-checks';
import { claudeFrontmatter } from '../frontmatter';
import { componentOf } from '../plugins/root';
import { subagentsBeside } from './load';
import { pluginSubagentSchema, subagentSchema } from './schema';

const PROSE = ['description', 'initialPrompt', 'color'];

const rulesByOwner = memoize((_: Workspace, owner): FrontmatterRules =>
  owner === 'plugin'
    ? { schema: pluginSubagentSchema(), loss: "Claude Code ignores all of this subagent's frontmatter", prose: PROSE }
    : { schema: subagentSchema(), loss: 'Claude Code drops this subagent', prose: PROSE },
);

export function isInPlugin(session: Session, path: string): boolean {
  return componentOf(session, path)?.key === 'agents';
}

export function rulesFor({ session, path }: AgentFile): FrontmatterRules {
  return rulesByOwner(session.workspace, isInPlugin(session, path) ? 'plugin' : 'folder');
}

export function subagentProblems(file: AgentFile): Problem[] {
  const { session, path, text } = file;
  const [rules, frontmatter] = [rulesFor(file), claudeFrontmatter(session.workspace, path)];
  const failure = frontmatterFailure(file, frontmatter, rules);
  if (failure) return [failure];
  const problems = frontmatterProblems(file, frontmatter, rules).map((problem) =>
    // A key that is missing belongs to no line.
    problem.rule === 'missing-key' &&
    problem.span.start === (frontmatter.document.root ?? frontmatter.document.span).start
      ? { ...problem, span: firstLine(text) }
      : problem,
  );
  const isUndescribed = isInPlugin(session, path) && !entryOf(frontmatter.document.root, 'description');
  const isExplained = problems.some(({ keys }) => keys?.includes('description'));
  return [...problems, ...(isUndescribed && !isExplained ? [undescribed(text)] : []), ...duplicateProblems(file)];
}

/** (agent-plugin-names) */
function undescribed(text: string): Problem {
  return {
    rule: 'missing-key',
    severity: 'information',
    span: firstLine(text),
    message:
      'Claude Code offers this file to the model as a subagent, and says only which plugin it is from: "description" is missing.',
  };
}

function duplicateProblems({ session, path }: AgentFile): Problem[] {
  const { name, namesake, inactive } = subagentsBeside(session, path).find((each) => each.path === path) ?? {};
  if (name === undefined || namesake === undefined) return [];
  const { document } = claudeFrontmatter(session.workspace, path);
  const other = displayPath(session, namesake);
  return [
    {
      rule: 'subagent-duplicate-name',
      severity: 'warning',
      span: entryOf(document.root, 'name')?.value ?? spanOfKey(document, 'name'),
      message: `Claude Code ${inactive ? `loads ${other} instead of this subagent` : `loads this subagent instead of ${other}`}: both are named ${quote(name)}.`,
    },
  ];
}
