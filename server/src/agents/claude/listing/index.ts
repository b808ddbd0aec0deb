import { isMachineScope } from '../../../model/loadout';
import type { Concept } from '../../agent';
import { discoverSkills } from './discover';
import { listingFindings } from './findings';

export const listingConcept: Concept = {
  kinds: [],
  findings: listingFindings,
  personalFiles: (session) =>
    discoverSkills(session)
      .filter(({ scope, kind }) => kind !== 'workflow' && isMachineScope(scope))
      .map(({ path }) => path),
};
