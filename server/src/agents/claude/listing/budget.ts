import type { Session } from '../../../model/session';
import { entriesOf, nodeAt, numberAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { userState } from '../state';
import type { Candidate } from './candidates';
import { listingLimit } from './limit';

const HALF_LIFE_MS = 7 * 24 * 60 * 60 * 1000;
const MIN_RECENCY = 0.1;

export interface Line {
  readonly candidate: Candidate;
  /** The name, with its alias. */
  readonly label: string;
  /** Its width without and with the description. */
  readonly bare: number;
  readonly full: number;
  /** How many columns were lacking for its description. Zero if that is sent. */
  shortfall: number;
}

/** Whole descriptions go and names stay; a short late one can still fit (budget-first-fit). Sets each `shortfall`. */
export function spendBudget(session: Session, lines: readonly Line[]): { demand: number; used: number } {
  const limit = listingLimit(session).columns;
  const newlines = Math.max(0, lines.length - 1);
  const demand = lines.reduce((sum, { full }) => sum + full, newlines);
  if (demand <= limit) return { demand, used: demand };
  let used = lines.reduce((sum, { candidate, bare, full }) => sum + (candidate.isProtected ? full : bare), newlines);
  for (const line of byUsage(session, lines)) {
    const extra = line.full - line.bare;
    if (line.candidate.isProtected || extra === 0) continue;
    if (used + extra <= limit) used += extra;
    else line.shortfall = used + extra - limit;
  }
  return { demand, used };
}

/** The most used first, and the rest in listing order (budget-usage). */
function byUsage(session: Session, lines: readonly Line[]): readonly Line[] {
  const scores = usageScores(session);
  if (scores.size === 0) return lines;
  const scoreOf = ({ candidate }: Line): number => scores.get(candidate.name) ?? 0;
  const [used, unused]: [Line[], Line[]] = [[], []];
  for (const line of lines) (scoreOf(line) > 0 ? used : unused).push(line);
  return used.sort((a, b) => scoreOf(b) - scoreOf(a)).concat(unused);
}

const usageScores = memoize((session: Session): ReadonlyMap<string, number> => {
  const now = session.workspace.host.now();
  return new Map(
    entriesOf(nodeAt(userState(session), 'skillUsage')).map(({ key, value }) => {
      const recency = 0.5 ** ((now - (numberAt(value, 'lastUsedAt') ?? 0)) / HALF_LIFE_MS);
      return [key.value, (numberAt(value, 'usageCount') ?? 0) * Math.max(MIN_RECENCY, recency)];
    }),
  );
});
