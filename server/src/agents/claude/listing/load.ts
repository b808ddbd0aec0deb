import type { SkillListing } from '../../../model/loadout';
import type { Session } from '../../../model/session';

export function loadSkills(_session: Session, _file?: string): SkillListing {
  return { budget: { unit: '', limit: 1, demand: 0, used: 0 }, skills: [], remedies: [] };
}
