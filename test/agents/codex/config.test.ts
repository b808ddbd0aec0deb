import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codex } from '../../../server/src/agents/codex';
import { refusalOf } from '../../../server/src/agents/codex/config/refusal';
import { configSchema, requirementsSchema } from '../../../server/src/agents/codex/config/schema';
import { agentSchema } from '../../../server/src/agents/codex/subagents/schema';
import { readingsOf } from '../../../server/src/features/readings';
import { setupOf } from '../../../server/src/features/setup';
import { placesOf, traitsAt } from '../../../server/src/schema/places';
import { applyEdits } from '../../../server/src/syntax/span';
import { parseToml } from '../../../server/src/syntax/toml';
import { valueOf } from '../../../server/src/syntax/tree';
import { findingsIn, sessionOf, workspaceOf } from '../../support/fixture';

const USER = '/home/user/.codex/config.toml';
const TRUST = '[projects."/repo"]\ntrust_level = "trusted"';
const agent = (name) => `name = "${name}"\ndescription = "Helps"\ndeveloper_instructions = "Help."`;
const rowsOf = (fixture, wanted) =>
  setupOf(codex, sessionOf(fixture))
    .filter(({ kind }) => kind === wanted)
    .map(({ name, detail, reason }) => [name, detail, reason].filter(Boolean).join(' | '));

describe('refusal', () => {
  test('names the file and the line', () => {
    const session = sessionOf('//- ~/.codex/config.toml\n# mine\nnotify = "say"');
    expect(refusalOf(session).reason).toBe('~/.codex/config.toml:2: "notify" must be a list of strings, not text');
  });

  test('a broken project is harmless until it is trusted', () => {
    const project = '//- .codex/config.toml\nmodel = \n';
    expect(refusalOf(sessionOf(project))).toBeUndefined();
    expect(refusalOf(sessionOf(`${project}//- ~/.codex/config.toml\n${TRUST}`)).reason).toContain(
      '.codex/config.toml:1',
    );
  });

  test('leaves no hook or rule loaded', () => {
    const fixture = `
//- ~/.codex/config.toml
notify = "say"
//- ~/.codex/hooks.json
{ "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "say done" }] }] } }
//- ~/.codex/rules/own.rules
prefix_rule(pattern = ["ls"])`;
    const items = setupOf(codex, sessionOf(fixture, { assumeTrusted: true }));
    expect(items.map(({ kind, reason }) => `${kind}: ${reason}`)).toEqual([
      'setting: Codex does not start',
      'permission: Codex does not start',
      'hook: Codex does not start',
    ]);
  });

  test('CODEX_HOME must exist', () => {
    expect(refusalOf(sessionOf('//- a.md', {}, { env: { CODEX_HOME: '/gone' } })).reason).toContain('CODEX_HOME');
  });

  test('a legacy profile is fatal only when it is chosen', () => {
    const fixture = '//- ~/.codex/config.toml\n[profiles.fast]';
    expect(refusalOf(sessionOf(fixture, { profile: 'slow' }))).toBeUndefined();
    expect(refusalOf(sessionOf(fixture, { profile: 'fast' })).reason).toContain('chosen profile');
  });

  test('a managed matcher must compile', () => {
    const hook = '[[hooks.PreToolUse]]\nmatcher = "(?!a)"\nhooks = [{ type = "command", command = "true" }]';
    expect(refusalOf(sessionOf(`//- /etc/codex/requirements.toml\n${hook}`)).reason).toContain('requirements.toml:2');
  });

  test('follows an edit', () => {
    const session = sessionOf('//- ~/.codex/config.toml\nmodel = 1');
    expect(refusalOf(session)).toBeDefined();
    session.workspace.setBuffer(USER, 'model = "gpt-5.5"');
    expect(refusalOf(session)).toBeUndefined();
  });
});

test('without the personal files, half an entry only warns and a file outside is not missed', () => {
  const workspace = workspaceOf(`//- .codex/config.toml
model_instructions_file = "~/prompt.md"
default_permissions = "mine"
mcp_servers.docs.enabled = false`);
  expect(findingsIn(workspace, { projectOnly: true }).map(({ rule, severity }) => `${severity} ${rule}`)).toEqual([
    'warning config-name-undefined',
    'warning mcp-transport-missing',
  ]);
});

test('a dotfiles folder that ~/.codex links to is the personal config', () => {
  expect(findingsIn(workspaceOf('//- .codex/config.toml\nnotify = ["say"]\n//- ~/.codex -> /repo/.codex'))).toEqual([]);
});

