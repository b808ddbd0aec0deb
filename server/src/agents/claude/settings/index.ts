import type { Concept } from '../../agent';

export const settingsConcept: Concept = { kinds: [] };
