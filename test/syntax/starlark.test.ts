import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitShellWords } from '../../server/src/syntax/shell-split';
import { runStarlark } from '../../server/src/syntax/starlark/program';

const plain = (value) => value.items?.map(plain) ?? value.value;
const run = (text) => runStarlark(text, ['emit']);
const emitted = (text) => run(text).calls.flatMap((call) => call.arguments.map(({ value }) => plain(value)));

test.each([
  ['a = "x"; a = a + "y"\nemit([a] + ["z"])', [['xy', 'z']]],
  [String.raw`emit("a\tb\x41\q", r"\d", '''x"y''')`, ['a\tbA\\q', '\\d', 'x"y']],
  ['n = "x"\nemit(f"{n}-{{}}", "%s %s" % (n, 1), "-".join("a b".split()))', ['x-{}', 'x 1', 'a-b']],
  [
    'def f(a, b: str = "d"):\n  if a == "x": return b\n  return a\nemit(f("x"), f(b = "e", a = "x"), f("y"))',
    ['d', 'e', 'y'],
  ],
  ['for k, v in {"a": 1, "b": 2, "c": 3}.items():\n  if k in ["a"]: continue\n  emit(v)\n  break', [2]],
  ['emit([a + b for a in ["x", "y"] if a != "y" for b in ("1", "2")])', [['x1', 'x2']]],
  ['a = ["x"]; b = a\nemit(a)\nb += ["y"]; b.append("z")\nemit(*a, **{"k": a[0]})', [['x'], 'x', 'y', 'z', 'x']],
])('runs %j', (text, expected) => {
  expect(run(text).problem).toBeUndefined();
  expect(run(text).unfollowed).toEqual([]);
  expect(emitted(text)).toEqual(expected);
});

test('says nothing about values that a statement it does not follow may have changed', () => {
  const text = 'a = ["x"]; s = "kept"; t = "old"\na.insert(0, "y")\nt = t.upper()\nemit(a)\nemit(t)\nemit(s)';
  expect(emitted(text)).toEqual(['kept']);
  expect(run(text).unfollowed).toHaveLength(4);
});

test.each([
  ['brackets', '['.repeat(50_000)],
  ['operators', `a = ${'"x" + '.repeat(2000)}"x"`],
  ['doubling', `a = "x"\n${'a = a + a\n'.repeat(100)}`],
  ['loops', `a = [${'1,'.repeat(100)}]\n[0 for b in a for c in a for d in a for e in a]`],
  ['recursion', 'def f(): f()\nf()'],
])('stops at a limit on %s', (_, text) => {
  expect(run(text).problem?.kind).toBe('limit');
});

test('a long list of plain rules is within the limits', () => {
  expect(run(`emit(["${'x'.repeat(180)}", "y"])\n`.repeat(5000)).calls).toHaveLength(5000);
});

test('any text gives a result, with its problem inside the text', () => {
  const pieces = [
    ...'()[]{},:=+.%"\n a1'.split(''),
    'emit(',
    'a = ',
    '"s"',
    'f"{a}"',
    'def a(',
    ' for a in ',
    ' if ',
    'lambda',
    '\n  ',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 14, size: 'max' }), (parts) => {
      const text = parts.join('');
      const { problem } = run(text);
      return !problem || (problem.start >= 0 && problem.start <= problem.end && problem.end <= text.length);
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test('examples are split like shlex', () => {
  expect(splitShellWords(`a 'b c'"d\\"" e\\ f;g '' h#i # j`)).toEqual(['a', 'b cd"', 'e f;g', '', 'h#i']);
  expect(splitShellWords('a "b')).toBeUndefined();
});
