import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAnyYaml } from '../../server/src/syntax/yaml';
import { ordinaryYaml } from '../../server/src/syntax/yaml-ordinary';

const ORDINARY = [
  'name: deploy\ndescription: Ship it — with care, in C# or 日本語\n  and on a second line.\n',
  'description: "Use when: \\"x\\"\\n"\nhint: \'it\'\'s\n  long\'\nversion: 1.0\nmanual: true\nnone: null\n',
  'description: >-\n  Folded\n  text\n\n  here\nbody: |\n  kept\n    deeper\n\nlast: 3\n',
  'tools: [Read, "Bash(git *)", [1], []]\npaths:\n  - src/**\n  - a: 1\n    b: 2\nflush:\n- x\n',
  'metadata:\r\n  author: me\r\n  notes: |-\r\n    a\r\n    b\r\nname: a\r\nname: b',
];

const WORDS = [
  '\r\n',
  '\n  ',
  '\n- ',
  ': ',
  '---',
  '...',
  '😀',
  'key: ',
  '0x1F',
  '0o7',
  '1e999',
  '.inf',
  '-.5',
  'True',
  'NULL',
];
const PIECES = [
  ...'\n\n\n    ::--,[]{}"\'|>+#&*!?%@`\\~.=<_01e\t\r\u00a0\u2003\u3000\u2028\ufeff\u0085'.split(''),
  ...WORDS,
];

const edited = fc
  .tuple(
    fc.constantFrom(...ORDINARY),
    fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 2, 5, 15), fc.constantFrom('', ...PIECES)), { maxLength: 4 }),
  )
  .map(([text, edits]) =>
    edits.reduce((so, [place, length, piece]) => {
      const at = place % (so.length + 1);
      return so.slice(0, at) + piece + so.slice(at + length);
    }, text),
  );

test.each(ORDINARY)('the quick parser takes ordinary frontmatter: %j', (source) => {
  expect(ordinaryYaml(source, 0)?.kind).toBe('map');
});

test('whatever the quick parser takes, the thorough one finds valid and gives the same tree', () => {
  fc.assert(
    fc.property(edited, (source) => {
      const root = ordinaryYaml(source, 4);
      if (!root) return;
      const thorough = parseAnyYaml(`---\n${source}`, { start: 4, end: 4 + source.length }, []);
      expect({ root: thorough.root, problem: thorough.problem }).toEqual({ root });
    }),
    { seed: 1, numRuns: 5000 },
  );
});
