// Disks and loaders that fail, and files past a limit.
import { expect, onTestFinished, test, vi } from 'vitest';
import { listingConcept } from '../../server/src/agents/claude/listing';
import { findingsIn, workspaceOf } from '../support/fixture';
import { askEverything, CROWDS, projectWith, unsound } from './places';

const FILES = {
  'CLAUDE.md': '@./gone.md\n',
  '.claude/settings.json': '{ "model": 1 }',
  '.claude/skills/a/SKILL.md': '---\ndescription: Ships it\n---\n',
  '.codex/rules/a.rules': 'prefix_rule(["git"])\n',
};
const summaryOf = (findings) => findings.map(({ path, rule }) => `${path} ${rule}`);
const USUAL = ['/repo/.claude/settings.json wrong-type', '/repo/CLAUDE.md import-not-found'];

test('a file that cannot be read is named, and a folder that cannot be listed is passed over', () => {
  const workspace = workspaceOf(projectWith(FILES));
  const { fileSystem } = workspace.host;
  const [list, read] = [fileSystem.list.bind(fileSystem), fileSystem.read.bind(fileSystem)];
  fileSystem.list = (path) => (path.endsWith('/skills') ? undefined : list(path));
  fileSystem.read = (path) => (path.endsWith('a.rules') ? undefined : read(path));
  expect(summaryOf(askEverything(FILES, { workspace }))).toEqual(
    [...USUAL, '/repo/.codex/rules/a.rules file-not-checked'].sort(),
  );
});

test('a folder may vanish at any moment of a scan', () => {
  for (let moment = 0, hasVanished = true; hasVanished; moment += 3) {
    const workspace = workspaceOf(projectWith(FILES));
    const { fileSystem } = workspace.host;
    const inspect = fileSystem.inspect.bind(fileSystem);
    let calls = 0;
    fileSystem.inspect = (path) => {
      const info = inspect(path);
      if (calls++ === moment) fileSystem.remove('/repo/.claude');
      return info;
    };
    const findings = askEverything(FILES, { workspace });
    expect(unsound(findings)).toEqual([]);
    expect(summaryOf(findings)).toContain('/repo/CLAUDE.md import-not-found');
    hasVanished = calls > moment;
  }
});

test('a loader that throws leaves the other findings, and is tried again when what it read changes', () => {
  const loader = vi.spyOn(listingConcept, 'findings').mockImplementation(({ workspace }) =>
    workspace.memo.get('failing', '', () => {
      if (workspace.exists('/repo/bad')) throw new TypeError();
      return [];
    }),
  );
  onTestFinished(() => loader.mockRestore());
  const workspace = workspaceOf(projectWith({ ...FILES, bad: '' }));
  expect(summaryOf(findingsIn(workspace))).toEqual(['/repo file-not-checked', ...USUAL]);
  workspace.host.fileSystem.remove('/repo/bad');
  workspace.refresh(['/repo/bad']);
  expect(summaryOf(findingsIn(workspace))).toEqual(USUAL);
});

test.each([
  ['unknown settings', 5000, 'over 1,000 findings', 1001],
  ['imports', 50_000, 'imports of this file were not checked', 1],
  ['YAML keys', 150_000, 'over 1 MiB', 1],
  ['TOML keys', 150_000, 'over 1 MiB', 1],
  ['execution rules', 50_000, 'over 1 MiB', 1],
])('too many %s are named as the cause', (crowd, count, cause, most) => {
  const findings = findingsIn(workspaceOf(projectWith(CROWDS[crowd](count))));
  const named = findings.find(({ message }) => message.includes(cause));
  expect(named?.rule).toBe('file-not-checked');
  expect(findings.filter(({ path, rule }) => path === named.path && !rule.startsWith('skill-'))).toHaveLength(most);
});
