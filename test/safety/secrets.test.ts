// What no schema leads to: secrets that are misplaced, beside another finding, or in a file that does not parse.
import { expect, it } from 'vitest';
import { loadout } from '../support/cli';
import { shownInEditor, shownInTerminal, sightings } from './everything-shown';
import { PROJECT } from './planting';

const SERVER = '{ "command": "docs", "args": ["--api-key", "@@", "@@"], "env": { "PLAIN": "@@" }, "timeot": 5 }';
const REMOTE = '{ "type": "htp", "url": "https://me:@@@example.com/?k=@@", "headers": { "X-Team": "@@" } }';
const SERVERS = `{ "mcpServers": { "docs": ${SERVER}, "far": ${REMOTE} } }`;
const HOOK = '{ "type": "command", "command": "API_KEY=@@ ./missing.sh --password @@", "timeout": "5" }';
const HOOKS = `{ "hooks": { "PreToolUse": [{ "matcher": "bash", "hooks": [${HOOK}] }, { "hooks": [${HOOK}] }] } }`;
const TABLE = '[mcp_servers.docs]\ncommand = "docs --token @@"\nenv = { PLAIN = "@@", N = 1 }\nbearer_token = "@@"\n';
const FRONTMATTER = `name: helper
description: Helps.
mcpServers:
  - docs:
      command: docs
      args: [--token, @@]
      env: { PLAIN: @@, N: 1 }
hooks:
  PreToolUse:
    - hooks:
        - { type: http, url: "https://example.com/?k=@@", headers: { X-Team: @@ }, timeot: 1 }
`;
const RULES = `prefix_rule(pattern = ["deploy", "now", "--token", "@@"], decision = "forbidden", match = ["ls --token @@"])
prefix_rule(pattern = ["deploy", "--token", ["@@", "@@"]], decision = "alow")
prefix_rule(pattern = ["curl https://me:@@@example.com"], justification = "Use API_KEY=@@")
`;
const ENV = 'PLAIN=@@\nexport OTHER="@@\n@@"\n# OLD=@@\nURL = postgres://me:@@@db/shop\n';

