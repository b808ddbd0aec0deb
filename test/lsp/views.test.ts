import { describe, expect, it } from 'vitest';
import { uriOf } from '../../server/src/lsp/uris';
import { parseFixture } from '../support/fixture';
import { startServer } from '../support/lsp';
import { memoryHost } from '../support/memory-host';

const skill = (description) => `---\nname: deploy\ndescription: ${description}\n---\nShip it.\n`;
const SKILL = '/repo/.claude/skills/deploy/SKILL.md';
const uri = uriOf('/repo/web/pay.ts');

const PROJECT = `
//- CLAUDE.md
@AGENTS.md
//- AGENTS.md
Count in cents.
//- web/AGENTS.md
Label every control.
//- web/pay.ts
//- .claude/rules/web.md
---
paths: web/**
---
Use the tokens.
//- .claude/rules/db.md
---
paths: db/**
---
Never edit a migration.
//- .claude/settings.json
{
  "model": "claude-sonnet-4-6",
  "permissions": { "ask": ["Bash(git *)"], "deny": ["Bash(git push *)"] }
}
//- .claude/skills/deploy/SKILL.md
${skill('Deploy the shop.')}`;

const start = (extra = {}) => startServer(memoryHost({ ...parseFixture(PROJECT).files, ...extra }));
const flatten = (rows) => rows.flatMap((row) => [row, ...flatten(row.children ?? [])]);

/** Labels as an indented list, without what is folded under the launch row. */
const outline = (rows, depth = 0) =>
  rows.flatMap(({ label, icon, tone, children = [] }) => [
    `${'  '.repeat(depth)}${label}${tone ? ` (${tone})` : ''}`,
    ...(icon === 'folder' ? [] : outline(children, depth + 1)),
  ]);

describe('rows', () => {
  it('group instructions by when they load, with imports under their importer', async () => {
    const server = await start();
    expect(outline(await server.request('loadout/rows', { view: 'instructions', uri }))).toEqual([
      'Claude Code',
      '  Started in ./',
      '  At start',
      '    CLAUDE.md',
      '      AGENTS.md',
      '  When this file is read',
      '    .claude/rules/web.md',
      '  Not loaded',
      '    web/AGENTS.md (inactive)',
      '    .claude/rules/db.md (inactive)',
      'Codex',
      '  Started in ./',
      '  At start',
      '    AGENTS.md',
      '  Not loaded',
      '    web/AGENTS.md (inactive)',
    ]);
  });

  it('follow the chosen start folder, which is remembered for the workspace folder', async () => {
    const server = await start();
    const nested = async () =>
      flatten(await server.request('loadout/rows', { view: 'instructions', uri })).findLast(
        ({ label }) => label === 'web/AGENTS.md',
      );
    const { startHere } = await nested();
    for (const folder of ['/repo', startHere]) {
      expect((await server.request('loadout/launchOptions', { uri: uriOf(folder) })).workspaceFolder).toBe(
        uriOf('/repo'),
      );
    }
    await server.notify('loadout/choices', { [uriOf('/repo')]: { startFolder: uriOf(startHere) } });
    expect((await nested()).tone).toBeUndefined();
  });

  it('offer to start where there is work or configuration, not in an agent folder', async () => {
    const skill = '/repo/apps/web/.claude/skills/ship/SKILL.md';
    const server = await start({
      [skill]: 'Ship it.',
      '/repo/packages/db/AGENTS.md': 'Use SQL.',
      '/repo/skills/loose/SKILL.md': 'Loose.',
    });
    await server.request('loadout/settled');
    const { startFolders } = await server.request('loadout/launchOptions', { uri: uriOf(skill) });
    expect(startFolders.map((folder) => folder.uri)).toEqual(
      ['/repo', '/repo/apps', '/repo/apps/web', '/repo/packages/db', '/repo/web'].map(uriOf),
    );
  });

  it('open the line for which an agent does not start', async () => {
    const path = '/home/user/.codex/config.toml';
    const server = await start({ [path]: 'model = "gpt-5.5"\nnotify = "say"\n' });
    const rows = flatten(await server.request('loadout/rows', { view: 'instructions', uri }));
    expect(rows.find(({ label }) => label === 'Does not start').action).toEqual({ kind: 'open', path, line: 1 });
  });

  it('list deny rules first, each opening its line', async () => {
    const rows = flatten(await (await start()).request('loadout/rows', { view: 'setup', uri }));
    const permissions = rows.find(({ label }) => label === 'Permissions');
    expect(outline(permissions.children)).toEqual(['deny', '  Bash(git push *)', 'ask', '  Bash(git *)']);
    expect(permissions.children[0].children[0].action).toEqual({
      kind: 'open',
      path: '/repo/.claude/settings.json',
      line: 2,
    });
  });

  it('of a large group of skills are sent when it is opened', async () => {
    const many = Array.from({ length: 100 }, (_, index) => [`/repo/.claude/skills/s${index}/SKILL.md`, 'Help.']);
    const server = await start(Object.fromEntries(many));
    const group = flatten(await server.request('loadout/rows', { view: 'skills' })).find(
      ({ label }) => label === 'Project',
    );
    expect(group).toMatchObject({ hasChildren: true });
    expect(group.children).toBeUndefined();
    expect(await server.request('loadout/rows', { view: 'skills', parent: group.id })).toHaveLength(101);
  });

  it.each(['instructions', 'skills', 'setup'])('are none in the %s view if nothing is configured', async (view) => {
    const server = await startServer(memoryHost(parseFixture('//- web/pay.ts').files));
    expect(await server.request('loadout/rows', { view, uri })).toEqual([]);
  });

  it.each(['instructions', 'skills', 'setup'])('have unique ids in the %s view, as VS Code demands', async (view) => {
    const server = await start({
      '/repo/.claude/settings.local.json': '{ "permissions": { "deny": ["Read", "Read"] } }',
    });
    const ids = flatten(await server.request('loadout/rows', { view, uri })).map(({ id }) => id);
    expect(ids).toEqual([...new Set(ids)]);
  });
});

