import type { Report } from '../../model/report';
import { displayPath } from '../../model/session';
import { approximately, code, formatNumber, prose } from '../../model/wording';
import { sizeOf } from './instruction-rows';
import { linkTo, ReportWriter } from './report-writer';
import { budgetOf, lossesOf } from './skill-rows';
import { joined, tokensOf, type Viewpoint } from './viewpoint';

/** The merged text in the agent's order, each part headed by its source. */
export function instructionsReport({ launched, file }: Viewpoint): Report {
  const writer = new ReportWriter();
  for (const { agent, session } of launched) {
    const instructions = agent.instructions(session, file);
    const reading = file ? `, reading ${code(displayPath(session, file))}` : '';
    writer
      .marked('heading', `# ${joined(agent.title, sizeOf(session, instructions))}`)
      .line(`Started in ${code(displayPath(session, session.cwd))}${reading}`)
      .gap();
    if (instructions.refusal)
      writer.marked('cut', `${agent.title} does not start: ${prose(instructions.refusal.reason)}`);
    const sent = instructions.files.filter(({ status }) => status !== 'skipped');
    if (sent.length === 0) writer.line('No instructions are loaded.');
    for (const part of sent) {
      const when = part.when === 'start' ? 'at start' : 'when this file is read';
      const about = joined(
        part.importedBy ? 'imported' : (part.role ?? part.scope),
        when,
        approximately(tokensOf(session.workspace, [part])),
      );
      writer
        .marked('heading', '## ', linkTo(session, part.source ?? { path: part.path, offset: 0 }), ` · ${about}`)
        .verbatim(part.text.trimEnd());
      if (part.status === 'truncated') writer.marked('cut', `✂ Cut: ${prose(part.reason ?? '')}`);
    }
    const skipped = instructions.files.filter(({ status }) => status === 'skipped');
    if (skipped.length > 0) writer.marked('heading', `## Not loaded by ${agent.title}`);
    for (const { path, reason } of skipped)
      writer.line('- ', linkTo(session, { path, offset: 0 }), `: ${prose(reason ?? '')}`);
  }
  return writer.finish();
}

/** The parts alone, so that a diff of two agents shows only what their models would notice. */
export function mergedReport({ launched, file }: Viewpoint): Report {
  const writer = new ReportWriter();
  for (const { agent, session } of launched) {
    for (const { text } of agent.instructions(session, file).files) if (text !== '') writer.verbatim(text.trim()).gap();
  }
  return writer.finish();
}

/** The skill listing as it is sent. */
export function listingReport({ launched, file }: Viewpoint): Report {
  const writer = new ReportWriter();
  for (const { agent, session } of launched) {
    const listing = agent.skills(session, file);
    writer.marked('heading', `# ${joined(agent.title, budgetOf(listing), lossesOf(listing))}`);
    if (listing.refusal) writer.marked('cut', `${agent.title} does not start: ${prose(listing.refusal.reason)}`);
    if (listing.notice) writer.marked('cut', prose(listing.notice.detail));
    if (listing.preamble?.length) writer.verbatim(listing.preamble.join('\n')).gap();
    for (const when of ['start', 'read']) {
      const sent = listing.skills.filter((skill) => skill.when === when && skill.cost > 0);
      if (when === 'read' && sent.length > 0) writer.marked('heading', '## Added when this file is read');
      for (const { entry, name, cost } of sent)
        writer.line(`- ${entry ?? `${name}: [built in, ${formatNumber(cost)} ${listing.budget.unit}]`}`);
    }
  }
  return writer.finish();
}
