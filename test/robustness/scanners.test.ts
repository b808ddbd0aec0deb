// Seeded noise, long runs and crowds, put in every place that takes a user's text.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskSecrets } from '../../server/src/model/secrets';
import { scanMarkdown } from '../../server/src/syntax/markdown';
import { withinTimeLimit } from '../../server/src/workspace/time-limit';
import { askEverything, CROWDS, PLACES, unsound } from './places';

const PIECES = [
  ...Array.from(' \t\n\r\\/\'"`$(){}[]<>|&;#=*?!@~.,:%-+^\0aA1é😀\uFEFF\u2028'),
  ...'**¦../¦${¦$(¦<!--¦-->¦---¦```¦](¦- ¦: ¦!`¦[z-a]¦.md¦Bash(¦mcp__'.split('¦'),
  ...'__proto__¦constructor¦$ARGUMENTS¦${CLAUDE_PLUGIN_ROOT}¦https://¦token=¦Bearer '.split('¦'),
];
const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''));

/** A test's own timeout cannot interrupt a loop. */
const CAP_MS = 50_000;
const faultsIn = (files, options?) => withinTimeLimit(CAP_MS, () => unsound(askEverything(files, options)));

test.each(Object.entries(PLACES))('noise and the names of inherited properties in %s', (_, filesWith) => {
  fc.assert(
    fc.property(noise, (text) => {
      expect(faultsIn(filesWith(text), { command: text })).toEqual([]);
    }),
    { seed: 8, numRuns: 15, examples: [['__proto__'], ['constructor'], ['toString'], [''], ['a: !!omap [a: 1]\n#']] },
  );
});

test.each(Object.entries(PLACES))('long runs in %s', (_, filesWith) => {
  for (const piece of [' ', '*a', '[', '`', '@', 'a/', 'a='])
    expect(faultsIn(filesWith(piece.repeat(30_000))), `a run of "${piece}"`).toEqual([]);
});

test.each(Object.entries(CROWDS))('thousands of %s', (_, filesWith) => {
  expect(faultsIn(filesWith(2000))).toEqual([]);
});

test('a mention lies on an "@" of the text', () => {
  const isPlaced = (text) =>
    scanMarkdown(text, 0).mentions.every(({ span }) => text[span.start] === '@' && span.start < span.end);
  const text = fc.array(noise, { maxLength: 4 }).map((parts) => parts.join(' @'));
  fc.assert(fc.property(text, isPlaced), { seed: 8, numRuns: 1000 });
});

test('a token is masked whatever surrounds it', () => {
  const token = `ghp_${'Zx9'.repeat(12)}`;
  const isMasked = (before, after) => !maskSecrets(`${before} ${token} ${after}`).includes(token);
  fc.assert(fc.property(noise, noise, isMasked), { seed: 8, numRuns: 1000 });
});
