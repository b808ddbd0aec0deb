import type { Agent, Concept } from '../agents/agent';
import type { Finding } from '../model/finding';
import type { Session } from '../model/session';
import { memoize } from '../workspace/memo';
import { mergeFindings } from './file-findings';
import { agentsOf, isUsedInProject } from './projects';
import { reportedPath } from './scan';

/** What the loaders learn from all files together, by the real path of the file at fault. */
export const projectFindings = memoize((project: Session): ReadonlyMap<string, readonly Finding[]> => {
  const agents = agentsOf(project).filter(
    (agent) => project.namedAgent !== undefined || isUsedInProject(agent, project),
  );
  const byAgent = agents.map((agent) => agent.concepts.flatMap((concept) => conceptFindings(project, agent, concept)));
  const byPath = new Map<string, Finding[]>();
  for (const finding of byAgent.reduce(mergeFindings, [])) {
    const real = project.workspace.realPath(finding.path);
    if (!byPath.get(real)?.push(finding)) byPath.set(real, [finding]);
  }
  return byPath;
});

function conceptFindings(project: Session, agent: Agent, concept: Concept): readonly Finding[] {
  return project.memo.get(concept, '', () =>
    (concept.findings?.(project) ?? []).map((problem) => ({
      ...problem,
      path: reportedPath(project, problem.path),
      agents: [agent.id],
    })),
  );
}
