import { expect, test } from 'vitest';
import { completionsAt } from '../../server/src/features/authoring/completion';
import { referencesOf } from '../../server/src/features/authoring/navigation';
import { parseFixture, sessionOf } from '../support/fixture';

const KIT = `
//- kit/extra/deploy/SKILL.md
//- kit/more/plan.md
//- kit/more/hooks.json
`;

function at(file: string, text: string) {
  const { files, cursor } = parseFixture(`${KIT}//- ${file}\n${text}`);
  return { subject: { path: cursor.path, aliases: [cursor.path], project: sessionOf(files) }, offset: cursor.offset };
}

const CLAUDE = 'kit/.claude-plugin/plugin.json';
const CODEX = 'kit/.codex-plugin/plugin.json';
const MARKETPLACE = '.claude-plugin/marketplace.json';

test.each([
  [CLAUDE, '{ "skills": "‸" }', ['./extra/', './more/']],
  [CLAUDE, '{ "agents": ["./more/‸"] }', ['./more/plan.md']],
  [CLAUDE, '{ "hooks": "./more/h‸', ['./more/hooks.json']],
  [CLAUDE, '{ "skills": "./../‸" }', []],
  [CODEX, '{ "skills": "./extra/‸" }', ['./extra/deploy/']],
  [MARKETPLACE, '{ "plugins": [{ "source": "./‸" }] }', ['./kit/']],
  [MARKETPLACE, '{ "plugins": [{ "source": "./kit", "skills": ["./extra/‸"] }] }', ['./extra/deploy/']],
  [
    '.agents/plugins/marketplace.json',
    '{ "plugins": [{ "source": { "source": "local", "path": "./kit/‸" } }] }',
    ['./kit/extra/', './kit/more/'],
  ],
])('paths are completed in %s: %s', (file, text, labels) => {
  const { subject, offset } = at(file, text);
  expect(
    completionsAt(subject, offset)
      .map(({ label }) => label)
      .sort(),
  ).toEqual(labels);
});

test.each([
  ['.mcp.json', '{ "‸" }', 'mcpServers'],
  ['.mcp.json', '{ "mcpServers": { "docs": { "‸" } } }', 'url'],
  ['.mcp.json', '{ "mcpServers": { "docs": { "type": "‸" } } }', 'http'],
  ['.mcp.json', '{ "mcpServers": { "docs": { "type": "http", ‸ } } }', 'headers'],
  [CLAUDE, '{ "hooks": { "‸" } }', 'PreToolUse'],
  [CLAUDE, '{ "mcpServers": { "docs": { "command": "‸" } } }', '${CLAUDE_PLUGIN_ROOT}'],
  [CODEX, '{ "interface": { "‸" } }', 'displayName'],
])('%s: %s offers %s', (file, text, label) => {
  const { subject, offset } = at(file, text);
  expect(completionsAt(subject, offset).map((completion) => completion.label)).toContain(label);
});

test.each([
  [
    CLAUDE,
    '{ "skills": "./extra/deploy", "agents": ["./more/plan.md", "./gone.md"] }‸',
    ['extra/deploy/SKILL.md', 'more/plan.md'],
  ],
  [CODEX, '{ "hooks": "./more/hooks.json" }‸', ['more/hooks.json']],
])('paths are links in %s', (file, text, targets) => {
  expect(referencesOf(at(file, text).subject).map(({ path }) => path)).toEqual(
    targets.map((path) => `/repo/kit/${path}`),
  );
});
