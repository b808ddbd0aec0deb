import type { Verdict } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { booleanAt, stringsAt } from '../../../syntax/tree';
import { child, isWithin } from '../../../workspace/paths';
import { type Setting, strongestSetting } from '../../shared/layers';
import { resolveConfigPath } from '../config/keys/forms';
import { configLayers } from '../config/layers';
import { workingFolder } from '../locations';
import { verdictIfHidden } from './hidden-paths';
import { asksAboutEverything, leftToModes, sandboxOf, whyNoQuestion } from './modes';

const PROTECTED_FOLDERS = ['.git', '.codex', '.agents'];

export function decideRead(session: Session, path: string): Verdict {
  const reason = `Codex reads files with shell commands, and no rule names a path. ${leftToModes(session)}`;
  return verdictIfHidden(session, path) ?? { decision: 'default', reason, rules: [] };
}

export function decideEdit(session: Session, path: string): Verdict {
  return { decision: 'default', reason: `No rule applies to an edit. ${editOutcome(session, path)}`, rules: [] };
}

/** (explain-files) */
function editOutcome(session: Session, path: string): string {
  const { mode } = sandboxOf(session);
  if (mode === undefined || mode === 'danger-full-access' || asksAboutEverything(session)) return leftToModes(session);
  if (mode === 'workspace-write' && isWritable(session, path)) {
    return 'The "workspace-write" sandbox covers this path, so it goes through unasked.';
  }
  const closed = whyNoQuestion(session, 'sandbox_approval');
  return `The ${quote(mode)} sandbox cannot write here, so Codex ${closed ? `refuses, as ${closed}` : 'asks first'}.`;
}

function isWritable(session: Session, path: string): boolean {
  const setting = (key: string): Setting | undefined =>
    strongestSetting(configLayers(session), 'sandbox_workspace_write', key);
  const extra = setting('writable_roots');
  const roots = [
    workingFolder(session),
    ...stringsAt(extra?.value).map(({ value }) => resolveConfigPath({ session, path: extra?.layer.path ?? '' }, value)),
    ...(booleanAt(setting('exclude_slash_tmp')?.value) ? [] : ['/tmp']),
  ];
  const real = session.workspace.realPath(path);
  const holding = roots.filter((root) => isWithin(root, real));
  return (
    holding.length > 0 && !holding.some((root) => PROTECTED_FOLDERS.some((name) => isWithin(child(root, name), real)))
  );
}
