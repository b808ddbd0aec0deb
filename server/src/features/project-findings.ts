import type { Agent, Concept } from '../agents/agent';
import { checkLeftOut, type Finding, type LocatedProblem } from '../model/finding';
import { groupBy } from '../model/groups';
import type { Session } from '../model/session';
import { memoize } from '../workspace/memo';
import { child, nameOf, parentOf } from '../workspace/paths';
import { mergeFindings } from './merge-findings';
import { agentsOf, isUsedInProject } from './projects';
import { reportedPath } from './scan';

/** What the loaders learn from all files together, by the real path of the file at fault. */
export const projectFindings = memoize((project: Session): ReadonlyMap<string, readonly Finding[]> => {
  const agents = agentsOf(project).filter(
    (agent) => project.namedAgent !== undefined || isUsedInProject(agent, project),
  );
  const byAgent = agents.map((agent) => agent.concepts.flatMap((concept) => conceptFindings(project, agent, concept)));
  return groupBy(byAgent.reduce(mergeFindings, []), ({ path }) => project.workspace.realPath(path));
});

function conceptFindings(project: Session, agent: Agent, concept: Concept): readonly Finding[] {
  return project.memo.get(concept, '', () =>
    problemsOf(project, agent, concept).map((problem) => ({
      ...problem,
      path: placeOf(project, problem),
      agents: [agent.id],
    })),
  );
}

function placeOf(project: Session, { path, isLinkAtFault }: LocatedProblem): string {
  return isLinkAtFault ? child(reportedPath(project, parentOf(path)), nameOf(path)) : reportedPath(project, path);
}

/** A loader that fails takes no other finding with it. Which file tripped it is unknown, so the project is named. */
function problemsOf(project: Session, { title }: Agent, concept: Concept): readonly LocatedProblem[] {
  try {
    return concept.findings?.(project) ?? [];
  } catch {
    const message = `Some checks across ${title}'s files were left out: Agent Loadout failed on them; please report this.`;
    return [{ ...checkLeftOut(message), path: project.cwd }];
  }
}
