import type { Concept } from '../../agent';

export const hooksConcept: Concept = { kinds: [] };
