import type { LaunchFacts } from '../../model/loadout';
import type { Session } from '../../model/session';

export function launchFacts(session: Session): LaunchFacts {
  return { model: session.model ?? '', models: [], trust: { state: 'trusted', consequence: '' } };
}
