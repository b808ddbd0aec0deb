import { describe, expect, it } from 'vitest';
import { loadout } from '../support/cli';

const TRUST = `
//- ~/.codex/config.toml
[projects."/repo"]
trust_level = "trusted"
[plugins."kit@shop"]
enabled = true
//- ~/.claude.json
{ "projects": { "/repo": { "hasTrustDialogAccepted": true, "enableAllProjectMcpServers": true } } }`;

const described = (path, name, more = '') =>
  `\n//- ${path}\n---\nname: ${name}\ndescription: Helps.\n${more}---\nHelp.`;
const role = (name) =>
  `\n//- .codex/agents/${name}.toml\nname = "${name}"\ndescription = "Helps."\ndeveloper_instructions = "Help."`;
const json = (path, value) => `\n//- ${path}\n${JSON.stringify(value)}`;
const denies = (...deny) => json('.claude/settings.json', { permissions: { deny } });
const forbids = (...patterns) =>
  `\n//- .codex/rules/a.rules\n${patterns.map((each) => `prefix_rule(pattern = ${JSON.stringify(each)}, decision = "forbidden")`).join('\n')}`;
const hook = (path, event, command) => json(path, { hooks: { [event]: [{ hooks: [{ type: 'command', command }] }] } });

const CLAUDE_KIT = '~/.claude/skills/kit';
const CODEX_KIT = '~/.codex/plugins/cache/shop/kit/local';
const KITS =
  json(`${CLAUDE_KIT}/.claude-plugin/plugin.json`, { name: 'kit' }) +
  json(`${CODEX_KIT}/.codex-plugin/plugin.json`, { name: 'kit' });
const SERVERS = { mcpServers: { docs: { command: 'docs' } } };

async function differences(fixture: string) {
  const { stdout } = await loadout(fixture, 'compare', '--format', 'json');
  return JSON.parse(stdout).differences.map(
    ({ lacks, kind, name, inactiveBecause }) =>
      `${lacks} lacks ${kind} ${name}${inactiveBecause ? ` (${inactiveBecause})` : ''}`,
  );
}

