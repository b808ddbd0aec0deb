import { expect, test } from 'vitest';
import { applyEdits } from '../../server/src/syntax/span';
import { findingsIn, marksOf, parseFixture, workspaceOf } from './fixture';
import type { RuleExample } from './rule-example';

/** Each example fires with the exact range, its near miss stays silent, and each of its fixes does what it says. */
export function testRuleExamples(examples: RuleExample[]) {
  for (const example of examples) {
    for (const crlf of example.lineEndsMatter ? [false] : [false, true]) {
      test(`${example.rule}: ${example.about}${crlf ? ' (CRLF)' : ''}`, () => {
        const { files, expected } = parseFixture(example.fails, { crlf });
        const options = { agent: example.agent, hints: expected.some((mark) => / hint \S+$/.test(mark)) };
        const workspace = workspaceOf({ ...files, ...example.extraFiles });
        const findings = findingsIn(workspace, options);
        if (!example.extraFiles || expected.length > 0) expect(marksOf(workspace, findings)).toEqual(expected);
        const own = findings.filter(({ rule }) => rule === example.rule);
        expect(own).not.toEqual([]);
        if (example.says) expect(own.map(({ message }) => message).join('\n')).toContain(example.says);
        for (const finding of own) {
          for (const fix of finding.fixes ?? []) expectFixToClear(files, findings, finding, fix, options);
        }
        if (example.passes) {
          expect(
            findingsIn(workspaceOf(parseFixture(example.passes, { crlf }).files), options).map(
              ({ message }) => message,
            ),
          ).toEqual([]);
        }
      });
    }
  }
}

function expectFixToClear(files, before, finding, fix, options) {
  const { [finding.path]: original, ...others } = files;
  const text = applyEdits(original.text, fix.edits);
  const after = findingsIn(workspaceOf({ ...others, [fix.moveTo ?? finding.path]: { ...original, text } }), options);
  const allowed = before.filter((each) => each !== finding).map(({ rule }) => rule);
  const unexpected = after.filter(
    ({ rule }) => !allowed.includes(rule) || allowed.splice(allowed.indexOf(rule), 1).length === 0,
  );
  expect(
    unexpected.map(({ message }) => message),
    `after "${fix.title}":\n${text}`,
  ).toEqual([]);
  if (original.text.includes('\r\n')) expect(text, `"${fix.title}" keeps CRLF`).not.toMatch(/(?<!\r)\n/);
}
