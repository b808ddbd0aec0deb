// Each case makes its calls in one turn. Every hook prints the number of the call and its own label.
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { claude } from '../../server/src/agents/claude';
import { recordedCases, sessionOfCase } from './recorded';

function callOf({ name, input }) {
  if (name === 'Bash') return { kind: 'command', command: input.command } as const;
  if (name === 'Read') return { kind: 'read', path: input.file_path } as const;
  return input.file_path ? ({ kind: 'edit', path: input.file_path } as const) : ({ kind: 'tool', name } as const);
}

/** Where no rule decides, the reason says what happens instead. */
function expectedOutcome({ decision, reason }) {
  if (decision !== 'default') return { allow: 'runs', ask: 'asks', deny: 'refused' }[decision];
  return /without asking/.test(reason) ? 'runs' : /asks for approval/.test(reason) ? 'asks' : reason;
}

for (const recorded of recordedCases('claude-explain')) {
  describe(recorded.name, () => {
    const { fired = [], denied = [] } = recorded.observed;
    const session = sessionOfCase(recorded);
    for (const [index, tool] of recorded.tools.entries()) {
      const prefix = `FIRED_${index}_`;
      const marks = fired.filter((mark) => mark.startsWith(prefix)).map((mark) => mark.slice(prefix.length));
      const labels = marks.filter((label) => label !== 'REFUSED');
      // Calls of MCP tools have equal inputs, so only their hooks tell them apart.
      const wasHeld = tool.name.startsWith('mcp__')
        ? labels.includes('request')
        : denied.some(
            (input) =>
              isDeepStrictEqual(input, tool.input) ||
              (input.old_string && tool.input.old_string && input.file_path === tool.input.file_path),
          );
      const outcome = marks.includes('REFUSED') ? 'refused' : wasHeld ? 'asks' : 'runs';
      const call = callOf(tool);

      test(`the decision on ${JSON.stringify(call)}`, () => {
        const verdict = claude.decide(session, call);
        expect(expectedOutcome(verdict), verdict.reason).toBe(outcome);
      });

      test(`the hooks for ${JSON.stringify(call)}`, () => {
        const hooks = claude
          .firedHooks(session, call, claude.decide(session, call))
          .map(({ event, command }) => ({ event, label: command.split(' ').at(-1) }));
        // Nobody approves in a recording, and a call that runs may fail.
        const didFail = labels.includes('failed');
        const due = {
          PreToolUse: true,
          PermissionRequest: outcome === 'asks',
          PostToolUse: outcome === 'runs' && !didFail,
          PostToolUseFailure: didFail,
        };
        const expected = hooks.filter(({ event }) => due[event]).map(({ label }) => label);
        expect(expected.sort((a, b) => a.localeCompare(b))).toEqual(labels);
      });
    }
  });
}
