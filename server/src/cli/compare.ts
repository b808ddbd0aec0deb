import { AGENTS } from '../agents';
import { compare } from '../features/compare';
import { compareReport } from '../features/views/compare-report';
import { lineOf } from '../features/views/viewpoint';
import { nativePath } from '../workspace/host';
import { type Command, flagValue } from './command';
import { LAUNCH_FLAGS, viewpointOf } from './launch';
import { inertLines, json } from './terminal';

export const compareCommand: Command = {
  name: 'compare',
  operands: '[FILE]',
  maxOperands: 1,
  summary: 'Show what one agent gets and the other does not',
  example: 'loadout compare apps/web/src/checkout.ts',
  flags: Object.fromEntries(Object.entries(LAUNCH_FLAGS).filter(([name]) => name !== 'agent')),
  run(invocation) {
    const { terminal, host } = invocation;
    const viewpoint = viewpointOf(invocation, AGENTS);
    const workspace = viewpoint.launched[0]?.session.workspace;
    if (flagValue(invocation, 'format') === 'json' && workspace) {
      const differences = compare(viewpoint).differences.map(
        ({ kind, name, path, offset, has, lacks, inactiveBecause, remedy }) => ({
          kind,
          name,
          path: nativePath(host, path),
          line: lineOf(workspace, { path, offset }) + 1,
          has,
          lacks,
          inactiveBecause,
          remedy,
        }),
      );
      terminal.print(json({ differences }));
    } else terminal.print(inertLines(compareReport(viewpoint).text));
    return 0;
  },
};
