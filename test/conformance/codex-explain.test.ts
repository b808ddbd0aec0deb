// Each case makes its `calls` in one turn. Stand-in programs print whether they ran in the sandbox, and hooks log their label.
import { describe, expect, test } from 'vitest';
import { codex } from '../../server/src/agents/codex';
import { recordedCases, sessionOfCase } from './recorded';

const ASKED = /approval request failed|interactive approval is unavailable/;
const REFUSED = /rejected: |approval required by policy|approval policy is never|is not a function|Permission denied/;

function observedOutcome(call, result: string) {
  if (ASKED.test(result)) return 'ask';
  if (REFUSED.test(result)) return 'deny';
  if (call.kind !== 'command') return 'runs';
  return result.includes('unconfined') ? 'allow' : 'default';
}

for (const recorded of recordedCases('codex-explain')) {
  describe(recorded.name, () => {
    const { toolResults } = JSON.parse(recorded.observed.stdout);
    const session = sessionOfCase(recorded);
    for (const [index, call] of recorded.calls.entries()) {
      test(JSON.stringify(call), () => {
        const verdict = codex.decide(session, call);
        const observed = observedOutcome(call, toolResults[index]);
        if (call.kind === 'command' || verdict.decision !== 'default') {
          expect(verdict.decision).toBe(observed === 'runs' ? 'allow' : observed);
        } else {
          // No rule decides, so the reason must leave room for what happened.
          expect(verdict.reason).toMatch({ runs: /unasked|confined/, ask: /asks/, deny: /refuses/ }[observed]);
        }
      });
    }
  });
}
