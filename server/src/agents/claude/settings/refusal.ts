import type { Refusal } from '../../../model/loadout';
import { displayPath, type Session } from '../../../model/session';
import { settingsFiles } from './layers';

/** Why Claude Code would not start (settings-managed-syntax). Any other broken settings file is only ignored. */
export function refusalOf(session: Session): Refusal | undefined {
  const broken = settingsFiles(session).find(({ scope, inactive }) => scope === 'managed' && inactive);
  if (!broken) return undefined;
  const { path, document } = broken;
  const source = { path, offset: document.problem?.span.start ?? 0 };
  return { reason: `it cannot read its managed settings in ${displayPath(session, path)}`, source };
}
