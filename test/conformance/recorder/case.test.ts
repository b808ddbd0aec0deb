import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sampleOf } from './case';
import { layOut } from './lay-out';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'lay-out-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [root, outside] = ['root', 'outside'].map((name) => join(folder, name));
  for (const each of [root, outside]) mkdirSync(each);
  return { root, outside };
}

test('writes copies and runs', () => {
  const { root } = scratch();
  layOut({ '/repo/{n}.md': { copies: 2, text: ['{n}:', { repeat: '{i}', times: 3 }] } }, root);
  expect(readdirSync(join(root, 'repo')).sort()).toEqual(['001.md', '002.md']);
  expect(readFileSync(join(root, 'repo/002.md'), 'utf8')).toBe('002:123');
});

test.skipIf(process.platform === 'win32')('writes nothing outside its root', () => {
  const { root, outside } = scratch();
  expect(() => layOut({ '/../outside/a': 'x' }, root)).toThrow('real path');
  expect(() => layOut({ '/repo/link': { symlink: outside }, '/repo/link/a': 'x' }, root)).toThrow('real path');
  expect(readdirSync(outside)).toEqual([]);
});

test('a sample is spread evenly', () => {
  expect(sampleOf('abcdefghi'.split(''), 3)).toEqual('adg'.split(''));
  expect(sampleOf('abcdefg'.split(''), 2)).toEqual('ae'.split(''));
  expect(sampleOf('ab'.split(''), Infinity)).toEqual('ab'.split(''));
});
