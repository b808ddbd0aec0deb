import type { Source } from './loadout';

export type DifferenceKind =
  'instructions' | 'skill' | 'manual-only' | 'subagent' | 'hook' | 'mcp-server' | 'deny-rule';

/** For each thing that another agent may have, the usual way to give it to this one. Markdown. */
export type Remedies = Readonly<Record<DifferenceKind, string>>;

/** Something that one agent gets and another does not. */
export interface Difference extends Source {
  readonly kind: DifferenceKind;
  readonly name: string;
  /** Agent ids. */
  readonly has: string;
  readonly lacks: string;
  /** The agent that lacks it has it set up, but does not use it, for this reason. */
  readonly inactiveBecause?: string;
  readonly remedy: string;
}