describe('setup', () => {
  test('says why a setting is idle', () => {
    const fixture = `//- ~/.codex/config.toml
model = "gpt-5.5"
notify = ["say", "done"]
web_search = "live"
${TRUST}
//- .codex/config.toml
model = "gpt-6-sol"
notify = ["beep"]
modle = "x"
features.undo = true
//- /etc/codex/requirements.toml
allowed_web_search_modes = ["cached"]`;
    expect(rowsOf(fixture, 'setting')).toEqual([
      'model | gpt-5.5 | overridden by .codex/config.toml',
      'notify | say',
      'web_search | live | requirements.toml allows only "cached" or "disabled"',
      'projects./repo.trust_level | trusted',
      'model | gpt-6-sol',
      'notify | beep | ignored in a project config',
      'modle | Codex does not know this key',
      'features.undo | true | the flag was removed',
      'allowed_web_search_modes | cached',
    ]);
  });

  test("a project's servers and agents wait for trust, and then replace the user's", () => {
    const fixture = `//- .codex/config.toml
mcp_servers.docs.command = "docs"
//- .codex/agents/a.toml
${agent('helper')}
//- ~/.codex/agents/b.toml
${agent('helper')}
//- ~/.codex/config.toml
`;
    const waiting = 'the project is not trusted in Codex';
    expect(rowsOf(fixture, 'mcp-server')).toEqual([`docs | stdio docs | ${waiting}`]);
    expect(rowsOf(fixture, 'subagent')).toEqual(['helper | Helps', `helper | Helps | ${waiting}`]);
    expect(rowsOf(fixture + TRUST, 'subagent')).toEqual([
      'helper | Helps | replaced by .codex/agents/a.toml',
      'helper | Helps',
    ]);
  });

  test('no row and no finding shows a secret', () => {
    const secret = 'k9Xq2Lm7Vb4Nc8Rt5Wz1';
    const config = `notify = ["curl", "${secret}"]
api_key = "${secret}"
openai_base_url = "https://me:${secret}@example.com/v1?key=${secret}"
responses_api_metadata.a = "${secret}"
desktop.token = "${secret}"
shell_environment_policy.set.A = "${secret}"
otel.headers_helper = "print-headers ${secret}"
otel.exporter.otlp-grpc = { endpoint = "https://example.com", headers = { a = "${secret}" } }
[model_providers.a]
name = "A"
env_key = "${secret}"
experimental_bearer_token = "${secret}"
http_headers.a = "${secret}"
query_params.a = "${secret}"
aws.a = "${secret}"
[mcp_servers]
a = { command = "a ${secret}", args = ["${secret}"], env = { A = "${secret}", B = "$${secret.toUpperCase()}" } }
b = { url = "https://example.com/${secret}", bearer_token = "${secret}", oauth.client_secret = "${secret}" }`;
    const session = sessionOf(`//- ~/.codex/config.toml\n${config}\n//- .codex/config.toml\n${config}`);
    const messages = findingsIn(session.workspace).flatMap(({ message, fixes = [] }) => [
      message,
      ...fixes.map(({ title }) => title),
    ]);
    expect(messages.join()).toContain('written in clear');
    expect(JSON.stringify([setupOf(codex, session), messages, refusalOf(session)])).not.toMatch(
      new RegExp(secret, 'i'),
    );
  });
});

describe('names', () => {
  const session = sessionOf(`//- ~/.codex/config.toml
model_provider = "local"
default_permissions = "work"
model_providers.local.name = "Local"
permissions.work.extends = ":workspace"
agents.helper.config_file = "agents/helper.toml"
skills.config = [
  { name = "deploy", enabled = false },
  { path = "~/.agents/skills/deploy/SKILL.md", enabled = false },
]
//- ~/.codex/agents/helper.toml
${agent('helper')}
//- ~/.agents/skills/deploy/SKILL.md
---
description: Deploys
---`);
  const SKILL = '/home/user/.agents/skills/deploy/SKILL.md';
  const placesIn = (path) => {
    const [{ kind, file }] = readingsOf(session, path);
    const parsed = { ...file, document: kind.data!.parse(file) };
    return placesOf(kind.data!.schema(file), parsed.document.root!).map((place) => ({ place, parsed }));
  };
  const linksIn = (path) =>
    placesIn(path).flatMap(({ place, parsed }) =>
      traitsAt(place)
        .flatMap(({ references }) => references?.(place.node, parsed, place) ?? [])
        .map((link) => [parsed.text.slice(link.span.start, link.span.end), link.path, link.names]),
    );
  const offered = (key) => {
    const { place, parsed } = placesIn(USER).find(
      (each) => each.place.key?.value === key && each.place.schema.suggest,
    )!;
    return place.schema.suggest!(parsed, { keys: [], typed: '', offset: 0 }).map(({ label }) => label);
  };

  test('lead to their definitions', () => {
    expect(linksIn(USER)).toEqual([
      ['"local"', USER, undefined],
      ['"work"', USER, undefined],
      ['"agents/helper.toml"', '/home/user/.codex/agents/helper.toml', undefined],
      ['deploy', SKILL, 'skill'],
      ['deploy', SKILL, 'skill'],
      ['SKILL.md', SKILL, undefined],
    ]);
    const path = '/home/user/.codex/agents/helper.toml';
    expect(linksIn(path)).toEqual([['helper', path, 'subagent']]);
  });

  test('are offered', () => {
    expect(offered('model_provider')).toEqual(expect.arrayContaining(['local', 'openai']));
    expect(offered('default_permissions')).toEqual(['work', ':read-only', ':workspace', ':danger-full-access']);
    expect(offered('name')).toContain('deploy');
    expect(offered('path')).toEqual([SKILL]);
  });
});

