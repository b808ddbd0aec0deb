import { describe, expect, test } from 'vitest';
import { summarize as summarizeClaude } from './claude/summary';
import { summarize as summarizeCodex } from './codex/summary';

describe('Claude Code', () => {
  const reminder = (text) => ({ text: `<system-reminder>\n${text}\n</system-reminder>` });
  const file = (path, text, label = 'project instructions') => `Contents of ${path} (${label}):\n\n${text}\n`;
  const skills = (...entries) =>
    reminder(`The following skills are available for use with the Skill tool:\n\n- ${entries.join('\n- ')}`);

  function summaryOf(atStart, later = [], files = {}, debug = []) {
    const messages = [{ content: atStart }, { content: [{ content: later }] }];
    const requests = [{ messages: messages.slice(0, 1) }, { messages }];
    return summarizeClaude({ requests, events: [{ subtype: 'init' }], stderr: '', debug }, { files });
  }

  test('keeps instruction files in their order, except that rules are sorted', () => {
    const paths = ['/repo/CLAUDE.md', '/repo/.claude/rules/b.md', '/repo/.claude/rules/a.md'];
    const { instructions } = summaryOf(
      [reminder(paths.map((path) => file(path, 'Text')).join('\n'))],
      [reminder(file('/repo/web/CLAUDE.md', 'x'.repeat(2001)))],
    );
    expect(instructions.map(({ path, when }) => `${when} ${path}`)).toEqual([
      'start /repo/CLAUDE.md',
      'start /repo/.claude/rules/a.md',
      'start /repo/.claude/rules/b.md',
      'read /repo/web/CLAUDE.md',
    ]);
    expect(instructions[0].text).toBe('Text');
    expect(instructions[3].text).toMatchObject({ chars: 2001, tail: 'x'.repeat(200) });
  });

  test('unquotes the memory, and notes its cut', () => {
    const quoted = 'A note.\n\n> one\n> two\n\nWARNING: MEMORY.md is too long.';
    expect(summaryOf([reminder(file('/m/MEMORY.md', quoted, 'auto-memory'))]).instructions).toEqual([
      { path: '/m/MEMORY.md', when: 'start', text: 'one\ntwo', truncated: true },
    ]);
  });

  test("counts built-in skills, and keeps the case's own, also under a built-in's name", () => {
    const listing = skills('deploy: Ships', 'loop: Mine', 'run: Runs', 'init');
    const debug = ['Skill listing over budget: 4 skills, 90 chars > 80'];
    expect(summaryOf([listing], [], { '/repo/.claude/skills/loop/SKILL.md': '' }, debug)).toEqual({
      skills: ['deploy: Ships', 'loop: Mine'],
      builtInSkillChars: 'run: Runsinit'.length,
      builtInSkillsNameOnly: ['init'],
      skillOverflow: { skills: 4, chars: 90, budget: 80 },
    });
  });

  test('collects the marks that hooks leave', () => {
    expect(summaryOf([{ text: 'FIRED_b FIRED_a FIRED_b' }]).fired).toEqual(['FIRED_a', 'FIRED_b']);
  });

  test('a run with no request did not start', () => {
    const turn = { requests: [], events: [], stderr: 'Bad flag', debug: [] };
    expect(summarizeClaude(turn, { files: {} })).toEqual({ started: false, stderr: 'Bad flag' });
  });
});

describe('Codex', () => {
  const message = (role, ...texts) => ({ role, content: texts.map((text) => ({ text })) });

  test("separates the case's instructions, skills and warnings from Codex's own", () => {
    const listing = `<skills_instructions>
### Skill roots
- \`r0\` = \`/repo/.agents/skills\`
- \`r1\` = \`/home/user/.codex/skills/.system\`
### Available skills
- imagegen (file: r1/imagegen/SKILL.md)
- deploy (file: r0/deploy/SKILL.md)
`;
    const input = [
      message('developer', 'You are Codex.', listing, 'Be brief.'),
      message('user', '# AGENTS.md instructions for /repo\n\n<INSTRUCTIONS>\nUse tabs.\n</INSTRUCTIONS>'),
    ];
    const stderr = 'Reading additional input\n2027-01-02T00:00:00Z ERROR core: failed to load\n';
    const events = [{ item: { type: 'error', message: 'Unknown key' } }];
    expect(summarizeCodex({ requests: [{ input }], events, stderr })).toEqual({
      instructions: 'Use tabs.',
      instructionsFor: '/repo',
      developerInstructions: ['Be brief.'],
      skills: ['deploy (file: r0/deploy/SKILL.md)'],
      skillRoots: ['/repo/.agents/skills', '/home/user/.codex/skills/.system'],
      builtInSkillTokens: 10,
      warnings: ['Unknown key', 'failed to load'],
    });
  });

  test('a run with no request did not start', () => {
    expect(summarizeCodex({ requests: [], events: [], stderr: 'Error\n' })).toEqual({
      started: false,
      stderr: 'Error',
    });
  });
});
