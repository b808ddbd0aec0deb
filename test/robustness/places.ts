// Every place where a user's text reaches a scanner of ours, and everything that can be asked about a project.
import { AGENTS } from '../../server/src/agents';
import { completionsAt } from '../../server/src/features/authoring/completion';
import { hoverAt } from '../../server/src/features/authoring/hover';
import { referencesOf } from '../../server/src/features/authoring/navigation';
import { outlineOf } from '../../server/src/features/authoring/outline';
import { compare } from '../../server/src/features/compare';
import { explain } from '../../server/src/features/setup';
import { annotationsOf } from '../../server/src/features/views/annotations';
import { rowsOf } from '../../server/src/features/views/rows';
import { sessionFor } from '../../server/src/model/session';
import { findingsIn, workspaceOf } from '../support/fixture';

const json = JSON.stringify;
const settings = (value) => ({ '.claude/settings.json': json(value) });
const hooks = (matcher, handler = {}) => ({
  hooks: { PreToolUse: [{ matcher, hooks: [{ type: 'command', command: 'true', ...handler }] }] },
});
const skill = (fields, body = 'Body\n') => ({
  '.claude/skills/a/SKILL.md': `---\nname: a\n${fields}\n---\n${body}`,
  '.agents/skills/a/SKILL.md': `---\nname: a\n${fields}\n---\n${body}`,
});
const rules = (...list) => settings({ permissions: { allow: list, deny: list } });
const plugin = (fields) => ({
  'p/.claude-plugin/plugin.json': json({ name: 'p', ...fields }),
  'p/.codex-plugin/plugin.json': json({ name: 'p', ...fields }),
});

export const PLACES: Record<string, (text: string) => Record<string, string>> = {
  'CLAUDE.md': (text) => ({ 'CLAUDE.md': `@a.md ${text}x @b.md\n` }),
  'an import': (text) => ({ 'CLAUDE.md': `@${text}x\n` }),
  'AGENTS.md': (text) => ({ 'AGENTS.md': `${text}x\n` }),
  'an imported .env': (text) => ({ 'CLAUDE.md': '@.env\n', '.env': `${text}x\n` }),
  'a skill body': (text) => skill('description: d', `${text}x\n`),
  'a skill without frontmatter': (text) => ({ 'skills/a/SKILL.md': `${text}x`, '.claude/commands/a.md': `${text}x` }),
  'an inline command': (text) => skill('description: d', `!\`${text}x\`\n[a](${text}x)\n`),
  frontmatter: (text) => skill(`${text}x`),
  'a bare description': (text) => skill(`description: a${text}x`),
  'a quoted description': (text) => skill(`description: ${json(`a${text}x`)}`),
  'allowed-tools': (text) => skill(`description: d\nallowed-tools: ${json(`${text}x`)}\narguments: ${json(text)}`),
  paths: (text) => ({ '.claude/rules/a.md': `---\npaths: ${json(`a${text}x`)}\n---\nRule\n` }),
  'a subagent': (text) => ({
    '.claude/agents/a.md': `---\n${['name', 'description', 'tools', 'model', 'skills'].map((key) => `${key}: ${json(text)}\n`).join('')}---\n`,
    '.codex/agents/a.toml': `name = ${json(text)}\ndescription = ${json(text)}\ndeveloper_instructions = "x"\n`,
  }),
  JSON: (text) => ({ '.claude/settings.json': `{"a":${text}x}` }),
  'a key': (text) => ({
    ...settings({ [text]: 1, env: { [text]: text }, hooks: { [text]: [] }, enabledPlugins: { [text]: true } }),
    '.mcp.json': json({ mcpServers: { [text]: { command: 'x' } } }),
    '.codex/config.toml': `${json(text)} = 1\n[features]\n${json(text)} = true\n[mcp_servers.${json(text)}]\ncommand = "x"\n`,
  }),
  'a setting': (text) => ({
    ...settings({ model: text, outputStyle: text, agent: text, statusLine: { type: 'command', command: text } }),
    '.codex/config.toml': `model = ${json(text)}\nproject_doc_fallback_filenames = [${json(text)}]\nmodel_instructions_file = ${json(text)}\n`,
  }),
  'a permission rule': (text) => rules(`${text}x`),
  'a Bash rule': (text) => rules(`Bash(a${text}x)`),
  'a Read rule': (text) => rules(`Read(a${text}x)`, `WebFetch(domain:${text}x)`),
  claudeMdExcludes: (text) => settings({ claudeMdExcludes: [`${text}x`] }),
  'a matcher': (text) => ({ ...settings(hooks(`${text}x`)), '.codex/hooks.json': json(hooks(`${text}x`)) }),
  'a hook command': (text) => ({
    ...settings(hooks('Bash', { command: `a ${text}x`, if: `Bash(${text})` })),
    '.codex/hooks.json': json(hooks('Bash', { command: `a ${text}x` })),
  }),
  'a hook script': (text) => ({ ...settings(hooks('Bash', { command: './a.sh' })), 'a.sh': `#!${text}x` }),
  'an MCP server': (text) => ({
    '.mcp.json': json({
      mcpServers: {
        a: { command: `${text}x`, args: [`${text}x`], env: { A: text } },
        b: { type: 'http', url: `https://${text}x`, headers: { A: text } },
      },
    }),
    '.codex/config.toml': `[mcp_servers.a]\ncommand = ${json(`${text}x`)}\n[mcp_servers.b]\nurl = ${json(`https://${text}x`)}\n`,
  }),
  'a plugin': (text) => plugin({ name: text, version: text, skills: `./${text}x`, commands: [text] }),
  'a marketplace': (text) => ({
    '.claude-plugin/marketplace.json': json({
      name: text,
      owner: { name: 'o' },
      plugins: [{ name: text, source: `./${text}x` }],
    }),
    '.agents/plugins/marketplace.json': json({ name: text, plugins: [{ name: text, source: `./${text}x` }] }),
  }),
  TOML: (text) => ({ '.codex/config.toml': `a = ${text}x\n` }),
  'a TOML key': (text) => ({ '.codex/config.toml': `${text}x = 1\n` }),
  Starlark: (text) => ({ '.codex/rules/a.rules': `a = ${text}x\n` }),
  'an execution rule': (text) => ({
    '.codex/rules/a.rules': `prefix_rule(pattern = [${json(text)}], match = [${json(text)}])\n`,
  }),
  '.gitignore': (text) => ({ '.gitignore': `${text}x\n` }),
  '.loadout.json': (text) => ({ '.loadout.json': json({ ignore: [`${text}x`], rules: { [text]: 'off' } }) }),
};

