import type { Verdict } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { booleanAt, stringAt, stringsAt } from '../../../syntax/tree';
import { child, isWithin, resolveUserPath } from '../../../workspace/paths';
import { mergedSettings, type Setting, strongestSetting } from '../../shared/layers';
import { resolveConfigPath } from '../config/keys/forms';
import { configLayers, projectRoot, trustOf } from '../config/layers';
import { workingFolder } from '../locations';
import { decidedBy } from './decide-tool';
import { leftToModes, stringSetting, whyNoQuestion } from './modes';

const PROTECTED_FOLDERS = ['.git', '.codex', '.agents'];

export function decideRead(session: Session, path: string): Verdict {
  const reason = `Codex reads files with shell commands, and no rule names a path. ${leftToModes(session)}`;
  return hiddenByProfile(session, path) ?? { decision: 'default', reason, rules: [] };
}

export function decideEdit(session: Session, path: string): Verdict {
  return { decision: 'default', reason: `No rule applies to an edit. ${editOutcome(session, path)}`, rules: [] };
}

/** (explain-files, explain-files-unset-mode) */
function editOutcome(session: Session, path: string): string {
  const isKnown = trustOf(session, projectRoot(session)) !== undefined;
  const mode = stringSetting(session, 'sandbox_mode') ?? (isKnown ? 'workspace-write' : 'read-only');
  if (stringSetting(session, 'default_permissions') || mode === 'danger-full-access') return leftToModes(session);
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

/** (explain-permission-profile) */
function hiddenByProfile(session: Session, path: string): Verdict | undefined {
  const profile = stringSetting(session, 'default_permissions');
  if (profile === undefined || profile.startsWith(':')) return undefined;
  const layers = configLayers(session);
  const denials = [...mergedSettings(layers, 'permissions', profile, 'filesystem').values()].filter(
    ({ value }) => value.kind === 'map' || /^(?:deny|none)$/.test(stringAt(value) ?? ''),
  );
  const literal = denials.filter(
    ({ key, value }) => /^(?:[/~]|[A-Za-z]:)[^*?[]*$/.test(key.value) && value.kind === 'string',
  );
  const denial = literal.find(({ key }) =>
    isWithin(resolveUserPath(session.workspace.host.home, session.cwd, key.value), path),
  );
  if (denial) {
    const text = `${quote(denial.key.value)} = "${stringAt(denial.value)}"`;
    return decidedBy(denial, text, 'deny', `The permission profile ${quote(profile)} hides this path from commands.`);
  }
  const parent = stringAt(strongestSetting(layers, 'permissions', profile, 'extends')?.value) ?? ':';
  if (literal.length === denials.length && parent.startsWith(':')) return undefined;
  const reason = `The permission profile ${quote(profile)} has globs, nested tables or a parent, which Agent Loadout does not follow.`;
  return { decision: 'unknown', reason, rules: [] };
}
