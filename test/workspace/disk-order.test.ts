import { opendirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { CAP_MS, makeDisk, runProgram } from '../robustness/disk';

test('rules are listed in the order in which the disk gives them', { timeout: CAP_MS }, async () => {
  const names = Array.from({ length: 12 }, (_, index) => `rule-${(index * 7) % 12}.md`);
  const disk = makeDisk(Object.fromEntries(names.map((name) => [`.claude/rules/${name}`, `From ${name}\n`])));
  const onDisk = [];
  for await (const { name } of opendirSync(disk.at('.claude/rules'))) onDisk.push(name);
  const { stdout } = runProgram(disk, 'instructions', '--agent', 'claude', '--format', 'json');
  expect(JSON.parse(stdout).agents[0].files.map(({ path }) => basename(path))).toEqual(onDisk);
});
