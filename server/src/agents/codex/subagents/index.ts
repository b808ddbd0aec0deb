import type { Concept } from '../../agent';

export const subagentsConcept: Concept = { kinds: [] };
