// docs/rules.md is written from the rule summaries and examples. `npm run docs` renews it.
import { expect, test } from 'vitest';
import { RULE_SUMMARIES, RULE_TOPICS } from '../../server/src/model/rules';
import { findingsIn, parseFixture, workspaceOf } from '../support/fixture';

const modules = Object.values(import.meta.glob('./*.examples.ts', { eager: true }));
const allExamples = modules.flatMap(({ examples }) => examples);
const MAX_SHOWN_LINE = 140;

/** An example from the rule's own topic comes first. */
function exampleOf(rule) {
  const generic = Object.values(import.meta.glob('./files.examples.ts', { eager: true }))[0].examples;
  return [...generic, ...allExamples].find((example) => example.rule === rule && example.passes);
}

test.each([...RULE_SUMMARIES.keys()])('%s has a failing and a passing example', (rule) => {
  expect(exampleOf(rule)?.rule).toBe(rule);
});

test('no two topics define one rule', () => {
  expect(Object.values(RULE_TOPICS).flatMap((rules) => Object.keys(rules))).toEqual([...RULE_SUMMARIES.keys()]);
});

test('the rule reference is current', async () => {
  const topics = Object.entries(RULE_TOPICS);
  const page = [
    '# Rules',
    '<!-- Generated from server/src/model/rules/ and test/rules/ by `npm run docs`. -->',
    "A finding's severity is its consequence, so one rule may have several. An **error** means that the agent does not start, or drops a file, component or entry. A **warning** means that it loads, but this part is ignored, is cut or can never match. **Information** means that it works, but is deprecated or fragile. A **hint** is advice, and is off unless asked for.",
    // This page is packaged without the others, so it links to none.
    'A `.loadout.json` at the root of the project changes a severity or turns a rule off: `{ "rules": { "unknown-key": "off" } }`.',
    'In the examples, `//-` starts a file and carets mark the finding.',
    topics
      .map(
        ([topic, rules]) =>
          `- **${topic}:** ${Object.keys(rules)
            .map((id) => `[${id}](#${id})`)
            .join(', ')}`,
      )
      .join('\n'),
    ...topics.flatMap(([topic, rules]) => [
      `## ${topic}`,
      ...Object.entries(rules).flatMap(([id, summary]) => entryOf(id, summary)),
    ]),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../docs/rules.md');
});

function entryOf(rule, summary) {
  const example = exampleOf(rule);
  if (!example) return [];
  const workspace = workspaceOf({ ...parseFixture(example.fails).files, ...example.extraFiles });
  const finding = findingsIn(workspace, { hints: true, agent: example.agent }).find((each) => each.rule === rule);
  const fixes = (finding.fixes ?? []).map(({ title }) => prose(title)).join('; ');
  return [
    `### ${rule}`,
    summary,
    `Fails: ${prose(example.about)}.`,
    ...fenced(example.fails),
    `> ${prose(finding.message)}${fixes && `\n>\n> Quick fix: ${fixes}`}`,
    'Passes:',
    ...fenced(example.passes),
  ];
}

/** Escapes only what Markdown would act on, since the page is also read as text. */
function prose(text) {
  return text.replace(/[\\`*<$]|(?<!\w)_|\]\(/g, (mark) => mark.replace(/./g, '\\$&'));
}

function fenced(fixture) {
  const lines = fixture
    .trim()
    .split('\n')
    .map((line) => (line.length > MAX_SHOWN_LINE ? `${line.slice(0, 100)} … ${line.slice(-35)}` : line));
  const shown = lines.length > 40 ? [...lines.slice(0, 25), '…', ...lines.slice(-10)] : lines;
  const fence = fixture.includes('```') ? '````' : '```';
  return fixture.trim() === '' ? [] : [`${fence}text\n${shown.join('\n')}\n${fence}`];
}
