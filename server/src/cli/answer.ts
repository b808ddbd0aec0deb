import type { Agent } from '../agents/agent';
import { failureOf, reportWithFailures, rowsWithFailures, withoutFailingAgents } from '../features/failing-agents';
import { rowsOf } from '../features/views/rows';
import type { Launched, Viewpoint } from '../features/views/viewpoint';
import type { Report } from '../model/report';
import type { ViewName } from '../model/row';
import { flagValue, type Invocation } from './command';
import { viewpointOf } from './launch';
import { printRows } from './print-rows';
import { json, printMarkdown } from './terminal';

type JsonAnswer = (launched: Launched, file: string | undefined) => object;
type ReportAnswer = (viewpoint: Viewpoint) => Report;

/** Prints each agent's answer in the format that was asked for, and returns the exit code. */
export function answer(invocation: Invocation, asJson: JsonAnswer, asText: ViewName | ReportAnswer): number {
  let failed: readonly Agent[];
  if (flagValue(invocation, 'format') === 'json') failed = printJson(invocation, asJson);
  else failed = typeof asText === 'string' ? printView(invocation, asText) : printReport(invocation, asText);
  return failed.length > 0 ? 2 : 0;
}

// Each of these returns the agents that gave no answer.

function printJson(invocation: Invocation, ask: JsonAnswer): readonly Agent[] {
  const { answer: answers, failed } = withoutFailingAgents(viewpointOf(invocation), ({ launched, file }) =>
    launched.map((each) => ({ agent: each.agent.id, ...ask(each, file) })),
  );
  const failures = failed.map((agent) => ({ agent: agent.id, failure: failureOf(agent) }));
  invocation.terminal.print(json({ agents: [...answers, ...failures] }));
  return failed;
}

function printView(invocation: Invocation, view: ViewName): readonly Agent[] {
  const sort = flagValue(invocation, 'sort') === 'cost' ? 'cost' : 'listing';
  const rows = withoutFailingAgents(viewpointOf(invocation), (viewpoint) =>
    rowsOf(view, viewpoint, { sort, unfolds: () => true }),
  );
  printRows(rowsWithFailures(rows), invocation.terminal);
  return rows.failed;
}

function printReport(invocation: Invocation, ask: ReportAnswer): readonly Agent[] {
  const report = withoutFailingAgents(viewpointOf(invocation), ask);
  printMarkdown(reportWithFailures(report).text, invocation.terminal);
  return report.failed;
}
