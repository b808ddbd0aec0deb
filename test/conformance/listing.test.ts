import { describe, expect } from 'vitest';
import { loadSkills as loadClaudeSkills } from '../../server/src/agents/claude/listing/load';
import { loadSkills as loadCodexSkills } from '../../server/src/agents/codex/listing/load';
import { recordedCases, sessionOfCase, testCases } from './recorded';

const entriesOf = (skills) => skills.filter(({ entry, builtIn }) => entry && !builtIn).map(({ entry }) => entry);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

function judgeClaude(recorded) {
  const { observed, file } = recorded;
  const { skills, budget } = loadClaudeSkills(sessionOfCase(recorded), file);
  const start = skills.filter(({ when, cost }) => when === 'start' && cost > 0);
  // A recording takes a built-in for the case's own skill if the case has a file of that name.
  const isNamed = (entry, name) => entry === name || entry.startsWith(`${name}: `);
  const mistaken = start.filter(
    ({ builtIn, name }) => builtIn && observed.skills?.some((entry) => isNamed(entry, name)),
  );
  expect(entriesOf(start)).toEqual(
    (observed.skills ?? []).filter((entry) => !mistaken.some(({ name }) => isNamed(entry, name))),
  );

  // Recordings abbreviate the note on a nested skill.
  const added = entriesOf(skills.filter(({ when }) => when === 'read'));
  expect(added.map((entry) => entry.replace(/ \((from|scoped to) (\S+) — [^)]*\)/, ' ($1 $2 …)'))).toEqual(
    observed.skillsAfterRead ?? [],
  );

  const overflow = { skills: start.length, chars: budget.demand, budget: budget.limit };
  expect(budget.demand > budget.limit ? overflow : undefined).toEqual(observed.skillOverflow);
  expect(budget.used).toBe(Math.max(0, sum(start.map(({ cost }) => cost + 1)) - 1));

  // Recordings count characters without the leading "- ", among them up to two line breaks, which have no width.
  const builtIns = start.filter((skill) => skill.builtIn && !mistaken.includes(skill));
  const lineBreaks = observed.builtInSkillChars - sum(builtIns.map(({ cost }) => cost - 2));
  const api = builtIns.find(({ name }) => name === 'claude-api');
  expect(api?.status === 'shortened' ? [0, 1, 2] : [api?.status === 'listed' ? 2 : 0]).toContain(lineBreaks);
  expect(builtIns.flatMap(({ entry }) => entry ?? [])).toEqual(observed.builtInSkillsNameOnly ?? []);
}

function judgeCodex(recorded) {
  const { observed } = recorded;
  const { skills, preamble = [], refusal } = loadCodexSkills(sessionOfCase(recorded));
  expect(refusal !== undefined).toBe(observed.started === false);
  if (refusal) return;
  expect(entriesOf(skills)).toEqual(observed.skills ?? []);
  expect(sum(skills.filter(({ builtIn }) => builtIn).map(({ cost }) => cost))).toBe(observed.builtInSkillTokens);
  if (observed.skills)
    expect(preamble).toEqual((observed.skillRoots ?? []).map((root, i) => `- \`r${i}\` = \`${root}\``));
  const rejected = (observed.warnings ?? []).flatMap(
    (warning) => /^failed to load skill (.*?): /.exec(warning)?.[1] ?? [],
  );
  expect(skills.filter(({ status }) => status === 'dropped').map(({ path }) => path)).toEqual(
    expect.arrayContaining(rejected),
  );
}

describe('Claude Code', () =>
  testCases([...recordedCases('claude-skills'), ...recordedCases('claude-listing-more')], judgeClaude));

describe('Codex', () =>
  testCases([...recordedCases('codex-skills'), ...recordedCases('codex-listing-more')], judgeCodex));
