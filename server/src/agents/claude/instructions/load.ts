import type { Instructions } from '../../../model/loadout';
import type { Session } from '../../../model/session';

export function loadInstructions(_session: Session, _file?: string): Instructions {
  return { files: [], merged: '' };
}
