import { expect } from 'vitest';
import { findingsIn } from '../support/fixture';
import { recordedCases, testCases, workspaceOfCase } from './recorded';

/** The worst severity on the subject that each verdict accepts. */
const NO_ERROR = ['none', 'warning'];
const ACCEPTED = {
  ok: ['none'],
  tolerated: NO_ERROR,
  depends: NO_ERROR,
  ineffective: ['warning', 'error'],
  broken: ['error'],
};

/** Runs the validation cases whose names match. */
export function testVerdicts(agent: 'claude' | 'codex', names: RegExp, misses: Record<string, string> = {}) {
  const cases = recordedCases(`${agent}-validation`).filter(({ name }) => names.test(name));
  testCases(cases, judgeVerdict, misses);
}

export function judgeVerdict(recorded) {
  const { agent, subject, verdict, about } = recorded;
  const expectWorst = (accepted, projectOnly) => {
    const own = findingsIn(workspaceOfCase(recorded), { agent, projectOnly }).filter(({ path }) => path === subject);
    const worst = ['error', 'warning'].find((level) => own.some(({ severity }) => severity === level)) ?? 'none';
    expect(accepted, [about, ...own.map(({ message }) => message)].join('\n')).toContain(worst);
  };
  expectWorst(ACCEPTED[verdict], false);
  if (!ACCEPTED[verdict].includes('error')) expectWorst(NO_ERROR, true);
}
