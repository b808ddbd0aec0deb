import type { Report } from '../../model/report';
import type { MatchedRule, Verdict } from '../../model/loadout';
import { maskSecrets } from '../../model/secrets';
import { displayPath, type Session } from '../../model/session';
import type { ToolCall } from '../../model/tool-call';
import { code } from '../../model/wording';
import { explain } from '../setup';
import { linkTo, ReportWriter } from './report-writer';
import type { Viewpoint } from './viewpoint';

const DECISIONS: Record<Verdict['decision'], string> = {
  allow: 'allows it',
  ask: 'asks first',
  deny: 'denies it',
  default: 'has no rule for it',
  unknown: 'may or may not allow it',
};

export function explainReport({ launched }: Viewpoint, call: ToolCall): Report {
  const writer = new ReportWriter();
  for (const [index, { agent, session }] of launched.entries()) {
    if (index === 0) writer.marked('heading', `# ${describeCall(session, call)}`);
    const { decision, reason, rules, parts = [], hooks } = explain(agent, session, call);
    writer.marked('heading', `## ${agent.title} ${DECISIONS[decision]} (${decision})`).line(reason);
    if (parts.length > 1) {
      writer.gap().line('Split into:');
      for (const part of parts) writer.line(`- ${code(maskSecrets(part.text))}: ${part.decision}`);
    }
    const listRules = (heading: string, listed: readonly MatchedRule[]): void => {
      if (listed.length > 0) writer.gap().line(heading);
      for (const rule of listed) writer.line(`- ${rule.effect} ${code(rule.text)} in `, linkTo(session, rule));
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
      writer.line(
        `${order + 1}. ${hook.event} ${code(hook.command)} in `,
        linkTo(session, hook),
        hook.condition ? `, ${hook.condition}` : '',
      );
    }
  }
  return writer.finish();
}

function describeCall(session: Session, call: ToolCall): string {
  if (call.kind === 'command') return `Run ${code(maskSecrets(call.command))}`;
  if (call.kind === 'tool') return `Call ${code(call.name)}`;
  return `${call.kind === 'read' ? 'Read' : 'Edit'} ${code(displayPath(session, call.path))}`;
}