test('every key has a description', () => {
  const undescribed = (schema, path) => [
    ...Object.entries<any>(schema.fields ?? {}).flatMap(([key, field]) => [
      ...(field.description ? [] : [`${path}.${key}`]),
      ...(key === 'hooks' ? [] : undescribed(field, `${path}.${key}`)),
    ]),
    ...[schema.others, schema.items, ...(schema.options ?? [])].flatMap((inner) =>
      inner ? undescribed(inner, path) : [],
    ),
  ];
  expect(
    [configSchema('project'), requirementsSchema(), agentSchema([])].flatMap((root) => undescribed(root, '')),
  ).toEqual([]);
});

test('moving a slipped key changes nothing else', () => {
  const noise = fc.constantFrom('', '# note', '  ');
  const layouts = fc.record({
    bom: fc.constantFrom('', '\uFEFF'),
    top: fc.constantFrom([], ['#:schema x'], ['review_model = "a" # why'], ['features.apps = true']),
    before: fc.array(noise, { maxLength: 2 }),
    value: fc.constantFrom('["say"]', '[\n  "say", # loud\n]', '["say"] # loud'),
    after: fc.constantFrom([], [''], ['animations = false', ''], ['[history]']),
    lineEnd: fc.constantFrom('\n', '\r\n'),
  });
  fc.assert(
    fc.property(layouts, ({ bom, top, before, value, after, lineEnd }) => {
      const text =
        bom + [...top, '[tui]', ...before, `notify = ${value}`, ...after].join('\n').replaceAll('\n', lineEnd);
      const [{ fixes }] = findingsIn(workspaceOf({ '/repo': { dir: true }, [USER]: text }));
      const fixed = applyEdits(text, fixes![0].edits);
      const {
        tui: { notify, ...tui },
        ...rest
      } = valueOf(parseToml(text).root!) as any;
      expect(valueOf(parseToml(fixed).root!)).toEqual({ ...rest, tui, notify });
      expect(fixed.split('#').length).toBe(text.split('#').length);
    }),
    { seed: 5, numRuns: 60 },
  );
});

test('for any layers, there is a refusal exactly when an error says that Codex will not start', () => {
  const key = fc.constantFrom(
    ...`model model_provider profile approval_policy approval_policy.granular.rules sandbox_mode default_permissions
      permissions.a permissions.a.extends model_providers.a.name model_providers.__proto__.name mcp_servers.a
      mcp_servers.a.command mcp_servers.a.url mcp_servers.constructor.args agents.a.config_file agents.max_threads
      features.constructor features.hooks skills.config otel.exporter projects.a.trust_level tui.model`.split(/\s+/),
  );
  const value = fc.constantFrom('"a"', '""', '"read-only"', '"untrusted"', '0', 'true', '[]', '["a"]', '[{}]', '{}');
  const layer = fc
    .array(fc.tuple(key, value), { maxLength: 2 })
    .map((pairs) => pairs.map((pair) => `${pair.join(' = ')}\n`).join(''));
  fc.assert(
    fc.property(layer, layer, (user, project) => {
      const files = { '/repo/.git': { git: true }, [USER]: user, '/repo/.codex/config.toml': project };
      const session = sessionOf(files, { assumeTrusted: true });
      const findings = findingsIn(session.workspace);
      const isFatal = findings.some(({ message }) => message.startsWith('Codex will not start:'));
      expect(findings.map(({ rule }) => rule)).not.toContain('file-not-checked');
      expect(refusalOf(session) !== undefined).toBe(isFatal);
      if (isFatal) expect(setupOf(codex, session).filter(({ status }) => status === 'loaded')).toEqual([]);
    }),
    { seed: 11, numRuns: 300 },
  );
});
