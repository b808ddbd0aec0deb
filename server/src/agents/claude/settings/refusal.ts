import { displayPath, type Session } from '../../../model/session';
import { settingsFiles } from './layers';

/** Why Claude Code would not start (settings-managed-syntax). Any other broken settings file is only ignored. */
export function refusalOf(session: Session): string | undefined {
  const broken = settingsFiles(session).find(({ scope, inactive }) => scope === 'managed' && inactive);
  return broken && `it cannot read its managed settings in ${displayPath(session, broken.path)}`;
}
