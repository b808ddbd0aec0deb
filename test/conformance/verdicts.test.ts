// Every recorded case that has a verdict, whichever file it is in.
import { describe, expect } from 'vitest';
import { findingsIn } from '../support/fixture';
import { caseFileNames, recordedCases, testCases, workspaceOfCase } from './recorded';

/** The cases that we knowingly do not match, by file and name, each with the reason. */
const MISSES: Record<string, Record<string, string>> = {};

/** The worst severity on the subject that each verdict accepts. */
const NO_ERROR = ['none', 'warning'];
const ACCEPTED = {
  ok: ['none'],
  tolerated: NO_ERROR,
  depends: NO_ERROR,
  ineffective: ['warning', 'error'],
  broken: ['error'],
};

function judgeVerdict(recorded) {
  const { agent, subject, verdict, about } = recorded;
  const expectWorst = (accepted, projectOnly) => {
    const own = findingsIn(workspaceOfCase(recorded), { agent, projectOnly }).filter(({ path }) => path === subject);
    const worst = ['error', 'warning'].find((level) => own.some(({ severity }) => severity === level)) ?? 'none';
    expect(accepted, [about, ...own.map(({ message }) => message)].join('\n')).toContain(worst);
  };
  expectWorst(ACCEPTED[verdict], false);
  if (!ACCEPTED[verdict].includes('error')) expectWorst(NO_ERROR, true);
}

for (const file of caseFileNames()) {
  // A validation case that lacks its verdict must fail, not be passed over.
  const cases = recordedCases(file).filter(({ verdict }) => verdict || file.endsWith('-validation'));
  if (cases.length > 0) describe(file, () => testCases(cases, judgeVerdict, MISSES[file]));
}
