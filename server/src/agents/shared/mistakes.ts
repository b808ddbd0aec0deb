// Conditions that a schema cannot state, worded like the faults that it finds.
import type { ParsedFile } from '../../model/agent-file';
import type { Fix, Problem } from '../../model/finding';
import type { RuleId } from '../../model/rules';
import type { Consequence, Place } from '../../schema/schema';
import { describeFault } from '../../schema/validate';
import type { Span } from '../../syntax/span';

export interface Mistake {
  readonly rule: RuleId;
  readonly span: Span;
  /** Follows the colon, and ends the sentence. */
  readonly reason: string;
  readonly fixes?: readonly Fix[];
}

export function costing(
  consequence: Consequence | undefined,
  mistake: Mistake,
  file: ParsedFile,
  place: Place,
): Problem {
  return describeFault({ ...mistake, place, consequence }, file);
}

/** A mistake that costs as much as a wrong type in this place. */
export function violation(
  file: ParsedFile,
  place: Place,
  mistake: Partial<Mistake> & Pick<Mistake, 'reason'>,
): Problem {
  const { rule = 'invalid-value', span = place.node, reason, fixes } = mistake;
  return costing(place.policy.onInvalid, { rule, span, reason, fixes }, file, place);
}