/** A name on which wildcards have many ways to fail. */
export const LONG_NAME = 'a'.repeat(100);

export function projectWith(files) {
  const all = { 'CLAUDE.md': 'Use tabs.\n', [`${LONG_NAME}/CLAUDE.md`]: 'More.\n', '.codex/config.toml': '', ...files };
  return {
    '/repo/.git': { git: true },
    '/home/user/.codex/config.toml': '[projects."/repo"]\ntrust_level = "trusted"\n',
    '/home/user/.claude.json': json({ projects: { '/repo': { hasTrustDialogAccepted: true } } }),
    ...Object.fromEntries(Object.entries(all).map(([name, spec]) => [`/repo/${name}`, spec])),
  };
}

/** Runs every loader, view and editing feature. Returns the findings. */
export function askEverything(files, { command = 'git push', workspace = workspaceOf(projectWith(files)) } = {}) {
  const findings = findingsIn(workspace, { hints: true });
  const session = sessionFor(workspace, { cwd: '/repo', root: '/repo' });
  const file = `/repo/${LONG_NAME}/${LONG_NAME}`;
  const viewpoint = { launched: AGENTS.map((agent) => ({ agent, session })), file };
  for (const view of ['instructions', 'skills', 'setup']) rowsOf(view, viewpoint, { unfolds: () => true });
  compare(viewpoint);
  for (const agent of AGENTS) {
    explain(agent, session, { kind: 'command', command });
    explain(agent, session, { kind: 'read', path: file });
    explain(agent, session, { kind: 'tool', name: `mcp__${LONG_NAME}__a` });
  }
  for (const path of Object.keys(files)
    .slice(0, 3)
    .map((name) => `/repo/${name}`)) {
    const subject = { path, aliases: [path], project: session };
    annotationsOf({ ...viewpoint, file: path }, subject);
    referencesOf(subject);
    outlineOf(subject);
    const { length } = workspace.text(path) ?? '';
    for (const offset of [length >> 1, Math.max(0, length - 8), length]) {
      completionsAt(subject, offset);
      hoverAt(subject, offset);
    }
  }
  return findings;
}

/** The findings that admit to a fault of ours, or lie outside their file. */
export function unsound(findings) {
  return findings.filter(
    ({ message, span }) => message.includes('please report') || !(0 <= span.start && span.start <= span.end),
  );
}

const times = (count, item) => Array.from({ length: count }, (_, index) => item(index));
const keyed = (count, value) => Object.fromEntries(times(count, (index) => [`k${index}`, value]));
const lines = (count, line) => times(count, line).join('\n');

