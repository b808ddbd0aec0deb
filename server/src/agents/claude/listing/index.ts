import type { Concept } from '../../agent';
import { listingFindings } from './findings';

export const listingConcept: Concept = { kinds: [], findings: listingFindings };
