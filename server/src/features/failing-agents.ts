// A loader that throws takes only its own agent out of an answer.
import type { Agent } from '../agents/agent';
import type { Report, Status } from '../model/report';
import type { Row } from '../model/row';
import { joined, type Viewpoint } from './views/viewpoint';

export interface PartialAnswer<Answer> {
  /** For the other agents. */
  readonly answer: Answer;
  readonly failed: readonly Agent[];
}

/** Still throws if the failure is no one agent's, as in a comparison. */
export function withoutFailingAgents<Answer>(
  viewpoint: Viewpoint,
  ask: (viewpoint: Viewpoint) => Answer,
): PartialAnswer<Answer> {
  try {
    return { answer: ask(viewpoint), failed: [] };
  } catch {
    const failing = viewpoint.launched.filter((each) => throws(() => ask({ ...viewpoint, launched: [each] })));
    const launched = viewpoint.launched.filter((each) => !failing.includes(each));
    return { answer: ask({ ...viewpoint, launched }), failed: failing.map(({ agent }) => agent) };
  }
}

/** The error's own message is left out, since it may quote a secret. */
export function failureOf({ title }: Agent): string {
  return `Agent Loadout failed on ${title}'s files; please report this.`;
}

export function rowsWithFailures({ answer, failed }: PartialAnswer<Row[]>): Row[] {
  const failures = failed.map((agent): Row => ({
    id: agent.id,
    label: agent.title,
    description: failureOf(agent),
    tooltip: failureOf(agent),
    icon: 'refusal',
    tone: 'warning',
  }));
  return [...answer, ...failures];
}

export function reportWithFailures({ answer, failed }: PartialAnswer<Report>): Report {
  return {
    ...answer,
    text: [answer.text, ...failed.map((agent) => `${failureOf(agent)}\n`)].filter(Boolean).join('\n'),
  };
}

export function statusWithFailures({ answer, failed }: PartialAnswer<Status>): Status {
  return {
    text: joined(answer.text, ...failed.map(({ title }) => `${title} unknown`)),
    tooltip: [answer.tooltip, ...failed.map(failureOf)].filter(Boolean).join('\n\n'),
    warning: answer.warning || failed.length > 0,
  };
}

function throws(work: () => unknown): boolean {
  try {
    work();
    return false;
  } catch {
    return true;
  }
}
