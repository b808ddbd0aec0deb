import type { DifferenceKind } from '../../model/difference';
import type { Report } from '../../model/report';
import { displayPath } from '../../model/session';
import { code, plain, series } from '../../model/wording';
import { compare } from '../compare';
import { linkTo, ReportWriter } from './report-writer';
import { joined, type Viewpoint } from './viewpoint';

const HEADINGS: Record<DifferenceKind, string> = {
  instructions: 'Instructions',
  skill: 'Skills',
  'manual-only': 'Skills that the model may start, though they are manual-only in the other agent',
  subagent: 'Subagents',
  hook: 'Hooks',
  'mcp-server': 'MCP servers',
  'deny-rule': 'Deny rules',
};

export function compareReport(viewpoint: Viewpoint): Report {
  const { launched, file } = viewpoint;
  const differences = compare(viewpoint);
  const writer = new ReportWriter();
  for (const [index, { agent, session }] of launched.entries()) {
    if (index === 0)
      writer.marked(
        'heading',
        `# ${joined(
          series(
            launched.map((each) => each.agent.title),
            'and',
          ),
          file && code(displayPath(session, file)),
        )}`,
      );
    const lacking = differences.filter(({ lacks }) => lacks === agent.id);
    writer.marked(
      'heading',
      `## ${lacking.length > 0 ? `What ${agent.title} misses` : `${agent.title} misses nothing`}`,
    );
    const { refusal } = agent.instructions(session, file);
    const { trust } = agent.launchFacts(session);
    if (refusal) writer.marked('cut', `${agent.title} does not start: ${plain(refusal)}`);
    else if (lacking.length > 0 && trust.state !== 'trusted')
      writer.marked('cut', `This project is ${trust.state} in ${agent.title}. ${trust.consequence}`);
    for (const kind of new Set(lacking.map((difference) => difference.kind))) {
      const own = lacking.filter((difference) => difference.kind === kind);
      writer.gap().line(`### ${HEADINGS[kind]}`).gap();
      for (const each of own) {
        writer.line('- ', kind === 'instructions' ? '' : `${code(each.name)} in `, linkTo(session, each));
        if (each.inactiveBecause) writer.line(`  ${agent.title} has it too, but inactive: ${each.inactiveBecause}.`);
      }
      if (own.some(({ inactiveBecause }) => !inactiveBecause)) writer.gap().line(agent.remedies[kind]);
    }
  }
  return writer.finish();
}
