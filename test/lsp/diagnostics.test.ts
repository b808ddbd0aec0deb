import { expect, test } from 'vitest';
import { parseFixture } from '../support/fixture';
import { startServer } from '../support/lsp';
import { memoryHost } from '../support/memory-host';

const SKILL = '/repo/.claude/skills/deploy/SKILL.md';
const skill = (key) => `---\n${key}: Deploys.\n---\nDeploy.\n`;
const hostOf = (fixture, options) => memoryHost(parseFixture(fixture).files, options);
const codes = (diagnostics) =>
  Object.entries(diagnostics).map(([path, own]) => `${path}: ${own.map(({ code }) => code).join()}`);

test('a typo in the unsaved buffer raises a diagnostic at the key, and closing it clears that', async () => {
  const server = await startServer(hostOf(`//- ${SKILL}\n${skill('description')}`));
  await server.type(SKILL, skill('descripton'));
  expect((await server.diagnostics())[SKILL]).toMatchObject([
    {
      source: 'loadout',
      code: 'unknown-key',
      codeDescription: { href: expect.stringMatching(/^file:.*\/docs\/rules\.md#unknown-key$/) },
      range: { start: { line: 1, character: 0 }, end: { line: 1, character: 10 } },
    },
  ]);
  await server.close(SKILL);
  expect(await server.diagnostics()).toEqual({});
});

test("the open file's diagnostics come before those of closed files", async () => {
  const server = await startServer(
    memoryHost({ '/repo/.claude/skills/a{n}/SKILL.md': { text: skill('descripton'), copies: 50 } }),
  );
  await server.type(SKILL, skill('descripton'));
  expect(Object.keys(await server.diagnostics())).toHaveLength(51);
  expect(server.log.find(({ method }) => method.endsWith('publishDiagnostics')).params.uri).toBe(`file://${SKILL}`);
});

test('files that come and go on disk are followed', async () => {
  const host = hostOf('//- README.md\n');
  const server = await startServer(host);
  expect(await server.diagnostics()).toEqual({});
  host.fileSystem.write(SKILL, skill('descripton'));
  await server.changedOnDisk(SKILL);
  expect(codes(await server.diagnostics())).toEqual([`${SKILL}: unknown-key`]);
  host.fileSystem.remove('/repo/.claude');
  await server.changedOnDisk('/repo/.claude');
  expect(await server.diagnostics()).toEqual({});
});

test('a skill linked for both agents gives one finding, where it really lies', async () => {
  const server = await startServer(
    hostOf(`//- .agents/skills/deploy/SKILL.md\n${skill('descripton')}//- .claude/skills -> ../.agents/skills\n`),
  );
  const diagnostics = await server.diagnostics();
  expect(codes(diagnostics)).toEqual(['/repo/.agents/skills/deploy/SKILL.md: unknown-key']);
  expect(Object.values(diagnostics)[0][0].message).toMatch(/Codex.*Claude Code/);
});

test.each([[[]], [['/repo', '/other']]])('works with the folders %j', async (folders) => {
  const path = '/other/.claude/skills/a/SKILL.md';
  const server = await startServer(hostOf(`//- /other/CLAUDE.md\nOther.\n//- CLAUDE.md\nRepo.\n//- ${path}\n`), {
    folders,
  });
  await server.type(path, skill('descripton'));
  expect(codes(await server.diagnostics())).toEqual([`${path}: unknown-key`]);
  expect(
    (await server.request('loadout/report', { report: 'merged', agent: 'claude', uri: `file://${path}` })).text,
  ).toBe('Other.\n');
});

test('Windows URIs reach the same files', async () => {
  const files = { 'C:/My Repo/.claude/skills/a/SKILL.md': skill('descripton') };
  const server = await startServer(memoryHost(files, { platform: 'win32', ignoresCase: true, home: 'C:/Users/me' }), {
    folders: ['c:/My Repo'],
  });
  expect(codes(await server.diagnostics())).toEqual(['C:/My Repo/.claude/skills/a/SKILL.md: unknown-key']);
});
