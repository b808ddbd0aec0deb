import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { nodeHost } from '../../server/src/workspace/node-host';
import { loadoutOn } from '../support/cli';

/** A repository on the real disk, with a space in its path and an empty home folder beside it. */
export function createProject(files: Record<string, string | Buffer> = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'loadout-')));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const root = join(home, 'my shop');
  const write = (path, text, mode = 0o644) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode });
  };
  mkdirSync(root);
  spawnSync('git', ['init', '-q', '--template=', root]);
  for (const [path, text] of Object.entries(files)) write(path, text);
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const loadoutIn = (folder, ...args) => loadoutOn({ ...nodeHost(), home, env: {} }, join(root, folder), ...args);
  return {
    root,
    home,
    write,
    read,
    loadoutIn,
    loadout: (...args) => loadoutIn('.', ...args),
    /** Every file's text, the home folder's too. */
    snapshot: () =>
      Object.fromEntries(
        readdirSync(home, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .map((entry) => relative(root, join(entry.parentPath, entry.name)))
          .filter((path) => !path.startsWith('.git/'))
          .map((path) => [path, read(path)]),
      ),
  };
}