describe('reports', () => {
  it('head each part of the merged text with a link to its source', async () => {
    const { text, links, marks } = await (await start()).request('loadout/report', { report: 'instructions', uri });
    const lines = text.split('\n');
    const { range } = links.find(({ path }) => path === '/repo/.claude/rules/web.md');
    expect(lines[range.start.line].slice(range.start.character, range.end.character)).toBe('`.claude/rules/web.md`');
    expect(marks).toContainEqual({ line: range.start.line, kind: 'heading' });
    expect(lines[range.start.line + 2]).toBe('Use the tokens.');
  });

  it('mark where a file is cut', async () => {
    const server = await start({ '/repo/AGENTS.md': 'Count in cents.\n'.repeat(3000) });
    const { text, marks } = await server.request('loadout/report', { report: 'instructions', uri, agent: 'codex' });
    expect(text.split('\n')[marks.find(({ kind }) => kind === 'cut').line]).toMatch(/^✂ Cut: /);
  });

  it("give every agent's verdict before the details", async () => {
    const call = { kind: 'command', command: 'git push' };
    const { text } = await (await start()).request('loadout/report', { report: 'explain', uri, call });
    expect(text).toMatch(/^# Run `git push`\n\n- Claude Code denies it\n- Codex /);
    expect(text).toContain('Decided by:\n- `Bash(git push *)` denies, in `.claude/settings.json:3`');
  });
});

describe('a hook', () => {
  const hook = (matcher, command) => ({ matcher, hooks: [{ type: 'command', command }] });
  const PreToolUse = [
    hook('Bash', '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard-the-branch.sh'),
    hook('Edit', 'echo edited'),
    hook('bash', 'echo never'),
  ];
  const startWithHooks = () =>
    start({
      '/repo/.claude/settings.json': { text: JSON.stringify({ hooks: { PreToolUse } }) },
      '/repo/.claude/hooks/guard-the-branch.sh': { text: '#!/bin/sh\n' },
    });

  it('that loads but cannot run is shown as failing', async () => {
    const rows = flatten(await (await startWithHooks()).request('loadout/rows', { view: 'setup', uri }));
    const event = rows.find(({ label }) => label === 'PreToolUse');
    expect(event.description).toBe('1 active · 1 failing · 1 inactive');
    expect(outline(event.children)).toEqual([
      expect.stringMatching(/guard-the-branch\.sh \(warning\)$/),
      'echo edited',
      'echo never (inactive)',
    ]);
    expect(event.children[0].description).toContain('is not executable');
  });

  it('is explained whether it fires or not', async () => {
    const call = { kind: 'command', command: 'ls' };
    const { text } = await (await startWithHooks()).request('loadout/report', { report: 'explain', uri, call });
    expect(text).toMatch(/guard-the-branch\.sh`\n +Problem: Claude Code cannot run this hook/);
    expect(text).toMatch(
      /not for this call:\n- PreToolUse .*, for `Edit`\n- .*, for `bash`: its matcher never matches/,
    );
  });
});

describe('an MCP server', () => {
  it.each([
    ['.codex/config.toml', '[mcp_servers.a]\ncommand = "npx -y a"\n[mcp_servers.b]\ncommand = "npx"\n'],
    ['.mcp.json', '{ "mcpServers": { "a": { "command": "npx -y a" }, "b": { "command": "npx" } } }'],
  ])('of %s that cannot start is shown as failing', async (path, text) => {
    const server = await start({
      [`/repo/${path}`]: { text },
      '/home/user/.codex/config.toml': { text: '[projects."/repo"]\ntrust_level = "trusted"\n' },
      '/home/user/.claude/settings.json': { text: '{ "enableAllProjectMcpServers": true }' },
    });
    const rows = flatten(await server.request('loadout/rows', { view: 'setup', uri }));
    expect(outline(rows.find(({ label }) => label === 'MCP servers').children)).toEqual(['a (warning)', 'b']);
  });
});

describe('the lens', () => {
  it('gives a path rule the cost that it has once it loads', async () => {
    const server = await start();
    const textDocument = { uri: uriOf('/repo/.claude/rules/web.md') };
    const [{ command }] = await server.request('textDocument/codeLens', { textDocument });
    const rows = flatten(await server.request('loadout/rows', { view: 'instructions', uri }));
    const [cost] = rows.find(({ label }) => label === '.claude/rules/web.md').description.split(' ');
    expect(command.title).toBe(`Claude Code: loads on reading web/** · ${cost} tokens`);
  });
});

describe('the comparison', () => {
  it('does not advise adding a server that only waits for approval', async () => {
    const server = await start({
      '/repo/.mcp.json': '{ "mcpServers": { "docs": { "command": "docs" } } }',
      '/home/user/.codex/config.toml': '[mcp_servers.docs]\ncommand = "docs"\n',
    });
    const { text } = await server.request('loadout/report', { report: 'compare', uri });
    expect(text).toMatch(/Claude Code has this too, but inactive: waiting for your approval\.\n\n- `docs` in /);
    expect(text).not.toContain('mcpServers');
  });
});

describe('the gauge', () => {
  it.each([
    ['/repo/skills/deploy/SKILL.md', 'unlisted', /^no agent loads this skill here$/],
    ['/repo/web/.claude/skills/ship/SKILL.md', 'listed', /^Claude Code: listed on a read, /],
  ])('says that %s is not there at start', async (path, fate, label) => {
    const server = await start({ [path]: { text: skill('Ship the shop.') } });
    const { gauge } = await server.request('loadout/annotations', { uri: uriOf(path) });
    expect(gauge).toMatchObject({ fate, label: expect.stringMatching(label) });
  });

  it('shows the line that the model sees, until the description no longer fits', async () => {
    const server = await start();
    const gauge = async () => (await server.request('loadout/annotations', { uri: uriOf(SKILL) })).gauge;
    expect(await gauge()).toMatchObject({
      line: 2,
      fate: 'listed',
      details: [{ entry: '- deploy: Deploy the shop.' }, { heading: expect.stringMatching(/^Codex · not loaded/) }],
    });

    await server.type(
      '/repo/.claude/settings.json',
      '{ "model": "claude-sonnet-4-6", "skillListingBudgetFraction": 0.009 }',
    );
    await server.type(SKILL, skill('Deploy the shop. '.repeat(80)));
    expect(await gauge()).toMatchObject({ fate: 'name-only', details: [{ entry: '- deploy' }, {}] });
    expect((await gauge()).fill).toBeGreaterThan(1);
  });
});

describe('an edit', () => {
  it('to source code is announced only once an instruction file imports it', async () => {
    const server = await start();
    const announcementsAfterTyping = async (text) => {
      await server.diagnostics();
      await server.request('loadout/rows', { view: 'instructions', uri });
      await server.request('loadout/annotations', { uri });
      server.log.length = 0;
      await server.type('/repo/web/pay.ts', text);
      await server.request('loadout/status', { uri });
      return server.log.filter(({ method }) => method === 'loadout/changed').length;
    };
    await server.type('/repo/web/pay.ts', '');
    expect(await announcementsAfterTyping('let a;')).toBe(0);
    await server.type('/repo/CLAUDE.md', '@web/pay.ts\n');
    expect(await announcementsAfterTyping('let b;')).toBe(1);
  });
});
