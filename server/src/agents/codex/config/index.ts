import type { Concept } from '../../agent';

export const configConcept: Concept = { kinds: [] };
