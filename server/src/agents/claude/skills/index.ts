import type { Concept } from '../../agent';

export const skillsConcept: Concept = { kinds: [] };
