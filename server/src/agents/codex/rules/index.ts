import type { Concept } from '../../agent';

export const rulesConcept: Concept = { kinds: [] };
