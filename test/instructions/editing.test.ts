import fc from 'fast-check';
import { expect, test } from 'vitest';
import { instructionsConcept } from '../../server/src/agents/claude/instructions';
import { loadInstructions } from '../../server/src/agents/claude/instructions/load';
import { CLAUDE } from '../../server/src/agents/claude/name';
import { instructionsConcept as codexConcept } from '../../server/src/agents/codex/instructions';
import { hoverAt } from '../../server/src/features/authoring/hover';
import { scanMarkdown } from '../../server/src/syntax/markdown';
import { findingsIn, parseFixture, sessionOf, workspaceOf } from '../support/fixture';

function open(fixture, path, concept = instructionsConcept) {
  const session = sessionOf(fixture);
  const kind = concept.kinds.find(({ pattern, claims }) => pattern.test(path) && claims?.(session, path))!;
  return { kind, file: { agent: CLAUDE, session, path, text: session.workspace.text(path)! } };
}

const DOCS = '//- docs/my style.md\nA\n//- docs/logo.png\nB\n//- docs/.env\nC=1\n//- docs/api/\n';

test('imports link to their files', () => {
  const { kind, file } = open(
    `${DOCS}//- CLAUDE.md\n- See @docs/my\\ style.md#top, not @types/node\n`,
    '/repo/CLAUDE.md',
  );
  expect(kind.references!(file).map(({ span, path }) => [file.text.slice(span.start, span.end), path])).toEqual([
    ['@docs/my\\ style.md', '/repo/docs/my style.md'],
  ]);
});

test('completion offers folders and the files that would load', () => {
  const fixture = `${DOCS}//- CLAUDE.md\nSee @docs/m‸\n`;
  const { kind, file } = open(fixture, '/repo/CLAUDE.md');
  const suggestions = kind.suggest!(file, parseFixture(fixture).cursor!.offset);
  expect(suggestions).toMatchObject([
    { label: 'my style.md', snippet: 'my\\\\ style.md', span: { start: 10, end: 11 } },
    { label: 'api/', kind: 'folder' },
  ]);
  expect(kind.suggest!(file, 3)).toEqual([]);
});

test('a pattern says how many files it matches', () => {
  const fixture =
    '//- src/a.ts\n//- src/lib/b.ts\n//- c.ts\n//- .claude/rules/r.md\n---\npaths:\n  - "src/‸**"\n---\nRule.\n';
  const { path, offset } = parseFixture(fixture).cursor!;
  expect(hoverAt({ path, aliases: [path], project: sessionOf(fixture) }, offset)?.markdown).toContain(
    'Matches 2 files',
  );
});

test('the text that is cut is marked', () => {
  const cutText = ({ kind, file }) => kind.marks(file).cuts.map(({ span }) => file.text.slice(span.start, span.end));
  const memory = '/home/user/.claude/projects/-repo/memory/MEMORY.md';
  expect(cutText(open({ [memory]: `---\na: 1\n---\n${'a\r\n'.repeat(200)}b\r\nc\r\n` }, memory))).toEqual(['b\r\nc']);
  const agents = { '/repo/.git': { git: true }, '/repo/AGENTS.md': 'x'.repeat(32_766), '/repo/web/AGENTS.md': 'abcd' };
  expect(cutText(open(agents, '/repo/web/AGENTS.md', codexConcept))).toEqual(['cd']);
});

test('every mention is placed on its own text', () => {
  const pieces = [
    '@a.md',
    '@b/c.ts',
    ' ',
    '\n',
    '\r\n',
    '\n\n',
    '- ',
    '> ',
    '`',
    '**',
    '<!-- @x -->',
    '[',
    '](u@v)',
    '\t',
    '[r]: @u\n',
    'é@',
    '# ',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 25 }), (parts) => {
      const text = parts.join('');
      for (const { span } of scanMarkdown(text, 0).mentions) expect(text[span.start]).toBe('@');
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('Markdown that overflows the parser gives one finding, and still loads', () => {
  const files = { '/repo/CLAUDE.md': `${'>'.repeat(50_000)} @a.md` };
  expect(findingsIn(workspaceOf(files)).map(({ rule }) => rule)).toEqual(['file-not-checked']);
  expect(loadInstructions(sessionOf(files)).files).toMatchObject([{ status: 'loaded' }]);
});

test('a glob that would backtrack for years counts as no match', () => {
  const glob = `${'*a'.repeat(30)}b`;
  const session = sessionOf({
    '/repo/.claude/settings.json': JSON.stringify({ claudeMdExcludes: [`**/${glob}`] }),
    [`/repo/.claude/rules/${'a'.repeat(80)}.md`]: `---\npaths: "${glob}"\n---\nRule.`,
  });
  expect(loadInstructions(session, `/repo/${'a'.repeat(80)}`).files).toMatchObject([{ reason: 'paths do not match' }]);
});
