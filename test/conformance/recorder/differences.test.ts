import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeDifference, differences } from './differences';

const report = (before, after) => differences(before, after).flatMap(describeDifference);

test('names the innermost field that changed', () => {
  const recording = (text) => ({ instructions: [{ path: '/repo/CLAUDE.md', text }], builtInSkillChars: 5 });
  expect(report(recording('one'), recording('two'))).toEqual(['instructions[0].text', '  - "one"', '  + "two"']);
});

test('lists only the items that came or went, also when the list itself did', () => {
  expect(report({ skills: ['a', 'b', 'b'] }, { skills: ['a', 'b', 'c', 'd'], fired: ['x'] })).toEqual([
    'skills',
    '  - "b"',
    '  + "c"',
    '  + "d"',
    'fired',
    '  + "x"',
  ]);
});

test('items that only shifted are not reported', () => {
  const denied = (...commands) => ({ denied: commands.map((command) => ({ command })) });
  expect(report(denied('a', 'b', 'c'), denied('b', 'c', 'd'))).toEqual([
    'denied',
    '  - {"command":"a"}',
    '  + {"command":"d"}',
  ]);
});

test('tells a new order from new items', () => {
  expect(report({ skills: ['a', 'b', 'c'] }, { skills: ['a', 'c', 'b'] })[0]).toBe('skills[1] (order)');
});

test("looks into a command's output, as JSON or as lines", () => {
  expect(report({ stdout: '{"started":true,"n":1}\n' }, { stdout: '{"started":false,"n":1}\n' })).toEqual([
    'stdout.started',
    '  - true',
    '  + false',
  ]);
  expect(report({ stdout: 'a\nb\nc' }, { stdout: 'a\nc' })).toEqual(['stdout', '  - "b"']);
});

test('shows a long text where it differs, and keeps control characters out', () => {
  const [, removed, added] = report({ text: `${'x'.repeat(900)}old` }, { text: `${'x'.repeat(900)}\x1b[2J` });
  expect(removed).toMatch(/^ {2}- …x{40}old"$/);
  expect(added).toMatch(/x\\u001b\[2J"$/);
});

test('counts the rest of a long list', () => {
  expect(report({}, { skills: 'abcdefg'.split('') }).at(-1)).toBe('  + and 3 more');
});

test('finds a difference exactly when there is one', () => {
  const keys = fc.constantFrom('a', 'constructor', '__proto__');
  const texts = fc.constantFrom('', 'a', 'a\nb', 'b\na', '{"a":1}', '{ "a": 1 }', '{');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      texts,
      fc.constant(null),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(keys, tie('value'), { maxKeys: 1 }),
    ),
  }));
  const json = value.map((each) => JSON.stringify(each));
  fc.assert(
    fc.property(json, json, (before, after) => {
      expect(differences(JSON.parse(before), JSON.parse(after)).length === 0).toBe(before === after);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
