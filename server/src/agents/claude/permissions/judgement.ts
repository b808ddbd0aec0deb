import { type Effect, strongestEffect } from '../../../model/effect';
import type { Verdict } from '../../../model/loadout';
import type { LoadedRule } from './load';

/** A verdict before it is masked and worded for the user. */
export interface Judgement {
  readonly decision: Verdict['decision'];
  readonly reason: string;
  /** Every rule that matched, whether it won or not. */
  readonly matched: readonly LoadedRule[];
  /** No rule decides, and none is needed: the call only reads. */
  readonly needsNoApproval?: boolean;
  readonly parts?: Verdict['parts'];
}

const REASONS: Readonly<Record<Effect, string>> = {
  deny: 'A deny rule matches. It wins over ask and allow rules from any file.',
  ask: 'An ask rule matches. It wins over allow rules from any file.',
  allow: 'An allow rule matches, and no deny or ask rule does.',
};

/** The strongest of the rules decides, if there is any. */
export function byRules(matched: readonly LoadedRule[]): Judgement | undefined {
  const decision = strongestEffect(matched);
  return decision && { decision, reason: REASONS[decision], matched };
}