/** Files with a great many of one thing. */
export const CROWDS: Record<string, (count: number) => Record<string, string>> = {
  'unknown settings': (count) => settings(keyed(count, 1)),
  'repeated JSON keys': (count) => ({ '.claude/settings.json': `{${times(count, () => '"model":"opus"').join()}}` }),
  'JSON comments': (count) => ({ '.claude/settings.json': `{${'/* a */ '.repeat(count)}}` }),
  variables: (count) => settings({ env: keyed(count, 'v') }),
  'Bash rules': (count) => rules(...times(count, (index) => `Bash(c${index} *)`)),
  'Read rules': (count) => rules(...times(count, (index) => `Read(${index % 2 ? '!' : ''}c${index}/**)`)),
  'broken rules': (count) => rules(...times(count, (index) => (index % 2 ? index : `bash(${index}`))),
  excludes: (count) => settings({ claudeMdExcludes: times(count, (index) => `**/c${index}/*.md`) }),
  'enabled plugins': (count) => settings({ enabledPlugins: keyed(count, true) }),
  hooks: (count) => {
    const value = {
      hooks: { PreToolUse: times(count, (index) => hooks('bash', { command: `./c${index}` }).hooks.PreToolUse[0]) },
    };
    return { ...settings(value), '.codex/hooks.json': json(value) };
  },
  'broken hooks': (count) => {
    const value = { hooks: { Stop: times(count, () => ({ command: 'a' })), ...keyed(count, []) } };
    return { ...settings(value), '.codex/hooks.json': json(value) };
  },
  'MCP servers': (count) => ({
    '.mcp.json': json({ mcpServers: keyed(count, { command: 'a b' }) }),
    '.codex/config.toml': lines(count, (index) => `[mcp_servers.k${index}]\ncommand = "a"`),
  }),
  'broken MCP servers': (count) => ({
    '.mcp.json': json({ mcpServers: keyed(count, { url: 1 }) }),
    '.codex/config.toml': lines(count, (index) => `[mcp_servers.k${index}]\nurl = 1`),
  }),
  'TOML keys': (count) => ({ '.codex/config.toml': lines(count, (index) => `k${index} = 1`) }),
  'TOML tables': (count) => ({
    '.codex/config.toml': lines(count, (index) => `[[skills.config]]\nname = "k${index}"\nenabled = false`),
  }),
  'TOML items': (count) => ({ '.codex/config.toml': `project_doc_fallback_filenames = ${json(times(count, String))}` }),
  'Codex roles': (count) => ({
    '.codex/config.toml': lines(count, (index) => `[agents.k${index}]\ndescription = "d"`),
  }),
  'YAML keys': (count) => skill(lines(count, (index) => `k${index}: 1`)),
  'repeated YAML keys': (count) => skill(lines(count, () => 'description: d')),
  'YAML lines to repair': (count) => skill(lines(count, (index) => `k${index}: a: b`)),
  tools: (count) => ({
    ...skill(`description: d\nallowed-tools: ${times(count, (index) => `T${index}`).join(', ')}`),
    '.claude/agents/a.md': `---\nname: a\ndescription: d\ntools: ${times(count, (index) => `T${index}`).join(', ')}\n---\n`,
  }),
  paths: (count) => ({
    '.claude/rules/a.md': `---\npaths:\n${lines(count, (index) => `  - ./c${index}/**`)}\n---\nRule\n`,
  }),
  imports: (count) => ({ 'CLAUDE.md': lines(count, (index) => `@d/c${index}.md\n`) }),
  'imports on one line': (count) => ({ 'CLAUDE.md': times(count, (index) => `@c${index}.md`).join(' ') }),
  'imports of one file': (count) => ({
    'CLAUDE.md': '@a.md\n\n'.repeat(count),
    'a.md': '@CLAUDE.md\n\n'.repeat(count),
  }),
  links: (count) =>
    skill(
      'description: d',
      lines(count, (index) => `[a](c${index}.md) $${index} !\`c\``),
    ),
  'plugin paths': (count) => plugin({ skills: times(count, (index) => `./c${index}`) }),
  'marketplace entries': (count) => {
    const text = json({
      name: 'm',
      owner: { name: 'o' },
      plugins: times(count, (index) => ({ name: `p${index % 9}`, source: `./p${index}` })),
    });
    return { '.claude-plugin/marketplace.json': text, '.agents/plugins/marketplace.json': text };
  },
  'execution rules': (count) => ({
    '.codex/rules/a.rules': lines(
      count,
      (index) => `prefix_rule(["git", "c${index % 99}"], decision = "${index % 2 ? 'allow' : 'forbidden'}")`,
    ),
  }),
  overrides: (count) => ({
    ...settings(keyed(count, 1)),
    '.loadout.json': json({ overrides: times(count, (index) => ({ paths: [`c${index}`], rules: {} })) }),
  }),
  'ignored folders': (count) => ({ '.gitignore': lines(count, (index) => `c${index}/`) }),
};
