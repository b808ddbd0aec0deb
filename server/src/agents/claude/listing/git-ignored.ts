// Claude Code asks git whether a nested folder is ignored, so more than .gitignore counts, and only in a repository.
import type { Session } from '../../../model/session';
import { gitRootOf, isIgnoredFolder, mainCheckoutOf } from '../../../workspace/git';
import { ignoreRules } from '../../../workspace/ignore-rules';
import { memoize } from '../../../workspace/memo';
import { below, child } from '../../../workspace/paths';

const excludesOf = memoize(({ workspace, projectOnly, env }: Session, gitRoot) => {
  const personal = child(env.XDG_CONFIG_HOME || child(workspace.host.home, '.config'), 'git/ignore');
  const files = [...(projectOnly ? [] : [personal]), child(mainCheckoutOf(workspace, gitRoot), '.git/info/exclude')];
  const lines = files.flatMap((path) => workspace.text(path)?.split(/\r?\n/) ?? []);
  return ignoreRules(lines, workspace.host.ignoresCase);
});

/** (nested-gitignored, nested-git-exclude, nested-ignore-without-git) */
export function isGitIgnored(session: Session, folder: string): boolean {
  const gitRoot = gitRootOf(session.workspace, session.cwd);
  if (gitRoot === undefined) return false;
  return (
    isIgnoredFolder(session.workspace, folder) || excludesOf(session, gitRoot)(`${below(gitRoot, folder)}/`) === true
  );
}
