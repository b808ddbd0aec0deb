import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scanShell } from '../../server/src/syntax/shell';

const wordsOf = (text) => scanShell(text).commands.map((c) => c.words.map((w) => w.value).join('·'));

describe('commands', () => {
  test.each([
    ['a 1 && b || c; d | e & f\r\ng', ['a·1', 'b', 'c', 'd', 'e', 'f', 'g']],
    [`echo 'a && b' "c \\" \\d" e\\ f ''`, ['echo·a && b·c " \\d·e f·']],
    ['a \\\n  b # c; d', ['a·b']],
    ['a "$(b "x y")" `c` <(d)', ['a·$(b "x y")·`c`·<(d)', 'b·x y', 'c', 'd']],
    ['(a; b) && { c; }', ['a', 'b', 'c']],
    ['if a; then b; else c; fi; echo if', ['a', 'b', 'c', 'echo·if']],
    ['for f in x $(a); do b; done', ['a', 'b']],
    ['case $x in a|b) c;; (*) d;; esac; e', ['c', 'd', 'e']],
    ['f() { a; }; function g { b; }', ['a', 'b']],
    ['[[ a < b && c ]] && d', ['[[·a·b·c·]]', 'd']],
    ['cat <<-E | a\nx; $(b)\n\tE\nc', ['cat', 'a', 'b', 'c']],
    ["a \"$(cat <<'E'\nit's $(b)\nE\n)\"", ["a·$(cat <<'E'\nit's $(b)\nE\n)", 'cat']],
  ])('%j', (text, expected) => {
    expect(wordsOf(text)).toEqual(expected);
    expect(scanShell(text).problem).toBeUndefined();
  });

  test('carry their assignments, redirections, operators and nesting', () => {
    expect(scanShell('A=1 B="x y" a C=2 2>&1 >out | (b)').commands).toMatchObject([
      {
        assignments: [{ name: 'A' }, { name: 'B', value: { value: 'x y' } }],
        words: [{ value: 'a' }, { value: 'C=2' }],
        redirections: [
          { descriptor: '2', operator: '>&', target: { value: '1' } },
          { operator: '>', target: { value: 'out' } },
        ],
        after: '|',
        nesting: undefined,
      },
      { nesting: 'subshell' },
    ]);
  });
});

test('expansions know their name and quoting', () => {
  const { expansions } = scanShell(`$A/x "\${B:-$C}" '$D' \\$E $((1 + $F)) $`);
  expect(expansions.map((e) => [e.kind, e.name, e.modifier, e.quoted])).toEqual([
    ['variable', 'A', '', false],
    ['variable', 'B', ':-$C', true],
    ['variable', 'C', '', true],
    ['arithmetic', '', '', false],
    ['variable', 'F', '', true],
  ]);
});

test('only unquoted text is a glob, a brace list or a home folder', () => {
  const words = scanShell('[ *.ts "*" a[bc] {a,b} {} ~/x "~"').commands[0].words;
  const special = words.filter((w) => w.hasGlob || w.hasBraces || w.hasTilde);
  expect(special.map((w) => w.raw)).toEqual(['*.ts', 'a[bc]', '{a,b}', '~/x']);
});

test('bash-only syntax is listed', () => {
  const { bashisms } = scanShell(`[[ a ]] && b <<< $'c' &> d; e=(1); echo \${f/a/b} \${g:-h} '[['`);
  expect(bashisms.map((b) => b.text)).toEqual(['[[', '<<<', "$'", '&>', '=(', '${f/a/b}']);
});

test.each([
  ['a "b', 'an unclosed quote'],
  ['a $(b', 'an unclosed parenthesis'],
  ['a &&', 'no command after "&&"'],
  ['| a', 'no command before "|"'],
  ['a >', 'nothing after ">"'],
  ['a )', 'a stray ")"'],
  ['$('.repeat(50_000), 'more than 64 levels of nesting'],
  ['${a:-'.repeat(50_000), 'more than 64 levels of nesting'],
])('problem %#', (text, message) => {
  expect(scanShell(text).problem?.message).toBe(message);
});

test('any text is scanned, with spans inside it', () => {
  const pieces = [...' \n\r\\\'"`$(){}<>|&;#=aE'.split(''), '$(', '${', '<<E', '[[', 'case ', 'for ', 'if '];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(texts, (parts) => {
      const text = parts.join('');
      const { commands, expansions, bashisms, problem } = scanShell(text);
      const words = commands.flatMap((command) => command.words);
      const spans = [...commands, ...words, ...expansions, ...bashisms, ...(problem ? [problem] : [])];
      return (
        spans.every(({ start, end }) => start >= 0 && start <= end && end <= text.length) &&
        words.every((word) => word.raw === text.slice(word.start, word.end))
      );
    }),
    { seed: 1, numRuns: 5000 },
  );
});
