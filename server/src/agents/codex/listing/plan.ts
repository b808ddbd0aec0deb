// The listing that Codex settles on, in numbers.
import type { Session } from '../../../model/session';
import { memoize } from '../../../workspace/memo';
import { type AliasTable, aliasTable } from './aliases';
import { type Candidate, catalog } from './catalog';
import { skillRoots } from './discover';
import { listingSettings } from './limit';
import { DROPPED, lineCost, type Measured, NO_DESCRIPTION, shareOut } from './round-robin';

/** The lists run parallel. */
export interface Plan {
  readonly listable: readonly Candidate[];
  readonly bareBytes: readonly number[];
  readonly descriptions: readonly Measured[];
  /** Code points of each description, or `DROPPED`. */
  readonly kept: readonly number[];
  readonly table?: AliasTable;
  readonly entries: number;
  readonly characters: number;
  readonly used: number;
  readonly demand: number;
}

/** Codex tries full paths and aliases, and keeps the better. A tie goes to full paths (budget-absolute-paths). */
export const listingPlan = memoize((session: Session): Plan => {
  const { limit, withDescriptions, isSent } = listingSettings(session);
  const listable = isSent ? catalog(session).filter(({ absence }) => !absence) : [];
  const descriptions = listable.map(({ size }) => (withDescriptions ? size : NO_DESCRIPTION));
  const plain = planWith(listable, descriptions, limit, undefined);
  const table = aliasTable(skillRoots(session), listable, withDescriptions);
  if (table.cost >= limit) return plain;
  const aliased = planWith(listable, descriptions, limit, table);
  const advantage =
    aliased.entries - plain.entries || aliased.characters - plain.characters || plain.used - aliased.used;
  return advantage > 0 ? aliased : plain;
});

function planWith(
  listable: readonly Candidate[],
  descriptions: readonly Measured[],
  limit: number,
  table: AliasTable | undefined,
): Plan {
  const overhead = table?.cost ?? 0;
  const bareBytes = listable.map((candidate) => candidate.bareBytes - (table?.aliasOf(candidate)?.savedBytes ?? 0));
  const kept = shareOut(bareBytes, descriptions, limit - overhead);
  const totals = { entries: 0, characters: 0, used: overhead, demand: overhead };
  descriptions.forEach((description, index) => {
    const bytes = bareBytes[index] ?? 0;
    const count = kept[index] ?? DROPPED;
    totals.demand += lineCost(bytes, description, description.length);
    if (count === DROPPED) return;
    totals.entries++;
    totals.characters += count;
    totals.used += lineCost(bytes, description, count);
  });
  return { listable, bareBytes, descriptions, kept, table, ...totals };
}
