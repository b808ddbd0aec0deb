import { TextDocument } from 'vscode-languageserver-textdocument';
import { expect, test } from 'vitest';
import { editing } from '../support/lsp';

const command = 'loadout.newFromTemplate';
const SETTINGS = '//- .claude/settings.json\n{‸}\n';

test('any editor can list the templates', async () => {
  const server = await editing(SETTINGS);
  const [skill] = await server.request('workspace/executeCommand', { command });
  expect(skill).toMatchObject({
    id: 'skill',
    agents: [
      { id: 'claude', usual: true },
      { id: 'codex', usual: false },
    ],
  });
});

test('a template is one edit, made to the unsaved text', async () => {
  const server = await editing(SETTINGS);
  const unsaved = '{\n  "model": "opus"\n}\n';
  await server.type('/repo/.claude/settings.json', unsaved);
  const outcome = await server.request('workspace/executeCommand', {
    command,
    arguments: [{ template: 'log-tool-calls' }],
  });
  expect(outcome.main).toBe('file:///repo/.claude/hooks/log-tool-calls.mjs');

  const [create, , settings] = server.log.find(({ method }) => method === 'workspace/applyEdit').params.edit
    .documentChanges;
  expect(create).toEqual({ kind: 'create', uri: outcome.main });
  expect(settings.textDocument.version).toBe(2);
  const after = TextDocument.applyEdits(TextDocument.create('', '', 1, unsaved), settings.edits);
  expect(JSON.parse(after)).toMatchObject({ model: 'opus', hooks: { PreToolUse: [{}] } });
});

test.each([
  [{ template: 'skill', name: '../a' }, {}, 'A name is up to'],
  [{ template: 'skill', name: 1 }, {}, 'one argument'],
  [{ template: 'constructor' }, {}, 'There is no template'],
  [{ template: 'skill' }, { capabilities: {} }, 'cannot create files'],
  [{ template: 'skill' }, { folders: [] }, 'Open a folder first'],
])('%j with %j is refused', async (order, options, message) => {
  const server = await editing(SETTINGS, options);
  await expect(server.request('workspace/executeCommand', { command, arguments: [order] })).rejects.toThrow(message);
});

test('imports are coloured in instruction files only, and mentions nowhere', async () => {
  const tokensIn = async (name) => {
    const server = await editing(
      `//- docs/a.md\nA\n//- ${name}\n‸Use @types/node and \`@docs/a.md\`.\nSee @docs/a.md now.\n`,
    );
    return (await server.ask('semanticTokens/full'))?.data;
  };
  expect(await tokensIn('CLAUDE.md')).toEqual([1, 4, 10, 0, 0]);
  expect(await tokensIn('README.md')).toBeUndefined();
});