/** Each @@ becomes a secret of its own. */
const CASES: Record<string, Record<string, string>> = {
  'servers on one line': { '.mcp.json': SERVERS },
  'servers without their wrapper': { '.mcp.json': `{ "docs": ${SERVER} }` },
  'servers in settings': { '.claude/settings.json': SERVERS },
  'servers in files that are never read': {
    '.claude/mcp.json': SERVERS,
    '.claude/.mcp.json': SERVERS,
    '.codex/mcp.json': SERVERS,
  },
  'personal and local servers': {
    '~/.claude.json': `{ "projects": { "/repo": ${SERVERS} }, "primaryApiKey": "@@", ${SERVERS.slice(1)}`,
  },
  'hooks on one line': { '.claude/settings.json': HOOKS, '.codex/hooks.json': HOOKS, '.claude/hooks.json': HOOKS },
  'keys that no schema knows': {
    '.claude/settings.json':
      '{ "mine": "@@", "ANTHROPIC_API_KEY": "@@", "Env": { "A": "@@" }, "sandbox": { "x": ["@@"] } }',
    '.codex/config.toml':
      'mine = "@@"\napi_key = "@@"\nenv = { A = "@@" }\n[features]\nx = "@@"\n[tui]\ny = { z = "@@" }\n',
  },
  'a repeated key': {
    '.claude/settings.json':
      '{ "apiKeyHelper": "echo @@", "apiKeyHelper": "echo @@", "env": { "A": "@@" }, "env": {} }',
  },
  'a secret under the wrong table': {
    '.codex/config.toml': `${TABLE}model = "x"\n[mcp.docs]\nenv = { PLAIN = "@@" }\n`,
  },
  'a long TOML string': { '.codex/config.toml': '[mcp_servers.docs]\ncommand = "x"\nenv = """@@\n@@"""\n' },
  'JSON that does not parse': {
    '.mcp.json': SERVERS.replaceAll('"@@" }', '@@ }'),
    '.claude/settings.json': '{ "env": {\n"A": "@@"\n"B": "@@",\n} }',
    '.claude/settings.local.json': '{ "env": { "A": "@@", }, // was @@\n}',
    '.codex/hooks.json': HOOKS.slice(0, -9),
  },
  'TOML that does not parse': {
    '.codex/config.toml': '[shell_environment_policy.set]\nPLAIN = @@\n',
    '.codex/agents/helper.toml': `name = "helper"\n${TABLE}env = "@@`,
  },
  frontmatter: {
    '.claude/agents/helper.md': `---\n${FRONTMATTER}---\nHelp.\n`,
    '.claude/skills/ship/SKILL.md': `---\n${FRONTMATTER}allowed-tools: bash(deploy --token @@)\n---\n!\`deploy --token @@\`\n`,
  },
  'frontmatter that does not parse': {
    '.claude/agents/helper.md': `---\n${FRONTMATTER.replace('N: 1 }', 'N: "@@ }')}---\nHelp.\n`,
    '.claude/agents/other.md': `---\nname: other\nmcpServers:\n  - docs:\n      env:\n        A: @@\n       B: @@: x\n---\n`,
  },
  'permission rules': {
    '.claude/settings.local.json': JSON.stringify({
      permissions: {
        allow: [
          'Bash(deploy --token @@)',
          'bash(curl -u me:@@ x)',
          'Bash(TOKEN=@@ make',
          'WebFetch(https://me:@@@example.com)',
          'Bash(curl -H "Authorization: Bearer @@" * && ls:*)',
        ],
        deny: ['Bash(deploy *)', 'Bash(mysql -p@@:*)'],
      },
    }),
  },
  'execution rules': { '.codex/rules/a.rules': RULES },
  'sound execution rules': {
    '.codex/rules/a.rules':
      'prefix_rule(pattern = ["deploy"], justification = "API_KEY=@@")\nprefix_rule(pattern = ["deploy", "--token", "@@"], decision = "forbidden")\n',
  },
  'execution rules that do not parse': {
    '.codex/rules/a.rules': 'prefix_rule(pattern = ["deploy", "--token", "@@" "x"\n',
  },
  'an imported .env file': { 'CLAUDE.md': '@.env\n@./.env.local\n', '.env': ENV, '.env.local': ENV },
  'imported configuration': {
    'CLAUDE.md': '@.mcp.json\n@.codex/config.toml\n',
    '.mcp.json': SERVERS,
    '.codex/config.toml': TABLE,
  },
  'a .env file as instructions for Codex': {
    '.codex/config.toml': 'model_instructions_file = "../.env"\n',
    '.env': ENV,
  },
};

it.each(Object.keys(CASES))('shows no secret: %s', { timeout: 60_000 }, async (name) => {
  let planted = 0;
  const own = Object.entries(CASES[name]).map(([path, text]) => [
    path.startsWith('~') ? path.replace('~', '/home/user') : `/repo/${path}`,
    text.replaceAll('@@', () => `hunter${++planted}x`),
  ]);
  const files = { ...PROJECT, ...Object.fromEntries(own) };
  const opened = own.map(([path]) => path);
  const shown = [...(await shownInEditor(files, opened)), ...(await shownInTerminal(files))];
  expect(sightings(shown, /•/)).not.toEqual([]);
  expect(sightings(shown, /hunter\d+/)).toEqual([]);
});

it('leaves ordinary commands and rules readable', async () => {
  const rules = [
    'Bash(gh auth status)',
    'Bash(npm run auth:setup:*)',
    'Read(./secrets/**)',
    'WebFetch(domain:example.com)',
  ];
  const command = 'TOKEN="$GITHUB_TOKEN" python3 scripts/check-secrets.py --since v2 https://example.com/docs';
  const settings = {
    permissions: { deny: rules },
    hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] },
    modle: 'opus',
  };
  const files = { ...PROJECT, '/repo/.claude/settings.json': JSON.stringify(settings, undefined, 2) };
  const { stdout } = await loadout(files, 'setup');
  for (const text of [...rules, command]) expect(stdout).toContain(text);
  expect((await loadout(files, 'check')).stdout).toContain('"modle": "opus"');
});
