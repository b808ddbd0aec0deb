// Which skill gets which name, and so which have a line in the listing.
import type { Session } from '../../../model/session';
import { widthOf } from '../../../model/width';
import { memoize } from '../../../workspace/memo';
import { below, child, isWithin, nameOf, resolvePath } from '../../../workspace/paths';
import { type Line, spendBudget } from './budget';
import { BUNDLED_NAMES, COMMAND_NAMES } from './built-ins';
import { builtInCandidates, type Candidate, candidateOf, listingSettings, startCandidates } from './candidates';
import { clean, scopedNote } from './text';

export interface Clash {
  readonly loser: Candidate;
  readonly winner: Candidate;
}

export interface Roster {
  /** In listing order, with the budget spent. */
  readonly lines: readonly Line[];
  readonly demand: number;
  readonly used: number;
  readonly clashes: readonly Clash[];
  /** Those that have an `absence`, unless they wait for a file. */
  readonly absent: readonly Candidate[];
  readonly waiting: readonly Candidate[];
  /** Whether a skill, a command or a built-in goes by a name. Aliases do not count. */
  readonly isTaken: (name: string) => boolean;
  /** Those that hold a name or ask for an alias, hidden ones too. */
  readonly loaded: readonly Candidate[];
}

const SHADOWED = { status: 'hidden', reason: 'shadowed' } as const;

export const startRoster = memoize((session: Session): Roster => {
  const { withoutBundled } = listingSettings(session);
  const holders = new Map<string, Candidate>();
  const [loaded, absent, waiting]: [Candidate[], Candidate[], Candidate[]] = [[], [], []];
  const clashes: Clash[] = [];
  const scoped: Candidate[] = [];
  for (const candidate of startCandidates(session).concat(builtInCandidates(session))) {
    const { name, absence, waitsFor } = candidate;
    if (absence?.status === 'dropped') absent.push(candidate);
    else if (waitsFor) waiting.push(candidate);
    else {
      // One that is hidden from the model shadows no other in the listing (clash-with-hidden).
      const winner = holders.get(name);
      const renamed = winner && scopedToAddedFolder(session, candidate);
      if (renamed) scoped.push(renamed);
      else if (winner && (absence || !winner.absence)) {
        clashes.push({ loser: candidate, winner });
        // It has no line, but still takes its alias (shadowed-keeps-alias).
        if (candidate.alias !== undefined) loaded.push({ ...candidate, absence: SHADOWED });
      } else {
        if (candidate.file || !absence) holders.set(name, candidate);
        if (absence) absent.push(candidate);
        loaded.push(candidate);
      }
    }
  }
  // They go in before the first that is built in, or named like a built-in command.
  loaded.splice(
    loaded.findIndex(({ file, name }) => !file || COMMAND_NAMES.has(name)),
    0,
    ...scoped,
  );
  absent.push(...scoped.filter(({ absence }) => absence));
  const isTaken = (name: string): boolean =>
    holders.has(name) || COMMAND_NAMES.has(name) || (!withoutBundled && BUNDLED_NAMES.has(name));
  const lines = linesOf(loaded, isTaken);
  return { lines, ...spendBudget(session, lines), clashes, absent, waiting, isTaken, loaded };
});

/** A skill of an added folder whose name is in use gains that folder's (add-dir-clash). */
function scopedToAddedFolder(session: Session, { file }: Candidate): Candidate | undefined {
  if (file?.kind !== 'skill') return undefined;
  const owner = session.addDirs
    ?.map((folder) => resolvePath(session.cwd, folder))
    .find((folder) => isWithin(child(folder, '.claude/skills'), file.path) && !isWithin(folder, session.cwd));
  if (owner === undefined) return undefined;
  const folder = below(session.cwd, owner) ?? nameOf(owner);
  return candidateOf(session, file, clean(scopedNote(folder, file.name)), `${folder}:${file.name}`);
}

/** The first to ask for a free alias gets it, even if it is hidden (name-field). */
export function linesOf(candidates: readonly Candidate[], isTaken: (name: string) => boolean): Line[] {
  const aliases = new Set<string>();
  const lines: Line[] = [];
  for (const candidate of candidates) {
    const { name, nameWidth, alias, nameOnly, textWidth } = candidate;
    const hasAlias = alias !== undefined && !aliases.has(alias) && !isTaken(alias);
    if (hasAlias) aliases.add(alias);
    if (candidate.absence) continue;
    const suffix = hasAlias && !nameOnly ? ` (${alias})` : '';
    const bare = '- '.length + nameWidth + (suffix ? widthOf(suffix) : 0);
    lines.push({
      candidate,
      label: name + suffix,
      bare,
      full: nameOnly ? bare : bare + ': '.length + textWidth,
      shortfall: 0,
    });
  }
  return lines;
}
