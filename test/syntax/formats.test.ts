import fc from 'fast-check';
import { stringify as stringifyToml } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { stringify as stringifyYaml } from 'yaml';
import { addEntry, removeEntry, renameKey, replaceValue } from '../../server/src/syntax/edits';
import { intendedFrontmatter } from '../../server/src/syntax/frontmatter';
import { parseJson } from '../../server/src/syntax/json';
import { LineIndex } from '../../server/src/syntax/positions';
import { applyEdits, editBetween } from '../../server/src/syntax/span';
import { parseToml } from '../../server/src/syntax/toml';
import { entryOf, nodeAt, valueOf } from '../../server/src/syntax/tree';
import { parseYaml } from '../../server/src/syntax/yaml';

const SEEDED = { seed: 7, numRuns: 150 };
const word = fc.constantFrom(
  'a',
  'name',
  'two words',
  'キー',
  'x: y',
  '#1',
  'true',
  '1.0',
  'a"b',
  'c\\d',
  '*.ts',
  'a,b',
  '😀',
  'constructor',
);
const scalar = fc.oneof(word, fc.integer(), fc.boolean());
const table = fc.dictionary(
  word,
  fc.oneof(scalar, fc.array(word), fc.dictionary(word, scalar, { noNullPrototype: true })),
  { minKeys: 1, noNullPrototype: true },
);

const FORMATS = {
  json: [parseJson, (value) => JSON.stringify(value, undefined, 2)],
  toml: [parseToml, stringifyToml],
  yaml: [parseYaml, stringifyYaml],
};

describe.each(Object.entries(FORMATS))('%s', (_name, [parse, write]) => {
  const saved = fc.tuple(table, fc.boolean(), fc.boolean()).map(([value, crlf, bom]) => ({
    value,
    text: (bom ? '\uFEFF' : '') + write(value).replaceAll('\n', crlf ? '\r\n' : '\n'),
  }));

  test('reads the same values with CRLF and a byte order mark, and knows where each key stands', () => {
    fc.assert(
      fc.property(saved, ({ value, text }) => {
        const { root, problem } = parse(text);
        expect(problem).toBeUndefined();
        expect(valueOf(root)).toEqual(value);
        for (const { key } of root.entries)
          expect(text.slice(key.start, key.end).replace(/\\(.)/g, '$1')).toContain(key.value.split(/["\\]/)[0]);
      }),
      SEEDED,
    );
  });

  test('an edit changes only what it is about', () => {
    fc.assert(
      fc.property(saved, scalar, ({ value, text }, added) => {
        const document = parse(text);
        const entry = document.root.entries[0];
        const { [entry.key.value]: old, ...others } = value;
        const after = (edit) => valueOf(parse(applyEdits(text, [edit])).root ?? { kind: 'map', entries: [] });
        expect(after(addEntry(document, document.root, 'new key', added))).toEqual({ ...value, 'new key': added });
        expect(after(renameKey(document, entry.key, 'new key'))).toEqual({ ...others, 'new key': old });
        if (typeof old !== 'object')
          expect(after(replaceValue(document, entry.value, added))).toEqual({ ...value, [entry.key.value]: added });
        const removal = removeEntry(document, document.root, entry);
        if (removal) expect(after(removal) ?? {}).toEqual(others);
      }),
      SEEDED,
    );
  });

  test('damaged text gives a tree or a problem within the text', () => {
    fc.assert(
      fc.property(
        saved,
        fc.nat(),
        fc.constantFrom('', '"', '[', '{', '\t', '*', ': ', '\\', '\0', '\n- ', '= '),
        ({ text }, at, noise) => {
          const damaged = text.slice(0, at % text.length) + noise + text.slice((at % text.length) + 2);
          const { span = { start: 0, end: 0 } } = parse(damaged).problem ?? {};
          expect(0 <= span.start && span.start <= span.end && span.end <= damaged.length).toBe(true);
        },
      ),
      { ...SEEDED, numRuns: 400 },
    );
  });

  test('__proto__ is a key like any other', () => {
    const { root } = parse(write({ placeholder: { polluted: true } }).replace('placeholder', '__proto__'));
    expect(nodeAt(root, '__proto__', 'polluted').value).toBe(true);
    expect(valueOf(root).polluted).toBeUndefined();
  });
});

test.each([
  ['a: "x\nb: 1\n', 'a value that opens with a double quote has no closing one'],
  ["a: 'x\n", 'a value that opens with a single quote has no closing one'],
  ['a: 1\n---\nb: 2\n', 'a second YAML document starts here'],
  ['---\na: 1\n...\n# end\n', undefined],
])('what is said of the YAML %j', (text, message) => {
  expect(parseYaml(text).problem?.message).toBe(message);
});

test('a repaired YAML value keeps the range of the text as written', () => {
  const text = 'description: Use when: x\nmodel: opus\n';
  const { root } = parseYaml(text, undefined, [{ start: 13, end: 24, text: '"Use when: x"' }]);
  const sourceOf = ({ start, end }) => text.slice(start, end);
  expect(['description', 'model'].map((key) => sourceOf(entryOf(root, key).value))).toEqual(['Use when: x', 'opus']);
});

test.each([
  ['---\na: 1\n---\nbody', 'a: 1\n', true],
  ['\uFEFF\n--- \r\na: 1\r\n---\r\n', 'a: 1\r\n', true],
  ['---\n---\n', '', true],
  ['---\na: 1\nb', 'a: 1\nb', false],
])('the frontmatter that %j means', (text, block, isClosed) => {
  const found = intendedFrontmatter(text);
  expect([text.slice(found.block.start, found.block.end), found.isClosed]).toEqual([block, isClosed]);
});

test('positions and offsets are inverse, and the smallest edit gives the new text', () => {
  const text = fc.array(fc.constantFrom('a', '\n', '\r\n', '😀', 'b')).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const edit = editBetween(before, after);
      const lines = new LineIndex(before);
      const { start, end } = lines.rangeOf(edit);
      expect(applyEdits(before, [{ ...edit, start: lines.offsetAt(start), end: lines.offsetAt(end) }])).toBe(after);
    }),
    SEEDED,
  );
});
