import type { MatchedRule, Verdict } from '../../model/loadout';
import type { Report } from '../../model/report';
import { displayPath, type Session } from '../../model/session';
import type { ToolCall } from '../../model/tool-call';
import { code, count, prose } from '../../model/wording';
import { explain, type Explanation } from '../setup';
import { linkTo, ReportWriter } from './report-writer';
import type { Viewpoint } from './viewpoint';

const DECISIONS: Record<Verdict['decision'], string> = {
  allow: 'allows it',
  ask: 'asks first',
  deny: 'denies it',
  default: 'leaves it to its mode',
  unknown: 'may or may not allow it',
};

const EFFECTS: Record<MatchedRule['effect'], string> = { allow: 'allows', ask: 'asks', deny: 'denies' };

export function explainReport({ launched }: Viewpoint, call: ToolCall): Report {
  const writer = new ReportWriter();
  const answers = launched.map(({ agent, session }) => {
    const explanation = explain(agent, session, call);
    return { session, explanation, verdict: `${agent.title} ${DECISIONS[explanation.decision]}` };
  });
  if (answers[0]) writer.marked('heading', `# ${describeCall(answers[0].session, call)}`);
  // One agent's details can fill the screen, so all verdicts come first.
  for (const { verdict, explanation } of answers.length > 1 ? answers : []) {
    const { length } = explanation.hooks;
    writer.line(`- ${verdict}${length > 0 ? `, with ${count(length, 'hook')}` : ''}`);
  }
  for (const { session, explanation, verdict } of answers) {
    writeDetails(writer.marked('heading', `## ${verdict} (${explanation.decision})`), session, explanation);
  }
  return writer.finish();
}

function writeDetails(writer: ReportWriter, session: Session, explanation: Explanation): void {
  const { reason, rules, parts = [], hooks } = explanation;
  writer.line(prose(reason));
  if (parts.length > 1) {
    writer.gap().line('Split into:');
    for (const part of parts) writer.line(`- ${code(part.text)}: ${part.decision}`);
  }
  const listRules = (heading: string, listed: readonly MatchedRule[]): void => {
    if (listed.length > 0) writer.gap().line(heading);
    for (const rule of listed) writer.line(`- ${code(rule.text)} ${EFFECTS[rule.effect]}, in `, linkTo(session, rule));
  };
  listRules(
    'Decided by:',
    rules.filter(({ decides }) => decides),
  );
  listRules(
    'Also matched, without deciding:',
    rules.filter(({ decides }) => !decides),
  );
  writer.gap().line(hooks.length > 0 ? 'Hooks that fire, in order:' : 'No hook fires.');
  for (const [order, hook] of hooks.entries()) {
    writer
      .line(
        `${order + 1}. ${hook.event} in `,
        linkTo(session, hook),
        hook.condition ? `, ${prose(hook.condition)}` : '',
      )
      .line(`   ${code(hook.command)}`);
  }
}

function describeCall(session: Session, call: ToolCall): string {
  if (call.kind === 'command') return `Run ${code(call.command)}`;
  if (call.kind === 'tool') return `Call ${code(call.name)}`;
  return `${call.kind === 'read' ? 'Read' : 'Edit'} ${code(displayPath(session, call.path))}`;
}
