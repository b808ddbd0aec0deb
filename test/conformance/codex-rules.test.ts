import { expect, test } from 'vitest';
import { DECISION_NAMES, rulesMatching } from '../../server/src/agents/codex/rules/matching';
import { rulesFile } from '../../server/src/agents/codex/rules/rules-file';
import { strongestEffect } from '../../server/src/model/effect';
import { sessionOf } from '../support/fixture';
import { recordedCases } from './recorded';

/** Where @lezer/python or our limits judge otherwise than Codex. */
const KNOWN_MISSES = ['x = f"a}"\n', 'def f(a, /): pass\n', 'def f():\n  f()\nf()\n', 'x = 1;;\n', 'print = 1\n'];

function ourAnswer([text, ...words]) {
  const { problems, rules, executables } = rulesFile(sessionOf({ '/repo/a.rules': text }), '/repo/a.rules');
  if (problems.some(({ severity }) => severity === 'error')) return 'error';
  const matching = rulesMatching(rules, words, { cwd: '/repo', isWindows: false, paths: executables });
  return DECISION_NAMES[strongestEffect(matching)] ?? 'none';
}

for (const { name, files, observed } of recordedCases('codex-rules')) {
  test(`${name} agrees with codex execpolicy check`, () => {
    const checks = JSON.parse(files['/repo/checks.json']);
    const answers = observed.stdout.trim().split('\n');
    expect(answers).toHaveLength(checks.length);
    const disagreeing = checks.filter((check, index) => ourAnswer(check) !== answers[index]).map(([text]) => text);
    expect(disagreeing).toEqual(name === 'rules-language' ? KNOWN_MISSES : []);
  });
}
