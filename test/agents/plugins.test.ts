import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { claude } from '../../server/src/agents/claude';
import { componentOf, pluginRootOf } from '../../server/src/agents/claude/plugins/root';
import { codex } from '../../server/src/agents/codex';
import { pluginRootOf as codexPluginRootOf } from '../../server/src/agents/codex/plugins/root';
import { setupOf } from '../../server/src/features/setup';
import { applyEdits } from '../../server/src/syntax/span';
import { findingsIn, sessionOf, workspaceOf } from '../support/fixture';

const json = (value) => JSON.stringify(value, null, 2);
const rowsOf = (agent, session, kind) =>
  setupOf(agent, session)
    .filter((item) => item.kind === kind)
    .map(({ name, scope, reason }) => `${name} (${scope}): ${reason ?? 'loaded'}`);

describe('which plugin a file belongs to', () => {
  const fixture = `
//- .claude-plugin/marketplace.json
{ "plugins": [{ "name": "kit", "source": "./kit", "agents": ["./more/plan.md"] }] }
//- kit/skills/ship/SKILL.md
//- kit/skills/ship/notes.md
//- kit/commands/git/push.md
//- kit/more/plan.md
//- kit/output-styles/terse.md
//- kit/hooks/hooks.json
//- other/skills/ship/SKILL.md
`;
  test.each([
    ['kit/skills/ship/SKILL.md', 'skills'],
    ['kit/skills/ship/notes.md', undefined],
    ['kit/commands/git/push.md', 'commands'],
    ['kit/more/plan.md', 'agents'],
    ['kit/output-styles/terse.md', 'outputStyles'],
    ['kit/hooks/hooks.json', 'hooks'],
    ['other/skills/ship/SKILL.md', undefined],
  ])('%s is loaded as %s', (path, key) => expect(componentOf(sessionOf(fixture), `/repo/${path}`)?.key).toBe(key));

  test("Codex judges Claude Code's plugin only when asked to", () => {
    const path = '/repo/kit/skills/ship/SKILL.md';
    expect(pluginRootOf(sessionOf(fixture), path)).toBe('/repo/kit');
    expect(codexPluginRootOf(sessionOf(fixture), path)).toBeUndefined();
    expect(codexPluginRootOf(sessionOf(fixture, { namedAgent: 'codex' }), path)).toBe('/repo/kit');
  });
});

describe('the setup', () => {
  const server = (name) => ({ command: name });

  test('says why each MCP server does not start', () => {
    const session = sessionOf({
      '/repo/.git': { git: true },
      '/repo/.mcp.json': json({
        mcpServers: {
          docs: server('a'),
          fresh: server('b'),
          refused: server('c'),
          bad: { url: 'https://example.com' },
        },
      }),
      '/home/user/.claude/settings.json': json({
        enabledMcpjsonServers: ['docs'],
        disabledMcpjsonServers: ['refused'],
      }),
      '/home/user/.claude.json': json({
        mcpServers: { docs: server('d'), fresh: server('e'), off: server('f') },
        projects: { '/repo': { mcpServers: { mine: server('g') }, disabledMcpServers: ['off'] } },
      }),
    });
    expect(rowsOf(claude, session, 'mcp-server')).toEqual([
      'mine (local): loaded',
      'docs (project): loaded',
      'fresh (project): waiting for your approval',
      'refused (project): listed in disabledMcpjsonServers',
      'bad (project): its entry is not valid',
      'docs (user): overridden by the project one in .mcp.json',
      'fresh (user): loaded',
      'off (user): switched off in /mcp',
    ]);
  });

  test("lists a plugin's components", () => {
    const files = {
      '/kit/.claude-plugin/plugin.json': json({ name: 'kit', version: '1.2', mcpServers: { docs: server('a') } }),
      '/kit/skills/ship/SKILL.md': '',
      '/kit/agents/review.md': '',
      '/kit/hooks/hooks.json': json({ hooks: { Stop: [] } }),
    };
    const plugin = setupOf(claude, sessionOf(files, { pluginDirs: ['/kit'] })).find(({ kind }) => kind === 'plugin');
    expect(plugin).toMatchObject({ name: 'kit', status: 'loaded', detail: '1.2 from --plugin-dir' });
    expect(plugin.parts.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
      'skill ship',
      'subagent review',
      'hook Stop',
      'mcp-server docs',
    ]);
  });

  test('says why each Codex plugin does not load', () => {
    const session = sessionOf(`
//- ~/.codex/config.toml
[plugins."kit@team"]
[plugins."gone@team"]
[plugins."off@team"]
enabled = false
//- .codex/config.toml
[plugins."ours@team"]
//- ~/.codex/plugins/cache/team/kit/1.0.0/.codex-plugin/plugin.json
{ "name": "kit" }
`);
    expect(rowsOf(codex, session, 'plugin')).toEqual([
      'gone@team (user): it is not installed',
      'kit@team (user): loaded',
      'off@team (user): switched off by enabled = false',
      'ours@team (project): the project is not trusted in Codex',
    ]);
  });
});

