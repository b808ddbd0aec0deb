import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CAP_MS, makeDisk, spawnServer } from './disk';

const WATCHING_EDITOR = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };
const skill = (name) => `---\nname: ${name}\ndescription: Ships it\n---\n`;
const soon = (read) => expect.poll(read, { timeout: CAP_MS / 4, interval: 100 });

test('a personal folder that is created later, changed, replaced and removed', { timeout: CAP_MS }, async () => {
  const disk = makeDisk({ 'CLAUDE.md': 'Use tabs.\n' });
  const server = await spawnServer(disk, WATCHING_EDITOR);
  const instructions = () => server.view('instructions');
  expect(await instructions()).not.toContain('~/.claude/CLAUDE.md');

  disk.write('~/.claude/CLAUDE.md', 'Be brief.\n');
  await soon(instructions).toContain('~/.claude/CLAUDE.md');
  disk.write('~/first.md', 'First\n');
  disk.write('~/.claude/CLAUDE.md', '@~/first.md\n');
  await soon(instructions).toContain('first.md');

  disk.write('~/next/CLAUDE.md', '@~/second.md\n');
  renameSync(disk.at('~/.claude'), disk.at('~/old'));
  renameSync(disk.at('~/next'), disk.at('~/.claude'));
  await soon(instructions).toContain('second.md');
  disk.write('~/.claude/CLAUDE.md', '@~/third.md\n');
  await soon(instructions).toContain('third.md');

  rmSync(disk.at('~/.claude'), { recursive: true });
  await soon(instructions).not.toContain('~/.claude/CLAUDE.md');
});

test('a write behind a linked skill folder', { timeout: CAP_MS }, async () => {
  const disk = makeDisk({ '~/shared/ship/SKILL.md': skill('ship') });
  symlinkSync(disk.at('~/shared/ship'), disk.at('.claude/skills/ship'), 'junction');
  const server = await spawnServer(disk, WATCHING_EDITOR);
  expect(server.rules()).toEqual({});
  disk.write('~/shared/ship/SKILL.md', `\n${skill('ship')}`);
  await soon(server.rules).toHaveProperty(['.claude/skills/ship/SKILL.md']);
});

test('an editor without watchers, and a branch switch that changes 5,000 files', { timeout: 3 * CAP_MS }, async () => {
  const names = Array.from({ length: 5000 }, (_, index) => `.claude/rules/${index % 50}/${index}.md`);
  const disk = makeDisk(Object.fromEntries(names.slice(0, 2500).map((name) => [name, '@./old.md\n'])));
  const server = await spawnServer(disk);
  expect(Object.keys(server.rules())).toHaveLength(2500);

  for (const name of names.slice(0, 1000)) rmSync(disk.at(name));
  for (const name of names.slice(1000)) disk.write(name, 'Use tabs.\n');
  disk.write('new/deep/.claude/settings.json', '{ "model": 1 }');
  await soon(server.rules).toEqual({ 'new/deep/.claude/settings.json': ['wrong-type'] });
  expect(server.errors).toEqual([]);
});

test('the server ends when its input closes', { timeout: CAP_MS }, async () => {
  const server = await spawnServer(makeDisk({ 'CLAUDE.md': 'Use tabs.\n' }));
  server.closeInput();
  // The protocol asks for 1 where no shutdown request came first.
  expect(await server.exited).toBe(1);
});
