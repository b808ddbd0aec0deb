// A loader that throws costs only its own agent's answer.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { claude } from '../../server/src/agents/claude';
import { uriOf } from '../../server/src/lsp/uris';
import { loadout } from '../support/cli';
import { parseFixture } from '../support/fixture';
import { startServer } from '../support/lsp';
import { memoryHost } from '../support/memory-host';

const PROJECT = `
//- CLAUDE.md
Use tabs.
//- AGENTS.md
Use spaces.
//- .agents/skills/ship/SKILL.md
---
name: ship
description: Ships it
---
`;
const FAILURE = "Agent Loadout failed on Claude Code's files; please report this.";

beforeEach(() => {
  for (const loader of ['instructions', 'skills', 'decide', 'launchFacts'] as const) {
    vi.spyOn(claude, loader).mockImplementation(() => {
      throw new TypeError('hunter2');
    });
  }
});
afterEach(() => vi.restoreAllMocks());

test.each(['instructions', 'instructions --merged', 'skills', 'skills --listing', 'setup', 'explain --command ls'])(
  'loadout %s answers for the other agent',
  async (command) => {
    const args = command.split(' ');
    const alone = await loadout(PROJECT, ...args, '--agent', 'codex');
    const { status, stdout, stderr } = await loadout(PROJECT, ...args);
    expect([alone.status, status]).toEqual([0, 2]);
    expect(stdout).toContain(alone.stdout);
    expect(stdout).toContain(FAILURE);
    expect(stdout + stderr).not.toContain('hunter2');
  },
);

test('in JSON, the failing agent has only a failure', async () => {
  const { status, stdout } = await loadout(PROJECT, 'instructions', '--format', 'json');
  expect(status).toBe(2);
  expect(JSON.parse(stdout).agents).toEqual([
    expect.objectContaining({ agent: 'codex', merged: expect.stringContaining('Use spaces.') }),
    { agent: 'claude', failure: FAILURE },
  ]);
});

test('the editor shows the other agent, and says which one failed', async () => {
  const server = await startServer(memoryHost(parseFixture(PROJECT).files));
  const uri = uriOf('/repo/AGENTS.md');
  for (const view of ['instructions', 'skills', 'setup']) {
    expect(await server.request('loadout/rows', { view, uri })).toMatchObject([
      { label: 'Codex' },
      { label: 'Claude Code', description: FAILURE, tone: 'warning' },
    ]);
  }
  const { text } = await server.request('loadout/report', { report: 'instructions', uri });
  expect(text).toContain(`Use spaces.\n\n${FAILURE}`);
  expect(await server.request('loadout/status', { uri })).toMatchObject({
    text: expect.stringMatching(/^Codex ≈\d+ · Claude Code unknown$/),
    tooltip: expect.stringContaining(FAILURE),
    warning: true,
  });
  expect(await server.request('loadout/launchOptions', { uri })).toMatchObject({ agents: [{ id: 'codex' }] });
  expect(await server.request('textDocument/codeLens', { textDocument: { uri } })).toMatchObject([
    { command: { title: expect.stringContaining('Codex: loads at start') } },
  ]);
  const { gauge } = await server.request('loadout/annotations', { uri: uriOf('/repo/.agents/skills/ship/SKILL.md') });
  expect(gauge.label).toMatch(/^Codex: /);
});
