import { describe, expect, test } from 'vitest';
import { claude } from '../../server/src/agents/claude';
import { loadSubagents } from '../../server/src/agents/claude/subagents/load';
import { setupOf } from '../../server/src/features/setup';
import { findingsIn } from '../support/fixture';
import { recordedCases, sessionOfCase, testCases, workspaceOfCase } from './recorded';

const more = recordedCases('claude-frontmatter-more');

describe('the subagents that the setup calls loaded are those that Claude Code lists', () => {
  const cases = [...recordedCases('claude-validation'), ...more].filter(
    ({ observed, files }) =>
      observed.builtInSkillChars !== undefined &&
      (observed.agents || Object.keys(files).some((path) => path.includes('/agents/'))),
  );
  testCases(cases, (recorded) => {
    const loaded = setupOf(claude, sessionOfCase(recorded))
      .filter(({ kind, status }) => kind === 'subagent' && status === 'loaded')
      .map(({ name }) => name);
    const listed = (recorded.observed.agents ?? []).map((entry) => entry.slice(0, entry.indexOf(': ')));
    expect(loaded.sort()).toEqual(listed.sort());
  });
});

test('of two subagents with one name, the same one wins', () => {
  for (const recorded of more.filter(({ name }) => ['agent-names', 'agent-scopes'].includes(name))) {
    for (const { name, path, inactive } of loadSubagents(sessionOfCase(recorded))) {
      const tool = /^tools: (Read|Bash|Edit)$/m.exec(recorded.files[path])?.[1];
      if (tool) expect(recorded.observed.agents.includes(`${name}: d (Tools: ${tool})`), path).toBe(!inactive);
    }
  }
});

test('doubtful YAML is an error exactly where Claude Code loses it', () => {
  const recorded = more.find(({ name }) => name === 'skill-yaml-leniency');
  const faulted = findingsIn(workspaceOfCase(recorded), { agent: 'claude' })
    .filter(({ severity }) => severity === 'error')
    .map(({ path }) => `${path.split('/').at(-2)}: BODY`);
  expect(faulted.sort()).toEqual(recorded.observed.skills.filter((entry) => entry.endsWith(': BODY')).sort());
});
