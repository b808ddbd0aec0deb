import type { Difference, DifferenceKind } from '../../model/difference';
import type { Report } from '../../model/report';
import { displayPath } from '../../model/session';
import { code, count, prose, series } from '../../model/wording';
import { compare, type Comparison } from '../compare';
import { setupOf } from '../setup';
import { linkTo, ReportWriter } from './report-writer';
import { joined, type Launched, type Viewpoint } from './viewpoint';

const WORDS: Record<DifferenceKind, { heading: string; noun?: string }> = {
  instructions: { heading: 'Instructions', noun: 'instruction file' },
  skill: { heading: 'Skills', noun: 'skill' },
  'manual-only': { heading: 'Skills that the model may start, though they are manual-only in the other agent' },
  subagent: { heading: 'Subagents', noun: 'subagent' },
  hook: { heading: 'Hooks', noun: 'hook' },
  'mcp-server': { heading: 'MCP servers', noun: 'MCP server' },
  'deny-rule': { heading: 'Deny rules', noun: 'deny rule' },
};

export function compareReport(viewpoint: Viewpoint): Report {
  const { launched, file } = viewpoint;
  const { differences, shared } = compare(viewpoint);
  const titles = launched.map(({ agent }) => agent.title);
  const subject = file && launched[0] && code(displayPath(launched[0].session, file));
  const writer = new ReportWriter().marked('heading', `# ${joined(series(titles, 'and'), subject)}`);
  writer.line(describeShared(shared, differences.length > 0));
  for (const each of launched) writeCaveat(writer, each, file);
  for (const each of launched) {
    const { id, title } = each.agent;
    const lacking = differences.filter(({ lacks }) => lacks === id);
    writer.marked('heading', `## ${lacking.length > 0 ? `What ${title} misses` : `${title} misses nothing`}`);
    for (const kind of new Set(lacking.map((difference) => difference.kind))) {
      const own = lacking.filter((difference) => difference.kind === kind);
      writeDifferences(writer.gap().line(`### ${WORDS[kind].heading}`), each, own);
    }
  }
  return writer.finish();
}

function describeShared(shared: Comparison['shared'], isAnyMissed: boolean): string {
  const counts = shared.flatMap(([kind, amount]) => {
    const { noun } = WORDS[kind];
    return noun && amount > 0 ? [count(amount, noun)] : [];
  });
  if (counts.length > 0) return `Both get ${series(counts, 'and')}.`;
  return isAnyMissed ? 'They get nothing in common.' : 'Neither has anything to compare here.';
}

/** What an agent does not use is missed by no other, so the report would look better than the project is. */
function writeCaveat(writer: ReportWriter, { agent, session }: Launched, file: string | undefined): void {
  const { refusal } = agent.instructions(session, file);
  const { state, consequence } = agent.launchFacts(session).trust;
  if (refusal) writer.marked('cut', `${agent.title} does not start: ${prose(refusal.reason)}`);
  else if (state !== 'trusted' && setupOf(agent, session).some(({ status }) => status === 'inactive'))
    writer.marked('cut', `This project is ${state} in ${agent.title}. ${consequence} Only what is in use is compared.`);
}

/** Those that are yet to be written come first, with the remedy. The rest go by why they are inactive. */
function writeDifferences(writer: ReportWriter, { agent, session }: Launched, all: readonly Difference[]): void {
  for (const reason of new Set([undefined, ...all.map(({ inactiveBecause }) => inactiveBecause)])) {
    const own = all.filter(({ inactiveBecause }) => inactiveBecause === reason);
    if (!own[0]) continue;
    if (reason)
      writer.gap().line(`${agent.title} has ${own.length > 1 ? 'these' : 'this'} too, but inactive: ${prose(reason)}.`);
    writer.gap();
    for (const each of own)
      writer.line('- ', each.kind === 'instructions' ? '' : `${code(each.name)} in `, linkTo(session, each));
    if (!reason) writer.gap().line(own[0].remedy);
  }
}
