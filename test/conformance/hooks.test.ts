// In the hook cases, each hook echoes a label, and the recording lists the labels of those that ran.
import { describe, expect, test } from 'vitest';
import { AGENTS } from '../../server/src/agents';
import { setupOf } from '../../server/src/features/setup';
import { recordedCases, sessionOfCase, testCases } from './recorded';

const labelOf = (command: string) => command.split(' ')[1];
const linesOf = ({ observed }) => observed.stdout.split('\n').filter(Boolean);
const hooksOf = (agent, session) => setupOf(agent, session).filter(({ kind }) => kind === 'hook');

for (const agent of AGENTS) {
  const cases = recordedCases(`${agent.id}-hooks-more`);
  // Unless a case asks for real trust, Codex was told to trust every hook.
  const sessionOf = (recorded) =>
    sessionOfCase(recorded, { assumeTrusted: !recorded.command.join(' ').includes('--hook-trust') });

  describe(`${agent.title}: the setup calls those hooks loaded that ran`, () =>
    testCases(
      cases.filter(({ compare }) => compare === 'loaded'),
      (recorded) => {
        const loaded = hooksOf(agent, sessionOf(recorded)).filter(({ status }) => status === 'loaded');
        expect(loaded.map(({ name }) => labelOf(name)).sort()).toEqual(linesOf(recorded).sort());
      },
    ));

  describe(`${agent.title}: the hooks of a call that succeeds, unless it needs approval`, () =>
    testCases(
      cases.filter(({ compare }) => compare === 'fired'),
      (recorded) => {
        const [session, [call]] = [sessionOf(recorded), recorded.calls];
        const fired = agent
          .firedHooks(session, call, agent.decide(session, call))
          .filter(({ condition }) => !condition || condition === 'if the call succeeds');
        expect(fired.map(({ command }) => labelOf(command)).sort()).toEqual(linesOf(recorded).sort());
      },
    ));
}

describe("Codex's trust", () => {
  const codex = AGENTS.find(({ id }) => id === 'codex');
  const recorded = recordedCases('codex-hooks-more').find(({ name }) => name === 'hooks-hash-fields');
  const states = linesOf(recorded).map((line) => line.split('\t'));
  const reasonsWith = (change: (hash: string) => string) => {
    const trust = states.map(([key, hash]) => `[hooks.state."${key}"]\ntrusted_hash = "${change(hash)}"\n`).join('');
    const path = '/home/user/.codex/config.toml';
    const session = sessionOfCase({ ...recorded, files: { ...recorded.files, [path]: recorded.files[path] + trust } });
    return hooksOf(codex, session).map(({ reason }) => reason);
  };

  test('the hashes that Codex reports trust every hook', () => {
    expect(reasonsWith((hash) => hash)).toEqual(Array(12).fill(undefined));
  });

  test('another hash shows that the hook has changed', () => {
    expect(new Set(reasonsWith((hash) => `${hash}0`))).toEqual(
      new Set(['changed since it was trusted: review it with /hooks in Codex']),
    );
  });
});
