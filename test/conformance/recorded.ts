// Replays what the real agents were recorded to do against our loaders, on an in-memory disk.
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'vitest';
import { gitRootOf } from '../../server/src/workspace/git';
import { sessionFor } from '../../server/src/model/session';
import { workspaceOf } from '../support/fixture';

export function caseFileNames() {
  return readdirSync(new URL('cases', import.meta.url)).flatMap((name) => /^(.+)\.json$/.exec(name)?.[1] ?? []);
}

export function recordedCases(name: string) {
  return JSON.parse(readFileSync(new URL(`cases/${name}.json`, import.meta.url), 'utf8'));
}

/** `misses` gives the reason for each case that we knowingly do not match. Such a case must go on failing. */
export function testCases(cases, judge, misses: Record<string, string> = {}) {
  for (const recorded of cases) {
    const reason = misses[recorded.name];
    if (reason) test.fails(`${recorded.name} is a known miss: ${reason}`, () => judge(recorded));
    else test(recorded.name, () => judge(recorded));
  }
}

export function workspaceOfCase({ files, env = {} }) {
  return workspaceOf({ '/repo': { dir: true }, ...files }, { env });
}

export function sessionOfCase(recorded, launch = {}) {
  const { cwd = '/repo', model, args = [] } = recorded;
  const values = (flag) => args.filter((_, i) => args[i - 1] === flag);
  const workspace = workspaceOfCase(recorded);
  return sessionFor(workspace, {
    cwd,
    root: gitRootOf(workspace, cwd) ?? cwd,
    model,
    profile: values('--profile')[0],
    addDirs: values('--add-dir'),
    pluginDirs: values('--plugin-dir'),
    ...launch,
  });
}
