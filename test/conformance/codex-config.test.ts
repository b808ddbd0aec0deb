import { describe, expect } from 'vitest';
import { codex } from '../../server/src/agents/codex';
import { refusalOf } from '../../server/src/agents/codex/config/refusal';
import { setupOf } from '../../server/src/features/setup';
import { recordedCases, sessionOfCase, testCases } from './recorded';

const more = recordedCases('codex-config-more');

/** The cases whose recording is a plain start, with nothing installed on the way. */
const inspected = [...recordedCases('codex-validation'), ...more].filter(
  ({ command }) => command[1].endsWith('codex-inspect.mjs') && !command.includes('--install'),
);

function launchOf(recorded) {
  const session = sessionOfCase({ ...recorded, args: recorded.command });
  return { session, seen: JSON.parse(recorded.observed.stdout) };
}

describe('refusal to start', () => {
  testCases(inspected, (recorded) => {
    const { session, seen } = launchOf(recorded);
    expect(refusalOf(session) === undefined, refusalOf(session)?.reason ?? seen.refusal).toBe(seen.started);
  });
});

describe('what setup calls loaded', () => {
  testCases(
    inspected,
    (recorded) => {
      const { session, seen } = launchOf(recorded);
      const items = setupOf(codex, session);
      const loaded = (wanted) =>
        items.flatMap(({ kind, status, name }) => (kind === wanted && status === 'loaded' ? [name] : [])).sort();
      const namesOf = (listed = []) => listed.flatMap(({ name, disabled }) => (disabled ? [] : [String(name)])).sort();
      expect(loaded('subagent')).toEqual(namesOf(seen.agents));
      expect(loaded('mcp-server')).toEqual(namesOf(seen.mcpServers));
    },
    {
      'mcp-name-space': 'Codex lists the server but never launches it, so we call it inactive',
      'agent-linked-file': 'Codex lists the agent but cannot spawn it, so we call it inactive',
    },
  );
});
