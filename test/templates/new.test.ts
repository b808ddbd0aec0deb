import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { offers } from '../../server/src/features/templates/plan';
import { createProject } from './project';

const BOTH = ['--agent', 'claude', '--agent', 'codex'];
const SOURCE = { 'src/a.ts': '' };

async function findings(project) {
  return JSON.parse((await project.loadout('check', '--format', 'json')).stdout).findings;
}

describe.each(offers())('$id', ({ id, agents }) => {
  const choices = [...agents.map((agent) => ['--agent', agent.id]), ...(agents.length > 1 ? [BOTH] : [])];

  test.each(choices.map((flags) => [flags.join(' '), flags]))(
    '%s is clean, and adds nothing twice',
    async (_, flags) => {
      const project = createProject(SOURCE);
      const dry = await project.loadout('new', id, ...flags, '--dry-run');
      expect(project.snapshot()).toEqual(SOURCE);

      const made = await project.loadout('new', id, ...flags);
      expect(made).toMatchObject({ status: 0, stdout: dry.stdout.replaceAll('Would create', 'Created') });
      expect((await project.loadout('check')).stdout).toMatch(/Checked [1-9]\d* files?: no problems/);

      const once = project.snapshot();
      expect(await project.loadout('new', id, ...flags)).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/^Nothing to add/),
      });
      expect(project.snapshot()).toEqual(once);
    },
  );
});

