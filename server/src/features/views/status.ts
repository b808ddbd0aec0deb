import type { Status } from '../../model/report';
import { approximately } from '../../model/wording';
import { losesText, sizeOf } from './instruction-rows';
import { budgetOf, lossesOf } from './skill-rows';
import { joined, tokensOf, type Viewpoint } from './viewpoint';

/** The size of the context that each agent has when it reads the file. */
export function statusOf({ launched, file }: Viewpoint): Status {
  const statuses = launched.map(({ agent, session }): Status => {
    const instructions = agent.instructions(session, file);
    const { refusal, files } = instructions;
    if (refusal)
      return {
        text: `${agent.title} does not start`,
        tooltip: `${agent.title} does not start: ${refusal.reason}`,
        warning: true,
      };
    const listing = agent.skills(session, file);
    const losses = lossesOf(listing);
    return {
      text: `${agent.title} ${approximately(tokensOf(session.workspace, files))}`,
      tooltip: `${agent.title}\nInstructions: ${sizeOf(session, instructions)}\nSkills: ${joined(budgetOf(listing), losses)}`,
      warning: losses !== '' || losesText(instructions),
    };
  });
  return {
    text: joined(...statuses.map(({ text }) => text)),
    tooltip: statuses.map(({ tooltip }) => tooltip).join('\n\n'),
    warning: statuses.some(({ warning }) => warning),
  };
}
