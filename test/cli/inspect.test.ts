import { expect, test } from 'vitest';
import { loadout, loadoutInTerminal } from '../support/cli';

const PROJECT = `
//- CLAUDE.md
@AGENTS.md
//- AGENTS.md
Use pnpm.
//- web/AGENTS.md
Use React.
//- web/pay.ts
//- .claude/rules/web.md
---
paths: web/**
---
No inline styles.
//- .claude/skills/deploy/SKILL.md
---
description: Deploys the shop.
---
//- .claude/settings.json
{ "permissions": { "deny": ["Bash(git push *)"] } }
`;

const agentsOf = async (fixture, ...args) =>
  JSON.parse((await loadout(fixture, ...args, '--format', 'json')).stdout).agents;

test('instructions lists the files in prompt order, for the file and the start folder', async () => {
  const [claude, codex] = await agentsOf(PROJECT, 'instructions', 'web/pay.ts');
  expect(claude.files.filter(({ status }) => status === 'loaded')).toMatchObject([
    { path: '/repo/CLAUDE.md', when: 'start' },
    {
      path: '/repo/AGENTS.md',
      when: 'start',
      importedBy: '/repo/CLAUDE.md',
      text: expect.stringContaining('Use pnpm.'),
    },
    { path: '/repo/.claude/rules/web.md', when: 'read' },
  ]);
  expect(codex.files.at(-1)).toMatchObject({ path: '/repo/web/AGENTS.md', status: 'skipped', loadsFrom: '/repo/web' });
  expect(await agentsOf(PROJECT, 'instructions', '--agent', 'codex', '--cwd', 'web')).toMatchObject([
    { merged: 'Use pnpm.\n\n\nUse React.\n' },
  ]);
});

test('skills gives the entry as sent, and the budget of the model', async () => {
  const [{ budget, skills }] = await agentsOf(PROJECT, 'skills', '--agent', 'claude', '--model', 'claude-sonnet-4-6');
  expect(budget).toMatchObject({ unit: 'columns', limit: 8000 });
  expect(skills[0]).toMatchObject({
    name: 'deploy',
    status: 'listed',
    builtIn: false,
    entry: 'deploy: Deploys the shop.',
  });
});

test('setup and explain name the line of a rule', async () => {
  const place = { path: '/repo/.claude/settings.json', line: 1 };
  expect(await agentsOf(PROJECT, 'setup', '--agent', 'claude')).toMatchObject([
    { items: [{ kind: 'permission', status: 'loaded', ...place }] },
  ]);
  expect(await agentsOf(PROJECT, 'explain', '--agent', 'claude', '--command', 'ls && git push origin')).toMatchObject([
    { decision: 'deny', rules: [{ text: 'Bash(git push *)', ...place }], hooks: [] },
  ]);
});

test.each(['instructions', 'skills', 'setup'])('%s says why an agent would not start', async (command) => {
  const broken = `${PROJECT}//- /etc/claude-code/managed-settings.json\n{\n//- ~/.codex/config.toml\nprofile = "x"\n`;
  expect((await agentsOf(broken, command)).map(({ refusal }) => refusal)).toEqual([
    expect.stringContaining('managed-settings.json'),
    expect.stringContaining('config.toml'),
  ]);
  expect((await loadout(broken, command)).stdout).toContain('Does not start');
});

test('a profile that has no file is pointed out', async () => {
  const fixture = `${PROJECT}//- ~/.codex/review.config.toml\n`;
  expect((await loadout(fixture, 'skills', '--profile', 'review')).stderr).toBe('');
  expect(await loadout(fixture, 'skills', '--profile', 'reveiw')).toMatchObject({
    status: 0,
    stderr: 'loadout: Codex has no profile "reveiw". Did you mean "review"?\n',
  });
});

test.each([['skills'], ['check'], ['new'], ['check', '--help']])(
  '%s wraps in a terminal, and loses no word',
  async (...args) => {
    const fixture = `${PROJECT}//- .claude/settings.local.json\n{ "langauge": "Japanese" }\n`;
    const [piped, wrapped] = [await loadout(fixture, ...args), await loadoutInTerminal(72, fixture, ...args)];
    const tooLong = ({ stdout }) => stdout.split('\n').filter((line) => line.length > 72);
    expect(tooLong(piped)).not.toEqual([]);
    expect(tooLong(wrapped)).toEqual([]);
    expect(wrapped.stdout.split(/\s+/)).toEqual(piped.stdout.split(/\s+/));
  },
);

test('skills names trust as the cause where the project turns descriptions on', async () => {
  const fixture = `${PROJECT}//- .codex/config.toml\n[features]\nomit_skill_descriptions = false\n`;
  const [{ notice }] = await agentsOf(fixture, 'skills', '--agent', 'codex');
  expect(notice).toContain('.codex/config.toml turns descriptions on, but the project is not trusted');
});

test('explain suggests the tool that was meant', async () => {
  const [{ reason }] = await agentsOf(PROJECT, 'explain', '--agent', 'claude', '--tool', 'bash');
  expect(reason).toContain('Did you mean "Bash"?');
});

test('compare says so when there is nothing to compare', async () => {
  expect((await loadout('//- a.ts\n', 'compare')).stdout).toContain('Neither has anything to compare');
});