test.each(['with', 'without'])('all templates live together, %s git', async (git) => {
  const project = createProject({ ...SOURCE, 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': 'Be brief.\n' });
  if (git === 'without') rmSync(join(project.root, '.git'), { recursive: true });
  for (const { id } of offers()) expect((await project.loadout('new', id)).status).toBe(0);
  expect(await findings(project)).toEqual([]);
});

test('without a template, it lists those for the agent', async () => {
  const { stdout } = await createProject().loadout('new', '--agent', 'codex');
  expect(stdout).toMatch(/codex-rule \[NAME\] +Ask before/);
  expect(stdout).not.toContain('path-rule');
});

test("it writes at the repository's root, for the agent that the project uses", async () => {
  const project = createProject({ ...SOURCE, 'AGENTS.md': '' });
  expect((await project.loadoutIn('src', 'new', 'skill', 'deploy')).stdout).toBe(
    'Created ../.agents/skills/deploy/SKILL.md\n',
  );
});

test('a hook in a subfolder is found from the git root', async () => {
  const project = createProject({ 'apps/web/AGENTS.md': '' });
  await project.loadout('new', 'log-tool-calls', '--dir', 'apps/web');
  expect(project.read('apps/web/.codex/hooks.json')).toContain(
    '--show-toplevel)/apps/web/.codex/hooks/log-tool-calls.mjs',
  );
  expect(await findings(project)).toEqual([]);
});

test('names and targets that YAML or Starlark would misread are quoted', async () => {
  const project = createProject(SOURCE);
  await project.loadout('new', 'subagent', 'true');
  await project.loadout('new', 'path-rule', '--for', '**/*.ts');
  await project.loadout('new', 'codex-rule', '--for', `npm run 'a"b'`);
  expect(project.read('.codex/rules/commands.rules')).toContain('pattern = ["npm", "run", "a\\"b"]');
  expect(await findings(project)).toEqual([]);
});

describe('merging', () => {
  test('keeps tabs, line ends and a byte order mark in JSON', async () => {
    const start = '\uFEFF{\r\n\t"mcpServers": {\r\n\t\t"a": { "command":"a" }';
    const project = createProject({ '.mcp.json': `${start}\r\n\t}\r\n}` });
    await project.loadout('new', 'mcp-server', 'b', '--for', 'run "x y"');
    expect(project.read('.mcp.json')).toBe(
      `${start},\r\n\t\t"b": {\r\n\t\t\t"command": "run",\r\n\t\t\t"args": [\r\n\t\t\t\t"x y"\r\n\t\t\t]\r\n\t\t}\r\n\t}\r\n}`,
    );
  });

  test('keeps comments in TOML', async () => {
    const before = '# Ours\r\n[mcp_servers.a] # first\r\ncommand="a"';
    const project = createProject({ '.codex/config.toml': before });
    await project.loadout('new', 'mcp-server', 'b', '--for', 'https://example.com/mcp');
    expect(project.read('.codex/config.toml')).toBe(
      `${before}\r\n\r\n[mcp_servers.b]\r\nurl = "https://example.com/mcp"\r\n`,
    );
  });

  test("joins Codex's inline hooks rather than add a second form", async () => {
    const project = createProject({
      '.codex/config.toml': '[[hooks.PreToolUse]]\nhooks = [{ type = "command", command = "true" }]\n',
    });
    await project.loadout('new', 'block-dangerous-commands');
    expect(project.read('.codex/config.toml')).toContain('[[hooks.PreToolUse]]\nmatcher = "Bash"');
    expect((await project.loadout('new', 'block-dangerous-commands')).stdout).toMatch(/^Nothing to add/);
    expect(await findings(project)).toEqual([]);
  });

  test('leaves an edited hook script alone', async () => {
    const project = createProject({ 'CLAUDE.md': '' });
    await project.loadout('new', 'log-tool-calls');
    project.write('.claude/hooks/log-tool-calls.mjs', '// mine');
    expect((await project.loadout('new', 'log-tool-calls')).stdout).toMatch(/^Nothing to add/);
    expect(project.read('.claude/hooks/log-tool-calls.mjs')).toBe('// mine');
  });

  test('gives a plugin a second manifest', async () => {
    const project = createProject();
    await project.loadout('new', 'plugin', 'kit', '--agent', 'claude');
    project.write('plugins/kit/skills/example/SKILL.md', 'mine');
    expect((await project.loadout('new', 'plugin', 'kit', ...BOTH)).stdout).toMatch(
      /^Created plugins\/kit\/.codex-plugin\/plugin.json\nCreated .agents\/plugins\/marketplace.json\n\n/,
    );
  });

  test("writes a skill once where one agent's folder is a link to the other's", async () => {
    const project = createProject({ '.claude/CLAUDE.md': '', '.agents/skills/.keep': '' });
    symlinkSync('../.agents/skills', join(project.root, '.claude/skills'));
    expect((await project.loadout('new', 'skill', 'a')).stdout).toBe('Created .agents/skills/a/SKILL.md\n');
  });
});

describe('it refuses, and writes nothing', () => {
  const agent = '---\nname: a\ndescription: Mine\n---\nHi\n';
  test.each([
    [['skill', '../x'], {}, 'A name is up to 64 lower-case'],
    [['skill', 'a'.repeat(65)], {}, 'A name is up to 64 lower-case'],
    [['skill', 'nul'], {}, 'Windows allows no file named "nul"'],
    [['subagents'], {}, 'Did you mean "subagent"?'],
    [['log-tool-calls', 'a'], {}, 'takes no name'],
    [['skill', '--for', 'a'], {}, 'takes no pattern'],
    [['path-rule', '--agent', 'codex'], {}, 'is only for Claude Code'],
    [['skill', '--dir', '..'], {}, 'this is your home folder'],
    [['mcp-server', 'workspace', ...BOTH], {}, 'keeps the name "workspace"'],
    [['mcp-server', '--for', 'a | b'], {}, 'one command as plain words'],
    [['mcp-server', '--for', 'KEY=1 a'], {}, 'one command as plain words'],
    [['skill', 'a', ...BOTH], { '.agents/skills/a/SKILL.md': agent }, '.agents/skills/a/SKILL.md exists already'],
    [['skill', 'a'], { '.claude/commands/a.md': 'Hi' }, '"a" is taken in .claude/commands/a.md'],
    [['subagent', 'a'], { '.claude/agents/other.md': agent }, '"a" is taken in .claude/agents/other.md'],
    [['second-opinion'], { '../.claude/skills/codex/SKILL.md': 'Hi' }, 'taken in ~/.claude/skills/codex/SKILL.md'],
    [['mcp-server', 'a'], { '.mcp.json': '{"mcpServers":{"a":{"command":"a"}}}' }, '"a" is taken in .mcp.json'],
    [['mcp-server', 'a'], { '../.codex/config.toml': '[mcp_servers.a]\ncommand="a"' }, 'taken in ~/.codex/config.toml'],
    [
      ['plugin', 'a'],
      { '.agents/plugins/marketplace.json': '{"name":"m","plugins":[{"name":"a","source":"./b"}]}' },
      'taken by another plugin',
    ],
    [['log-tool-calls'], { '.claude/hooks/log-tool-calls.mjs': '// mine' }, 'exists already'],
    [['log-tool-calls', ...BOTH], { '.codex/hooks.json': '{\n// note\n}' }, 'Mend .codex/hooks.json:2 first'],
    [['log-tool-calls'], { '.claude/settings.json': '{\n"hooks": []}' }, 'Mend .claude/settings.json:2 first'],
    [['log-tool-calls'], { '.claude/settings.json': '{"cleanupPeriodDays":0}' }, 'Mend .claude/settings.json:1 first'],
    [['mcp-server'], { '.codex/config.toml': '[a' }, 'Mend .codex/config.toml:1 first'],
    [['mcp-server'], { '.mcp.json': Buffer.from('\uFEFF{}', 'utf16le') }, 'not readable UTF-8'],
    [['skill'], { '.claude/skills': '' }, '.claude/skills is not a folder'],
  ])('%j with %j', async (args, files, message) => {
    const project = createProject(files);
    const before = project.snapshot();
    expect(await project.loadout('new', ...args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
    expect(project.snapshot()).toEqual(before);
  });

  test('through a link that leaves the project', async () => {
    const project = createProject({ '../elsewhere/.keep': '' });
    symlinkSync('../elsewhere', join(project.root, '.claude'));
    expect((await project.loadout('new', 'skill')).stderr).toContain('leads out of the project');
  });
});
