import type { Concept } from '../../agent';

export const mcpConcept: Concept = { kinds: [] };
