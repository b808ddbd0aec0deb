import type { FiredHook, MatchedRule, Verdict } from '../../model/loadout';
import type { Report } from '../../model/report';
import { displayPath, type Session } from '../../model/session';
import type { ToolCall } from '../../model/tool-call';
import { code, count, prose } from '../../model/wording';
import { explain, type Explanation, setupOf } from '../setup';
import { findingsWithin } from './item-findings';
import { linkTo, ReportWriter } from './report-writer';
import type { Launched, Viewpoint } from './viewpoint';

const DECISIONS: Record<Verdict['decision'], string> = {
  allow: 'allows it',
  ask: 'asks first',
  deny: 'denies it',
  default: 'decides by its mode',
  unknown: 'may or may not allow it',
};

const VERBS: Record<MatchedRule['effect'], string> = { allow: 'allows', ask: 'asks', deny: 'denies' };

/** The events whose hooks a user expects of any tool call. */
const TOOL_EVENTS = ['PreToolUse', 'PostToolUse'];

export function explainReport({ launched }: Viewpoint, call: ToolCall): Report {
  const writer = new ReportWriter();
  const answers = launched.map(({ agent, session }) => {
    const explanation = explain(agent, session, call);
    return { agent, session, explanation, verdict: `${agent.title} ${DECISIONS[explanation.decision]}` };
  });
  if (answers[0]) writer.marked('heading', `# ${describeCall(answers[0].session, call)}`);
  // One agent's details can fill the screen, so all verdicts come first.
  for (const { verdict, explanation } of answers.length > 1 ? answers : []) {
    const { length } = explanation.hooks;
    writer.line(`- ${verdict}${length > 0 ? `, with ${count(length, 'hook')}` : ''}`);
  }
  for (const answer of answers) {
    const { session, explanation, verdict } = answer;
    writeDecision(writer.marked('heading', `## ${verdict}`), session, explanation);
    writeFiredHooks(writer, answer, explanation.hooks);
    writeIdleHooks(writer, answer, explanation.hooks);
  }
  return writer.finish();
}

function writeDecision(writer: ReportWriter, session: Session, explanation: Explanation): void {
  const { reason, rules, parts = [] } = explanation;
  writer.line(prose(reason));
  if (parts.length > 1) {
    writer.gap().line('Split into:');
    for (const part of parts) writer.line(`- ${code(part.text)}: ${part.decision}`);
  }
  const listRules = (heading: string, listed: readonly MatchedRule[]): void => {
    if (listed.length > 0) writer.gap().line(heading);
    for (const rule of listed) writer.line(`- ${code(rule.text)} ${VERBS[rule.effect]}, in `, linkTo(session, rule));
  };
  listRules(
    'Decided by:',
    rules.filter(({ decides }) => decides),
  );
  listRules(
    'Also matched, without deciding:',
    rules.filter(({ decides }) => !decides),
  );
}

function writeFiredHooks(writer: ReportWriter, launched: Launched, hooks: readonly FiredHook[]): void {
  const { session } = launched;
  writer.gap().line(hooks.length > 0 ? 'Hooks that fire, in order:' : 'No hook fires.');
  for (const [order, hook] of hooks.entries()) {
    writer
      .line(
        `${order + 1}. ${hook.event} in `,
        linkTo(session, hook),
        hook.condition ? `, ${prose(hook.condition)}` : '',
      )
      .line(`   ${code(openingOf(hook.command))}`);
    for (const { message } of findingsWithin(launched, hook)) writer.line(`   Problem: ${prose(message)}`);
  }
}

function writeIdleHooks(writer: ReportWriter, { agent, session }: Launched, fired: readonly FiredHook[]): void {
  const firedAt = new Set(fired.map(({ path, offset }) => `${offset}:${path}`));
  const idle = setupOf(agent, session).filter(
    ({ kind, group = '', path, offset }) =>
      kind === 'hook' && TOOL_EVENTS.includes(group) && !firedAt.has(`${offset}:${path}`),
  );
  if (idle.length > 0) writer.gap().line('Configured, but not for this call:');
  for (const hook of idle) {
    const matcher = hook.detail ? `, for ${code(hook.detail)}` : '';
    writer.line(`- ${hook.group} in `, linkTo(session, hook), matcher, hook.reason ? `: ${prose(hook.reason)}` : '');
  }
}

/** Run together on one line, a script would read as something else: all of it as its opening comment. */
function openingOf(command: string): string {
  const [first = '', ...rest] = command.trim().split(/\r?\n/);
  return rest.length > 0 ? `${first} …` : first;
}

function describeCall(session: Session, call: ToolCall): string {
  if (call.kind === 'command') return `Run ${code(call.command)}`;
  if (call.kind === 'tool') return `Call ${code(call.name)}`;
  return `${call.kind === 'read' ? 'Read' : 'Edit'} ${code(displayPath(session, call.path))}`;
}
