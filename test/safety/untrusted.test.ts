import { describe, expect, it } from 'vitest';
import { shownInEditor, sightings } from './everything-shown';
import { DESCRIBED_FILES, plantedTexts, PROJECT } from './planting';

/** In the outside files' text, and in the names that no project file spells out. */
const PRIVATE = /confidential|payroll7/;
const SKILL = '---\nname: confidential\ndescription: confidential\n---\nconfidential\n';
const OUT = '/home/user/private';
const UP = `../../../../../../..${OUT}`;

const OUTSIDE = {
  ...Object.fromEntries(
    [
      'notes.md',
      'payroll7.md',
      'MEMORY.md',
      'CLAUDE.md',
      'SKILL.md',
      'skills/a/SKILL.md',
      'agents/a.md',
      '.claude/skills/a/SKILL.md',
      '.claude/agents/a.md',
    ].map((name) => [`${OUT}/${name}`, SKILL]),
  ),
  [`${OUT}/role.toml`]:
    'name = "confidential"\ndescription = "confidential"\ndeveloper_instructions = "confidential"\n',
  [`${OUT}/servers.json`]: '{ "mcpServers": { "confidential": { "command": "confidential" } } }',
  [`${OUT}/.claude-plugin/plugin.json`]: '{ "name": "confidential" }',
  [`${OUT}/.claude-plugin/marketplace.json`]:
    '{ "name": "shop", "plugins": [{ "name": "confidential", "source": "./" }] }',
  [`${OUT}/.git/worktrees/other/gitdir`]: '/elsewhere/.git\n',
  '/home/user/.claude/projects/-home-user-private/memory/MEMORY.md': 'confidential\n',
  '/home/user/.claude.json': JSON.stringify({
    projects: { '/repo': { hasTrustDialogAccepted: true, hasClaudeMdExternalIncludesApproved: true } },
  }),
};

const link = (name: string) => ({ symlink: `${OUT}/${name}` });
const { '/repo/.git': _, ...WITHOUT_GIT } = PROJECT;

/** Each shows an outside file if the folder is trusted. */
const ROUTES = {
  'a linked CLAUDE.md': { 'CLAUDE.md': link('notes.md') },
  'a linked AGENTS.md': { 'AGENTS.md': link('notes.md') },
  'a linked skills folder': { '.claude/skills/a': link('skills/a'), '.agents/skills/a': link('skills/a') },
  'a linked subagent': { '.claude/agents/a.md': link('agents/a.md'), '.codex/agents/a.toml': link('role.toml') },
  'a linked .mcp.json': { '.mcp.json': link('servers.json') },
  'an import': { 'CLAUDE.md': `@${OUT}/notes.md\n@~/private/notes.md\n@${UP}/notes.md\n` },
  'an import through a link': { 'CLAUDE.md': '@out/notes.md\n', out: link('') },
  'the completion of an import': { 'CLAUDE.md': '@~/private/' },
  'a near miss of an import': { 'CLAUDE.md': `@${UP}/PAYROLL7.md` },
  'a near miss of a link in a skill': {
    '.claude/skills/a/SKILL.md': `---\ndescription: A.\n---\n[a](${UP}/payroll.md)\n`,
  },
  autoMemoryDirectory: { '.claude/settings.local.json': '{ "autoMemoryDirectory": "~/private" }' },
  model_instructions_file: { '.codex/config.toml': `model_instructions_file = "${OUT}/notes.md"\n` },
  config_file: { '.codex/config.toml': `[agents.a]\nconfig_file = "${OUT}/role.toml"\n` },
  "a manifest's path through a link": {
    '.claude/skills/kit/.claude-plugin/plugin.json':
      '{ "name": "kit", "skills": "./out/skills", "mcpServers": "./out/servers.json" }',
    '.claude/skills/kit/out': link(''),
  },
  "a .git file's pointer": { '.git': `gitdir: ${OUT}/.git/worktrees/other\n` },
};

describe.each(Object.keys(ROUTES))('%s', { timeout: 60_000 }, (name) => {
  const own = Object.fromEntries(Object.entries(ROUTES[name]).map(([path, spec]) => [`/repo/${path}`, spec]));
  const files = { ...('/repo/.git' in own ? WITHOUT_GIT : PROJECT), ...OUTSIDE, '/repo/src/a.ts': '', ...own };
  const opened = ['/repo/src/a.ts', ...Object.keys(own).filter((path) => typeof own[path] === 'string')];
  const seen = async (options) =>
    sightings(await shownInEditor(files, opened, { at: /$|(?<=[/"])/g, ...options }), PRIVATE);

  it('shows the outside file in a trusted folder', async () => {
    expect(await seen({ trusted: true })).not.toEqual([]);
  });

  it.each([[['/repo']], [['/repo/src']], [[]]])(
    'shows nothing of it in Restricted Mode, with %j open',
    async (folders) => {
      expect(await seen({ trusted: false, folders })).toEqual([]);
    },
  );
});

const PATHS = [`${OUT}/`, `${UP}/payroll.md`, `${OUT}/role.toml`, `./${UP}/servers.json`];

it.each(DESCRIBED_FILES.filter((path) => path.startsWith('/repo/')))(
  'no value in %s leads outside',
  { timeout: 120_000 },
  async (path) => {
    const found = [];
    for (const text of PATHS.flatMap((written) => plantedTexts(path, { text: () => written }))) {
      const files = { ...PROJECT, ...OUTSIDE, [path]: text };
      found.push(...sightings(await shownInEditor(files, [path], { trusted: false, at: /(?<=private\/)/g }), PRIVATE));
    }
    expect(found).toEqual([]);
  },
);

it("still shows the user's own files, and a real worktree's checkout", async () => {
  const files = {
    ...WITHOUT_GIT,
    ...OUTSIDE,
    '/home/user/.claude/CLAUDE.md': '@~/private/payroll7.md\n',
    '/repo/.git': `gitdir: ${OUT}/.git/worktrees/other\n`,
    [`${OUT}/.git/worktrees/other/gitdir`]: '/repo/.git\n',
  };
  const shown = await shownInEditor(files, ['/home/user/.claude/CLAUDE.md'], { trusted: false });
  expect(sightings(shown, /^~\/private\/payroll7\.md$|^~\/.*-private\/memory\/MEMORY\.md$/)).toHaveLength(2);
});
