import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bodySizeMarks } from '../../server/src/agents/shared/skills/body-size';
import { completionsAt } from '../../server/src/features/authoring/completion';
import { hoverAt } from '../../server/src/features/authoring/hover';
import { referenceAt, referencesOf } from '../../server/src/features/authoring/navigation';
import { rename } from '../../server/src/features/authoring/rename';
import { applyEdits } from '../../server/src/syntax/span';
import { findingsIn, parseFixture, sessionOf, workspaceOf } from '../support/fixture';

const PROJECT = `
//- .claude/skills/deploy/SKILL.md
---
name: deploy
description: Deploys
context: fork
agent: reviewer
---
See [the steps](references/steps.md), and run \`scripts/go.sh\`.
//- .claude/skills/deploy/references/steps.md
//- .claude/skills/deploy/scripts/go.sh
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews
skills: deploy
tools: Read, Agent(Explore, reviewer)
---
//- .mcp.json
{ "mcpServers": { "github": { "command": "gh-mcp" } } }
//- .claude/settings.json
{ "agent": "reviewer", "skillOverrides": { "deploy": "on" },
  "permissions": { "deny": ["Agent(reviewer)", "Skill(deploy *)"] },
  "hooks": { "SubagentStop": [{ "matcher": "Plan|reviewer", "hooks": [] }] } }
`;
const SKILL = '.claude/skills/new/SKILL.md';
const SUBAGENT = '.claude/agents/new.md';
const SETTINGS = '.claude/settings.local.json';

function open(fixture: string) {
  const { files, cursor } = parseFixture(fixture);
  const project = sessionOf(files);
  const subjectAt = (path) => ({ path, aliases: [path], project });
  return { files, subjectAt, subject: cursor && subjectAt(cursor.path), offset: cursor?.offset };
}

test.each([
  [SKILL, '---\nagent: ‸\n---', ['reviewer', 'Explore']],
  [SKILL, '---\nname: ‸\n---', ['new']],
  [SKILL, '---\nall‸\n---', ['allowed-tools']],
  [SKILL, '---\narguments: [env]\n---\nGo to $‸', ['$ARGUMENTS', '$env', '$0', '${CLAUDE_SKILL_DIR}']],
  [SUBAGENT, '---\ntools: Read, ‸\n---', ['Grep', 'mcp__github']],
  [SUBAGENT, '---\nskills:\n  - ‸\n---', ['deploy']],
  [SUBAGENT, '---\nmcpServers: [‸]\n---', ['github']],
  [SETTINGS, '{ "agent": "‸" }', ['reviewer']],
  [SETTINGS, '{ "permissions": { "deny": ["Agent(‸"] } }', ['Agent(reviewer)']],
  [SETTINGS, '{ "hooks": { "SubagentStop": [{ "matcher": "‸" }] } }', ['reviewer']],
])('completion in %s at %j', (path, text, labels) => {
  const { subject, offset } = open(`${PROJECT}//- ${path}\n${text}`);
  expect(completionsAt(subject, offset).map(({ label }) => label)).toEqual(expect.arrayContaining(labels));
});

test.each([
  ['$‸1', 'Argument number 2'],
  ['${CLAUDE_SKILL‸_DIR}', '`.claude/skills/new`'],
  ['${CLAUDE_PLUGIN‸_ROOT}', 'only in a plugin'],
  ['!`npm ‸test`', 'No rule that was read allows it'],
])('hover on %s', (body, words) => {
  const { subject, offset } = open(`//- ${SKILL}\n---\ndescription: New\n---\n${body}`);
  expect(hoverAt(subject, offset)?.markdown).toContain(words);
});

test('a body links to the files that come with it', () => {
  const folder = '/repo/.claude/skills/deploy';
  expect(referencesOf(open(PROJECT).subjectAt(`${folder}/SKILL.md`)).map(({ path }) => path)).toEqual(
    expect.arrayContaining([`${folder}/references/steps.md`, `${folder}/scripts/go.sh`]),
  );
});

test.each([
  ['deploy', '/repo/.claude/skills/ship'],
  ['reviewer', '/repo/.claude/agents/ship.md'],
])('renaming %s changes every structured use', (name, movedTo) => {
  const { files, subjectAt, subject, offset } = open(PROJECT.replace(`name: ${name}`, `name: ‸${name}`));
  const paths = Object.keys(files).filter((path) => files[path].text);
  const { edits, move } = rename(subject, referenceAt(subject, offset), 'ship', paths.map(subjectAt));
  expect(move.to).toBe(movedTo);
  for (const path of paths) {
    expect(applyEdits(files[path].text, edits.get(path) ?? [])).toBe(files[path].text.replaceAll(name, 'ship'));
  }
});

test('a long body shows its size and both limits', () => {
  const text = `---\ndescription: Long\n---\n${'Check that every step of the release has passed, then go on.\n'.repeat(600)}`;
  const { labels } = bodySizeMarks({ session: sessionOf(workspaceOf('')), text }, text.indexOf('Check'), {
    isCompacted: true,
  });
  const lineOf = ({ offset }) => text.slice(0, offset).split('\n').length;
  expect(labels.map((label) => label.text)).toEqual([
    expect.stringMatching(/^body: 600 lines, ≈\d\.\dk tokens/),
    'past the advised 500 lines',
    expect.stringContaining('after compaction'),
  ]);
  expect(labels.slice(0, 2).map(lineOf)).toEqual([4, 501]);
});

describe.each([SKILL, SUBAGENT, '.agents/skills/new/SKILL.md'])('any frontmatter in %s', (path) => {
  const word = fc.constantFrom(...'a Read b: "c" \'d #e [f] {g} *h &i !j > | --- , \\ `k` $1 - ? @l'.split(' '));
  const lead = fc.constantFrom(
    'name: ',
    'description: ',
    'model:',
    'tools: ',
    'allowed-tools: ',
    'x: ',
    '  ',
    '  - ',
    '\t',
    '',
  );
  const line = fc.tuple(lead, fc.array(word, { maxLength: 3 })).map(([start, words]) => start + words.join(' '));
  const file = fc
    .tuple(fc.array(line, { maxLength: 5 }), fc.constantFrom('\n', '\r\n'))
    .map(([lines, lineEnd]) => ['---', ...lines, '---', 'Body', ''].join(lineEnd));
  const check = (text) => findingsIn(workspaceOf({ '/repo/.git': { git: true }, [`/repo/${path}`]: { text } }));

  test('is checked, and a repair of its syntax leaves no syntax error', () => {
    fc.assert(
      fc.property(file, (text) => {
        for (const { rule, span, fixes = [] } of check(text)) {
          expect(rule).not.toBe('file-not-checked');
          expect(span.start <= span.end && span.end <= text.length).toBe(true);
          if (rule !== 'syntax-error' || !fixes[0]) continue;
          const left = check(applyEdits(text, fixes[0].edits)).filter((after) => after.rule === rule);
          expect(
            left.map(({ message }) => message).filter((message) => !message.includes('"key: value", with')),
          ).toEqual([]);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
