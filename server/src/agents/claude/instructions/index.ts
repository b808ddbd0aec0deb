import type { Concept } from '../../agent';

export const instructionsConcept: Concept = { kinds: [] };
