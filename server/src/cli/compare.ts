import { AGENTS } from '../agents';
import { compare } from '../features/compare';
import { compareReport } from '../features/views/compare-report';
import { type Command, flagValue } from './command';
import { comparisonJson } from './json-answers';
import { LAUNCH_FLAGS, viewpointOf } from './launch';
import { json, printMarkdown } from './terminal';

export const compareCommand: Command = {
  name: 'compare',
  operands: '[FILE]',
  maxOperands: 1,
  summary: 'Show what one agent gets and the other does not',
  example: 'loadout compare apps/web/src/checkout.ts',
  flags: Object.fromEntries(Object.entries(LAUNCH_FLAGS).filter(([name]) => name !== 'agent')),
  run(invocation) {
    const viewpoint = viewpointOf(invocation, AGENTS);
    const session = viewpoint.launched[0]?.session;
    const isJson = session && flagValue(invocation, 'format') === 'json';
    if (isJson) invocation.terminal.print(json(comparisonJson(session, compare(viewpoint))));
    else printMarkdown(compareReport(viewpoint).text, invocation.terminal);
    return 0;
  },
};
