import type { Concept } from '../../agent';

export const listingConcept: Concept = { kinds: [] };
