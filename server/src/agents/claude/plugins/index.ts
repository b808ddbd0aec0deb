import type { Concept } from '../../agent';

export const pluginsConcept: Concept = { kinds: [] };
