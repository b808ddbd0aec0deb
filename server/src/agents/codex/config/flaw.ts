import type { Fix, Problem } from '../../../model/finding';
import type { RuleId } from '../../../model/rules';
import type { Session } from '../../../model/session';
import type { Span } from '../../../syntax/span';
import type { Layer } from '../../shared/layers';
import { WILL_NOT_START } from './keys/forms';

/** A fatal mistake that no schema shows: it lies between keys, between layers, or on the disk. */
export interface Flaw {
  readonly rule: RuleId;
  readonly layer: Layer;
  readonly span: Span;
  /** Follows the colon, and ends the sentence. */
  readonly reason: string;
  readonly fixes?: readonly Fix[];
  /** Another layer could supply what is lacking (mcp-partial-override). */
  readonly isHalf?: boolean;
}

export function isCertain(session: Session, { isHalf }: Pick<Flaw, 'isHalf'>): boolean {
  return !(isHalf && session.projectOnly);
}

export const MAY_NOT_START = 'Codex will not start, unless a personal config supplies the rest';

export function describeFlaw(session: Session, flaw: Flaw): Problem {
  const { rule, span, reason, fixes } = flaw;
  return isCertain(session, flaw)
    ? { rule, severity: 'error', span, message: `${WILL_NOT_START.effect}: ${reason}`, fixes }
    : { rule, severity: 'warning', span, message: `${MAY_NOT_START}: ${reason}`, fixes };
}
