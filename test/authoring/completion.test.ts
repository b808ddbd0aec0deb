import { TextDocument } from 'vscode-languageserver-textdocument';
import { expect, test } from 'vitest';
import { snippetToText } from '../../server/src/features/authoring/snippets';
import { editing } from '../support/lsp';

async function accept(fixture, label, options) {
  const editor = await editing(fixture, options);
  const items = await editor.ask('completion');
  expect(items.map((item) => item.label)).toContain(label);
  const { textEdit } = items.find((item) => item.label === label);
  return TextDocument.applyEdits(editor.document, [{ ...textEdit, newText: snippetToText(textEdit.newText) }]);
}

const labelsAt = async (fixture) => (await (await editing(fixture)).ask('completion')).map(({ label }) => label);

const SKILL = '.claude/skills/deploy/SKILL.md';
const SETTINGS = '.claude/settings.json';
const CONFIG = '.codex/config.toml';

test.each([
  [SKILL, '---\ndesc‸\nname: deploy\n---', 'description', '---\ndescription: \nname: deploy\n---'],
  [SKILL, '---\ndisable‸', 'disable-model-invocation', '---\ndisable-model-invocation: true'],
  [SKILL, '---\nmod‸: opus\n---', 'model', '---\nmodel: opus\n---'],
  [SKILL, '---\neffort: h‸\n---', 'high', '---\neffort: high\n---'],
  [SKILL, '---\nallowed-tools: Read, Gr‸\n---', 'Grep', '---\nallowed-tools: Read, Grep\n---'],
  [SKILL, '---\nallowed-tools:\n- Read\n- Gr‸\n---', 'Grep', '---\nallowed-tools:\n- Read\n- Grep\n---'],
  [SKILL, '---\nallowed-tools: [Read, Gr‸]\n---', 'Grep', '---\nallowed-tools: [Read, Grep]\n---'],
  [
    SKILL,
    '---\nhooks:\n  Stop:\n    - hooks:\n        - type: c‸\n---',
    'command',
    '---\nhooks:\n  Stop:\n    - hooks:\n        - type: command\n---',
  ],
  [SETTINGS, '{ "lang‸" }', 'language', '{ "language": "" }'],
  [SETTINGS, '{\n  "lang‸\n  "verbose": true\n}', 'language', '{\n  "language": "",\n  "verbose": true\n}'],
  [SETTINGS, '{ verb‸', 'verbose', '{ "verbose": true'],
  [SETTINGS, '{ "permissions": { "defaultMode": ‸ } }', 'plan', '{ "permissions": { "defaultMode": "plan" } }'],
  [
    SETTINGS,
    '{ "permissions": { "deny": ["Read", "Web‸"] } }',
    'WebSearch',
    '{ "permissions": { "deny": ["Read", "WebSearch"] } }',
  ],
  [
    SETTINGS,
    '{ "hooks": { "SessionStart": [{ "matcher": "‸" }] } }',
    'resume',
    '{ "hooks": { "SessionStart": [{ "matcher": "resume" }] } }',
  ],
  [CONFIG, 'sandbox_m‸\nmodel = "gpt-5.5"', 'sandbox_mode', 'sandbox_mode = ""\nmodel = "gpt-5.5"'],
  [CONFIG, 'sandbox_mode = "re‸', 'read-only', 'sandbox_mode = "read-only"'],
  [CONFIG, '[mcp‸]', 'mcp_servers', '[mcp_servers]'],
  [
    CONFIG,
    '[mcp_servers.docs]\ncommand = "x"\n[mcp_servers.docs.e‸',
    'env',
    '[mcp_servers.docs]\ncommand = "x"\n[mcp_servers.docs.env',
  ],
  [CONFIG, '[[skills.config]]\nname = "x"\nen‸', 'enabled', '[[skills.config]]\nname = "x"\nenabled = true'],
  [CONFIG, 'history = { max_bytes = 1, persistence = ‸ }', 'none', 'history = { max_bytes = 1, persistence = "none" }'],
  ['.loadout.json', '{ "hints": ["‸"] }', 'portability', '{ "hints": ["portability"] }'],
])('%s: %j', async (path, text, label, expected) => {
  expect(await accept(`//- ${path}\n${text}\n`, label)).toBe(`${expected}\n`);
  expect(await accept(`//- ${path} crlf\n${text}\n`, label)).toBe(`${expected}\n`.replaceAll('\n', '\r\n'));
});

test('a hook event arrives as a whole, valid entry', async () => {
  const { hooks } = JSON.parse(await accept(`//- ${SETTINGS}\n{ "hooks": { ‸ } }\n`, 'PreToolUse'));
  expect(hooks.PreToolUse).toMatchObject([{ matcher: expect.any(String), hooks: [{ type: 'command' }] }]);
});

test("a handler's keys follow its type, and keys that are set are not offered again", async () => {
  const labels = await labelsAt(`//- ${SETTINGS}\n{ "hooks": { "Stop": [{ "hooks": [{ "type": "http", "‸" }] }] } }\n`);
  expect(['url', 'command', 'type'].filter((key) => labels.includes(key))).toEqual(['url']);
});

test("the workspace's own skills, subagents and servers are offered", async () => {
  const project = `
//- .claude/skills/release/SKILL.md
---
description: Releases.
---
//- .claude/agents/reviewer.md
---
name: reviewer
description: Reviews.
---
//- .mcp.json
{ "mcpServers": { "docs": { "command": "docs" } } }
`;
  expect(await labelsAt(`${project}//- .claude/agents/a.md\n---\nskills:\n  - ‸\n---\n`)).toContain('release');
  expect(await labelsAt(`${project}//- ${SKILL}\n---\nagent: ‸\n---\n`)).toContain('reviewer');
  expect(await labelsAt(`${project}//- ${SETTINGS}\n{ "permissions": { "allow": ["‸"] } }\n`)).toContain('mcp__docs');
});

test('nothing is offered in prose or comments', async () => {
  expect(await labelsAt(`//- ${SKILL}\n---\ndescription: >\n  Deploys the ‸\n---\n`)).toEqual([]);
  expect(await labelsAt(`//- ${SKILL}\n---\ndescription: Deploys.\n---\nmod‸\n`)).toEqual([]);
  expect(await labelsAt(`//- ${CONFIG}\n# mod‸\n`)).toEqual([]);
});

test('an editor without snippets gets plain text', async () => {
  const editor = await editing(`//- ${SETTINGS}\n{ "verb‸" }\n`, { capabilities: {} });
  expect((await editor.ask('completion')).find(({ label }) => label === 'verbose').textEdit.newText).toBe(
    '"verbose": true',
  );
});
