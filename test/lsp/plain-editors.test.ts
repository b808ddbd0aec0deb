import { expect, test } from 'vitest';
import { uriOf } from '../../server/src/lsp/uris';
import { startServer } from '../support/lsp';
import { memoryHost } from '../support/memory-host';

/** The commands on a folder's completion and on the lens of an instruction file. */
async function commandsSent(options) {
  const files = { '/repo/CLAUDE.md': { text: '' }, '/repo/docs/a.md': { text: '' } };
  const server = await startServer(memoryHost(files), { options });
  await server.type('/repo/CLAUDE.md', '@do');
  const params = { textDocument: { uri: uriOf('/repo/CLAUDE.md') }, position: { line: 0, character: 3 } };
  const items = await server.request('textDocument/completion', params);
  const [lens] = await server.request('textDocument/codeLens', params);
  return [items.find(({ label }) => label === 'docs/'), lens].map(({ command }) => command?.command);
}

test('only an editor that can run our commands is sent them', async () => {
  expect(await commandsSent({})).toEqual([undefined, '']);
  expect(await commandsSent({ runsCommands: true })).toEqual([
    'editor.action.triggerSuggest',
    'loadout.showInstructions',
  ]);
});