describe('loadout compare', () => {
  it.each([
    [
      'instructions',
      '\n//- CLAUDE.md\nBe brief.\n//- AGENTS.md\nBe kind.',
      ['codex lacks instructions CLAUDE.md', 'claude lacks instructions AGENTS.md'],
    ],
    ['a skill', described('.agents/skills/ship/SKILL.md', 'ship'), ['claude lacks skill ship']],
    [
      'a manual-only skill',
      `${described('.claude/skills/ship/SKILL.md', 'ship', 'disable-model-invocation: true\n')}\n//- .agents/skills/ship -> ../../.claude/skills/ship`,
      ['codex lacks manual-only ship'],
    ],
    ['a subagent', role('tester'), ['claude lacks subagent tester']],
    ['a hook', hook('.claude/settings.json', 'Stop', './lint.sh'), ['codex lacks hook Stop: ./lint.sh']],
    ['a server', json('.mcp.json', SERVERS), ['codex lacks mcp-server docs']],
    ['a narrower deny rule', denies('Bash(git *)') + forbids(['git', 'push']), ['codex lacks deny-rule Bash(git *)']],
    ['an exact deny rule', denies('Bash(git push)') + forbids(['git', 'push']), ['claude lacks deny-rule git push']],
    [
      'one of two choices',
      denies('Bash(git push:*)') + forbids(['git', ['push', 'reset']]),
      ['claude lacks deny-rule git push|reset'],
    ],
    [
      'denied files and tools',
      denies('Read(.env)', 'WebFetch'),
      ['codex lacks deny-rule Read(.env)', 'codex lacks deny-rule WebFetch'],
    ],
    [
      "two plugins' skills of one name",
      KITS.replace('"kit"', '"other"') +
        described(`${CLAUDE_KIT}/skills/ship/SKILL.md`, 'ship') +
        described(`${CODEX_KIT}/skills/ship/SKILL.md`, 'ship'),
      ['codex lacks skill other:ship', 'claude lacks skill kit:ship'],
    ],
  ])('reports %s', async (_, fixture, expected) => {
    expect(await differences(TRUST + fixture)).toEqual(expected);
  });

  it.each([
    ['an import', '\n//- CLAUDE.md\n@AGENTS.md\n//- AGENTS.md\nBe kind.'],
    ['a copy with other line ends', '\n//- CLAUDE.md\nBe kind.\nBe brief.\n//- AGENTS.md crlf\nBe kind.\nBe brief.'],
    [
      'a command in a folder',
      described('.claude/commands/track/plan.md', 'plan') +
        described('.agents/skills/track-plan/SKILL.md', 'track-plan'),
    ],
    ['a name with underscores', described('.claude/agents/a.md', 'code-reviewer') + role('code_reviewer')],
    [
      'each form of a prefix',
      denies('Bash(git push:*)', 'Bash(git reset *)', 'Bash(sudo*)') + forbids(['git', ['push', 'reset']], ['sudo']),
    ],
    ['a rule that denies nothing', denies('Write(dist/**)')],
    [
      'a denied tool',
      `${denies('mcp__docs__erase')}${json('.mcp.json', SERVERS)}\n//- .codex/config.toml\n[mcp_servers.docs]\ncommand = "docs"\ndisabled_tools = ["erase"]`,
    ],
    [
      'a denied folder',
      `${denies('Read(~/.ssh/**)')}\n//- .codex/config.toml\ndefault_permissions = "safe"\n[permissions.safe.filesystem]\n"~/.ssh" = "deny"`,
    ],
    ["a plugin's server", KITS + json(`${CLAUDE_KIT}/.mcp.json`, SERVERS) + json(`${CODEX_KIT}/.mcp.json`, SERVERS)],
    ["a plugin's subagent", KITS + described(`${CLAUDE_KIT}/agents/tester.md`, 'tester') + role('tester')],
    [
      "a plugin's skill",
      KITS +
        described(`${CLAUDE_KIT}/skills/ship/SKILL.md`, 'ship') +
        described('.agents/skills/ship/SKILL.md', 'ship'),
    ],
    [
      "a plugin's converted command",
      KITS +
        described(`${CLAUDE_KIT}/commands/go.md`, 'go') +
        described(`${CODEX_KIT}/.codex-plugin/migrated-command-skills/source-command-go/SKILL.md`, 'source-command-go'),
    ],
  ])('counts %s as shared', async (_, fixture) => {
    expect(await differences(TRUST + fixture)).toEqual([]);
  });

  it.each([
    ['"$CLAUDE_PROJECT_DIR"/.claude/hooks/lint.sh', 'sh "$(git rev-parse --show-toplevel)/.codex/hooks/lint.sh"', true],
    ['tool hook block-git-ops || exit 2', 'sh .codex/run.sh block-git-ops', true],
    ['./run.sh check-style', './run.sh check-types', false],
    ['./lint.sh 2>/dev/null', './test.sh 2>/dev/null', false],
  ])('knows whether the hook %s only waits for review as %s', async (claude, codex, isSame) => {
    const [difference] = await differences(
      TRUST + hook('.claude/settings.json', 'Stop', claude) + hook('.codex/hooks.json', 'Stop', codex),
    );
    expect(difference.includes('(not trusted yet')).toBe(isSame);
  });

  it('says what only waits for trust, and gives the remedy for the rest', async () => {
    const fixture = `${denies('Bash(git push *)', 'Bash(sudo *)')}${forbids(['git', 'push'])}${described('.claude/agents/a.md', 'tester')}${role('tester')}
//- AGENTS.md
Be kind.
//- CLAUDE.md -> AGENTS.md`;
    const { stdout } = await loadout(fixture, 'compare');
    expect(stdout).toContain('Both get 1 instruction file.');
    expect(stdout).toMatch(
      /`Bash\(sudo \*\)` in .*\n\nFor a command, add .*\n\nCodex has this too, but inactive: the project is not trusted in Codex\.\n\n- `Bash\(git push \*\)`/,
    );
    expect(stdout).not.toContain('.codex/agents/NAME.toml');
  });
});
