// The second listing, which Claude Code sends once it has read a file.
import type { Session } from '../../../model/session';
import { memoize, once } from '../../../workspace/memo';
import { below, child, foldersBetween, parentOf } from '../../../workspace/paths';
import { type Line, spendBudget } from './budget';
import { COMMAND_ALIASES, COMMAND_NAMES, SKILL_ALIASES } from './built-ins';
import { type Candidate, candidateOf } from './candidates';
import type { SkillFile } from './discover';
import { skillsIn } from './folders';
import { isGitIgnored } from './git-ignored';
import { linesOf, type Roster } from './roster';
import { clean, compareNames, scopedNote } from './text';

export interface Additions {
  /** They have a budget of their own (budget-after-read). */
  readonly lines: readonly Line[];
  readonly absent: readonly Candidate[];
  readonly stillWaiting: readonly Candidate[];
}

export function additionsOnRead(session: Session, roster: Roster, file: string | undefined): Additions {
  if (!file || below(session.cwd, file) === undefined) return { lines: [], absent: [], stillWaiting: roster.waiting };
  const { blocksAlias, isInUse } = namesOf(roster);
  // Of waiting skills with one name the last is kept, and none takes a name that is in use (nested-names).
  const woken = [...new Map(roster.waiting.map((candidate) => [candidate.name, candidate])).values()].filter(
    ({ name, waitsFor }) => waitsFor?.matches(session.cwd, file) && !isInUse(name),
  );
  const wokenNames = new Set(woken.map(({ name }) => name));
  const isTaken = (name: string): boolean => isInUse(name) || wokenNames.has(name);
  const added = [
    ...woken.map((candidate) => ({ bareName: candidate.name, candidate })),
    ...nestedSkills(session, file, isTaken),
  ]
    .sort((a, b) => compareNames(a.bareName, b.bareName))
    .map(({ candidate }) => candidate);
  const names = new Set(added.map(({ name }) => name));
  const claimed = added.some(({ alias }) => alias) ? aliasesBeforeAdditions(roster) : undefined;
  const lines = linesOf(added, (name) => blocksAlias(name) || names.has(name) || claimed?.has(name) === true);
  spendBudget(session, lines);
  const isAdded = new Set(added);
  return {
    lines,
    absent: added.filter(({ absence }) => absence),
    stillWaiting: roster.waiting.filter((candidate) => !isAdded.has(candidate)),
  };
}

/** What a skill that a read adds cannot have as its alias, and what not as its name. */
export function namesOf(roster: Roster): Record<'blocksAlias' | 'isInUse', (name: string) => boolean> {
  // A plugin's skill also answers to its bare `name` (nested-alias-clash).
  const shortNames = once(() => new Set(roster.loaded.map(({ shortName }) => shortName)));
  const blocksAlias = (name: string): boolean =>
    roster.isTaken(name) || roster.isTaken(SKILL_ALIASES.get(name) ?? '') || shortNames().has(name);
  return { blocksAlias, isInUse: (name) => blocksAlias(name) || COMMAND_ALIASES.has(name) };
}

/** Additions go in before the first skill named like a built-in command, and so get first pick from there on (nested-alias-order). */
function aliasesBeforeAdditions({ loaded }: Roster): Set<string | undefined> {
  const end = loaded.findIndex(({ name }) => COMMAND_NAMES.has(name));
  return new Set(loaded.slice(0, end < 0 ? undefined : end).map(({ alias }) => alias));
}

const skillsOf = memoize((session: Session, owner): readonly SkillFile[] =>
  skillsIn(session, child(owner, '.claude/skills')).map(({ name, path }) => ({
    name,
    path,
    kind: 'skill',
    scope: 'project',
  })),
);

/** A name that is in use gains its folder, and loses its alias (nested-skills, nested-clash, nested-gitignored). */
function nestedSkills(
  session: Session,
  file: string,
  isTaken: (name: string) => boolean,
): { bareName: string; candidate: Candidate }[] {
  const owners = foldersBetween(session.cwd, parentOf(file)).slice(1);
  const firstIgnored = owners.findIndex((owner) => isGitIgnored(session, owner));
  const isIgnored = (depth: number): boolean => firstIgnored >= 0 && depth >= firstIgnored;
  const uses = new Map<string, number>();
  for (const { name } of owners.flatMap((owner, depth) => (isIgnored(depth) ? [] : skillsOf(session, owner))))
    uses.set(name, (uses.get(name) ?? 0) + 1);
  return owners.flatMap((owner, depth) =>
    skillsOf(session, owner).map((skill) => {
      const { name: bareName } = skill;
      const folder = below(session.cwd, owner) ?? '';
      const clashes = isTaken(bareName);
      const note = clashes
        ? scopedNote(folder, bareName)
        : ` (from ${folder}/.claude/skills — applies when working on files under ${folder}/)`;
      const isScoped = !isIgnored(depth) && (clashes || uses.get(bareName) !== 1);
      const own = candidateOf(session, skill, clean(note), isScoped ? `${folder}:${bareName}` : undefined);
      if (isIgnored(depth))
        return { bareName, candidate: { ...own, absence: { status: 'dropped', reason: 'its folder is git-ignored' } } };
      return { bareName, candidate: own };
    }),
  );
}
