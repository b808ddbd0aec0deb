// A project is trusted by the exact path of its root (config-trust-tilde, trust-unset).
import type { Problem } from '../../../model/finding';
import { displayPath, type Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { renameKey } from '../../../syntax/edits';
import { type Document, entriesOf, entryOf, nodeAt, stringAt } from '../../../syntax/tree';
import { gitRootOf } from '../../../workspace/git';
import { nativePath } from '../../../workspace/host';
import { below, child, resolvePath, resolveUserPath } from '../../../workspace/paths';
import { recordedTrustOf } from './layers';

interface Mismatch {
  readonly effect?: string;
  readonly reason: string;
  readonly meant?: string;
}

export function trustProblems(session: Session, document: Document): Problem[] {
  const projects = nodeAt(document.root, 'projects');
  return entriesOf(projects).flatMap(({ key, value }): Problem[] => {
    const level = stringAt(value, 'trust_level');
    const mismatch =
      level &&
      (misspelling(session, key.value) ?? (level === 'trusted' ? notInherited(session, key.value) : undefined));
    if (!mismatch) return [];
    const { effect = 'This entry never applies in Codex', reason, meant } = mismatch;
    const fixes =
      meant === undefined || entryOf(projects, meant)
        ? []
        : [{ title: `Change to ${quote(meant)}`, edits: [renameKey(document, key, meant)] }];
    return [
      { rule: 'config-trust-never-matches', severity: 'warning', span: key, message: `${effect}: ${reason}.`, fixes },
    ];
  });
}

function misspelling({ workspace: { host } }: Session, path: string): Mismatch | undefined {
  if (path.includes('*')) return { reason: 'a project is named by its exact path, not by a pattern' };
  if (/^~(?:[/\\]|$)/.test(path))
    return { reason: '"~" is not expanded here', meant: nativePath(host, resolveUserPath(host.home, host.home, path)) };
  if (!/^(?:[/\\]|[A-Za-z]:)/.test(path))
    return { reason: 'a project is named by its absolute path, as it is written' };
  if (/[^:/\\][/\\]$/.test(path)) return { reason: 'the path must not end in a slash', meant: path.slice(0, -1) };
  return undefined;
}

/** Only where it costs the open project its configuration. */
function notInherited(session: Session, path: string): Mismatch | undefined {
  const { workspace, root } = session;
  const isAbove = !session.projectOnly && gitRootOf(workspace, root) && below(resolvePath(root, path), root);
  if (!isAbove || !workspace.isFolder(child(root, '.codex')) || recordedTrustOf(session, root)) return undefined;
  const project = displayPath({ ...session, root: child(root, '.codex') }, root);
  return {
    effect: `Codex does not trust ${project}`,
    reason: 'an entry does not reach the repositories below it, so each needs its own',
  };
}
