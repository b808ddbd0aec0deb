// Fills a file from its schema, so that a key which is added there is tested here.
import { stringify as toToml } from 'smol-toml';
import { stringify as toYaml } from 'yaml';
import { readingsOf } from '../../server/src/features/readings';
import { sessionOf } from '../support/fixture';

const TRUST = '[projects."/repo"]\ntrust_level = "trusted"\n';
const SKILL = '---\nname: deploy\ndescription: Deploy the shop.\n---\nDeploy.\n';
const CODEX_PLUGIN = '/home/user/.codex/plugins/cache/shop/kit/local';

/** A trusted project with a plugin for each agent, so that whatever is added to it gets loaded. */
export const PROJECT = {
  '/repo/.git': { git: true },
  '/repo/CLAUDE.md': 'Be brief.\n',
  '/repo/AGENTS.md': 'Be kind.\n',
  '/repo/.agents/skills/deploy/SKILL.md': SKILL,
  '/repo/.claude/skills/kit/.claude-plugin/plugin.json': '{ "name": "kit" }',
  [`${CODEX_PLUGIN}/.codex-plugin/plugin.json`]: '{ "name": "kit" }',
  '/home/user/.codex/config.toml': `${TRUST}[plugins."kit@shop"]\nenabled = true\n`,
  '/home/user/.claude.json': '{ "projects": { "/repo": { "hasTrustDialogAccepted": true } } }',
};

export const DESCRIBED_FILES = [
  '/repo/.claude/settings.json',
  '/repo/.claude/settings.local.json',
  '/home/user/.claude/settings.json',
  '/etc/claude-code/managed-settings.json',
  '/etc/claude-code/managed-mcp.json',
  '/home/user/.claude.json',
  '/repo/.mcp.json',
  '/repo/.claude/agents/helper.md',
  '/repo/.claude/skills/ship/SKILL.md',
  '/repo/.claude/commands/ship.md',
  '/repo/.claude/rules/web.md',
  '/repo/.claude/output-styles/terse.md',
  '/repo/.claude-plugin/marketplace.json',
  ...['.claude-plugin/plugin.json', 'hooks/hooks.json', '.mcp.json', '.lsp.json'].map(
    (name) => `/repo/.claude/skills/kit/${name}`,
  ),
  '/repo/.codex/config.toml',
  '/home/user/.codex/config.toml',
  '/etc/codex/requirements.toml',
  '/repo/.codex/hooks.json',
  '/repo/.codex/agents/helper.toml',
  '/repo/.agents/skills/deploy/agents/openai.yaml',
  '/repo/.agents/plugins/marketplace.json',
  ...['.codex-plugin/plugin.json', '.mcp.json'].map((name) => `${CODEX_PLUGIN}/${name}`),
];

function schemaOf(path: string) {
  // A project's schema does not describe the keys that Codex ignores there.
  if (path === '/repo/.codex/config.toml') return schemaOf('/home/user/.codex/config.toml');
  const session = sessionOf({ ...PROJECT, [path]: path.endsWith('.md') ? SKILL : path.endsWith('.json') ? '{}' : '' });
  const reading = readingsOf(session, path).find(({ kind }) => kind.data);
  if (!reading) throw new Error(`No schema describes ${path}.`);
  return reading.kind.data.schema(reading.file);
}

export interface Planter {
  /** The text for a value. */
  text(keys: string[], isSecret: boolean): string;
  /** For keys of the user's choice, such as a server's name. */
  name?: string;
  /** May put something else in the place of a value. */
  spoil?(value, keys: string[], isSecret: boolean): unknown;
}

const MAX_DEPTH = 9;

/** Values that between them have every key and take every branch of the schema. */
function valuesOf(schema, planter: Planter, keys: string[] = [], inherited = false): unknown[] {
  const isSecret = schema.secret ?? inherited;
  const below = (inner, ...key) =>
    keys.length < MAX_DEPTH ? valuesOf(inner, planter, [...keys, ...key], isSecret) : [];
  if (schema.form === 'union') return schema.options.flatMap((option) => below(option));
  const values = () => {
    if (schema.form === 'boolean') return [schema.default ?? false];
    if (schema.form === 'number') return [schema.default ?? 1];
    if (schema.form === 'list') return [below(schema.items)];
    if (schema.form !== 'map') return [schema.values && !schema.open ? schema.values[0] : planter.text(keys, isSecret)];
    // Hook events all have one shape.
    const fields = Object.entries(schema.fields).filter(
      ([key]) => !schema.fields.PreToolUse || /^PreToolUse$/.test(key),
    );
    const columns = fields.map(([key, field]) => [key, below(field, key)]).filter(([, own]) => own.length > 0);
    const name = planter.name ?? 'docs';
    const named = (schema.others && fields.length < 20 ? below(schema.others, name) : []).map((value, index) => [
      name + (index || ''),
      value,
    ]);
    return Array.from({ length: Math.max(1, ...columns.map(([, own]) => own.length)) }, (_, row) =>
      Object.fromEntries([
        ...columns
          .filter(([key, own]) => row < own.length || schema.required?.includes(key))
          .map(([key, own]) => [key, own[row % own.length]]),
        ...(row === 0 ? named : []),
      ]),
    );
  };
  return values().map((value) => (keys.length > 0 && planter.spoil ? planter.spoil(value, keys, isSecret) : value));
}

/** The texts of a file that between them hold a value at every place of its schema. */
export function plantedTexts(path: string, planter: Planter): string[] {
  const maps = valuesOf(schemaOf(path), planter).filter((value) => typeof value === 'object' && !Array.isArray(value));
  return maps.map((value) => {
    if (path.endsWith('.json')) return JSON.stringify(value, undefined, 1);
    if (path.endsWith('.toml')) return toToml(value);
    return path.endsWith('.md')
      ? `---\n${toYaml(value, { lineWidth: 0 })}---\nBody.\n`
      : toYaml(value, { lineWidth: 0 });
  });
}
