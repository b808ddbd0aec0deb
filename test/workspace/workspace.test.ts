import { expect, test, vi } from 'vitest';
import { crawl } from '../../server/src/workspace/crawl';
import { gitRootOf } from '../../server/src/workspace/git';
import { memoize } from '../../server/src/workspace/memo';
import { ancestors } from '../../server/src/workspace/paths';
import { Workspace } from '../../server/src/workspace/workspace';
import { parseFixture, workspaceOf } from '../support/fixture';
import { memoryHost } from '../support/memory-host';

test('an unsaved buffer shows through a link, and keeps the byte order mark that the editor hides', () => {
  const workspace = workspaceOf('//- AGENTS.md bom\nsaved\n//- CLAUDE.md -> AGENTS.md\n');
  workspace.setBuffer('/repo/AGENTS.md', 'typed');
  expect(workspace.text('/repo/CLAUDE.md')).toBe('\uFEFFtyped');
  workspace.setBuffer('/repo/AGENTS.md', undefined);
  expect(workspace.text('/repo/CLAUDE.md')).toBe('\uFEFFsaved\n');
});

test('a change recomputes only what read that file', () => {
  const workspace = workspaceOf('//- a\n1\n//- b\n2\n');
  const computed = [];
  const numberIn = memoize((owner, path) => (computed.push(path), Number(owner.text(path))));
  const sum = memoize((owner) => numberIn(owner, '/repo/a') + numberIn(owner, '/repo/b'));
  expect(sum(workspace)).toBe(3);
  workspace.setBuffer('/repo/b', '10');
  expect(sum(workspace)).toBe(11);
  expect(computed).toEqual(['/repo/a', '/repo/b', '/repo/b']);
});

test('a file in new folders is seen, even if only the file is reported', () => {
  const workspace = workspaceOf('//- README.md\n');
  expect([workspace.text('/repo/a/b/c.md'), workspace.list('/repo').length]).toEqual([undefined, 2]);
  workspace.host.fileSystem.write('/repo/a/b/c.md', 'new');
  expect(workspace.refresh(['/repo/a/b/c.md'])).toBe(true);
  expect([workspace.text('/repo/a/b/c.md'), workspace.list('/repo').length]).toEqual(['new', 3]);
});

test('a replaced folder takes its files along, even if only the folder is reported', () => {
  const workspace = workspaceOf('//- a/b/c.md\nold\n');
  expect(workspace.text('/repo/a/b/c.md')).toBe('old\n');
  workspace.host.fileSystem.write('/repo/a/b/c.md', 'new');
  workspace.refresh(['/repo/a']);
  expect(workspace.text('/repo/a/b/c.md')).toBe('new');
});

test('in an untrusted folder, a link leads nowhere outside it', () => {
  const host = memoryHost(
    parseFixture('//- ~/secret\nkey\n//- CLAUDE.md -> /home/user/secret\n//- in.md\nok\n//- AGENTS.md -> in.md\n')
      .files,
  );
  const restricted = new Workspace(host, { untrustedFolders: ['/repo'] });
  expect([restricted.text('/repo/CLAUDE.md'), restricted.text('/repo/AGENTS.md')]).toEqual([undefined, 'ok\n']);
  expect(new Workspace(host).text('/repo/CLAUDE.md')).toBe('key\n');
});

test('a disk that ignores case gives one buffer for both spellings', () => {
  const workspace = workspaceOf(
    { 'C:/Repo/claude.md': 'saved' },
    { platform: 'win32', ignoresCase: true, home: 'C:/Users/me' },
  );
  workspace.setBuffer('C:/repo/claude.md', 'typed');
  expect(workspace.text('C:/Repo/CLAUDE.md')).toBe('typed');
});

test.each([
  ['/a/b', ['/a/b', '/a', '/']],
  ['C:/a/b', ['C:/a/b', 'C:/a', 'C:/']],
  ['//server/share/a', ['//server/share/a', '//server/share']],
])('the folders above %s', (path, expected) => {
  expect(ancestors(path)).toEqual(expected);
});

test("the crawl skips what git ignores, but not the agents' own folders", () => {
  const workspace = workspaceOf(`
//- .gitignore
build/
.claude/
//- build/a.md
//- node_modules/x/a.md
//- src/.gitignore
generated
//- src/generated/a.md
//- .claude/skills/loop -> ..
//- .claude/skills/linked -> ../../build
`);
  expect([...crawl(workspace, '/repo')].map(({ path }) => path).sort()).toEqual([
    '/repo',
    '/repo/.claude',
    '/repo/.claude/skills',
    '/repo/.claude/skills/linked',
    '/repo/src',
  ]);
});

test('work that runs out of time gets further with each attempt, and a caught interruption spoils nothing', () => {
  const names = Array.from({ length: 50 }, (_, index) => `file-${index}`);
  const workspace = workspaceOf(names.map((name) => `//- ${name}\n1\n`).join(''));
  const numberIn = memoize((owner, name) => {
    try {
      return Number(owner.text(`/repo/${name}`));
    } catch {
      return 0;
    }
  });
  const sum = memoize((owner) => names.reduce((total, name) => total + numberIn(owner, name), 0));
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now++);
  let [attempts, finished] = [0, undefined];
  while (!finished && ++attempts < 1000) finished = workspace.memo.attempt(5, () => sum(workspace));
  clock.mockRestore();
  expect(attempts).toBeGreaterThan(10);
  expect(finished).toEqual({ value: 50 });
  workspace.setBuffer('/repo/file-3', '11');
  expect(sum(workspace)).toBe(60);
});

test('a file that a listing ruled out is found once it is created', () => {
  const workspace = workspaceOf('//- sub/a\n1\n');
  workspace.list('/repo/sub');
  expect(gitRootOf(workspace, '/repo/sub')).not.toBe('/repo/sub');
  workspace.host.fileSystem.write('/repo/sub/.git', 'gitdir: elsewhere');
  workspace.refresh(['/repo/sub/.git']);
  expect(gitRootOf(workspace, '/repo/sub')).toBe('/repo/sub');
});