test('a secret in a server reaches no row, message or fix title', () => {
  const secret = 'q7Zk2mVw9Lp4Rt8Bn3Yd';
  const servers = json({
    mcpServers: {
      a: {
        command: `docs ${secret}`,
        args: [secret, `--x=${secret}`],
        env: { A: secret, B: `\${A-${secret}}`, C: [secret] },
      },
      b: { command: `KEY=${secret} docs` },
      c: { type: 'http', url: `https://me:${secret}@example.com/${secret}?k=${secret}`, headers: { A: secret } },
      d: { type: 'http', url: `\${URL-https://example.com/${secret}}`, oauth: { clientSecret: secret } },
      e: { url: `https://${secret}@example.com`, bearer_token: secret, http_headers: { Authorization: secret } },
    },
  });
  const cache = '/home/user/.codex/plugins/cache/team/kit/local';
  const files = {
    '/repo/.git': { git: true },
    '/repo/.mcp.json': servers,
    '/repo/.codex-plugin/plugin.json': '{ "name": "kit" }',
    '/home/user/.claude.json': servers,
    '/home/user/.codex/config.toml': '[plugins."kit@team"]\n',
    [`${cache}/.codex-plugin/plugin.json`]: '{ "name": "kit" }',
    [`${cache}/.mcp.json`]: servers,
  };
  const rows = [claude, codex].flatMap((agent) => setupOf(agent, sessionOf(files)));
  const said = findingsIn(workspaceOf(files), { hints: true }).flatMap(({ message, fixes = [] }) => [
    message,
    ...fixes.map(({ title }) => title),
  ]);
  expect(rows.filter(({ kind }) => kind === 'mcp-server')).toHaveLength(15);
  expect(said.length).toBeGreaterThan(5);
  expect(JSON.stringify([rows, said])).not.toContain(secret);
});

test('the wrapper is added in the layout of the file', () => {
  const servers = { docs: { command: 'docs', args: ['-v'] } };
  const [{ fixes }] = findingsIn(workspaceOf({ '/repo/.mcp.json': json(servers) }));
  expect(applyEdits(json(servers), fixes[0].edits)).toBe(json({ mcpServers: servers }));
});

test('no JSON in any of these files makes a check or a loader fail', () => {
  const keys =
    'name plugins source skills commands agents hooks mcpServers lspServers userConfig options command args url type interface dependencies apps __proto__ constructor';
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, 1, true, '', '.', './', './kit', '../..', 'a b', '${x', 'http', 'local', 'constructor'),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom(...keys.split(' ')), tie('value'), { maxKeys: 5 }),
    ),
  }));
  const paths = [
    '.claude-plugin/plugin.json',
    '.claude-plugin/marketplace.json',
    '.codex-plugin/plugin.json',
    '.agents/plugins/marketplace.json',
    '.mcp.json',
    '.lsp.json',
    '.app.json',
    'monitors/monitors.json',
  ];
  const property = fc.property(value, (content) => {
    const files = Object.fromEntries(paths.map((path) => [`/repo/${path}`, json(content)]));
    expect(findingsIn(workspaceOf(files)).filter(({ rule }) => rule === 'file-not-checked')).toEqual([]);
    expect(rowsOf(claude, sessionOf(files, { pluginDirs: ['/repo'] }), 'plugin')).toHaveLength(1);
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
});
