import type { Skill, SkillListing, SkillStatus, When } from '../../../model/loadout';
import { displayPath, type Session } from '../../../model/session';
import { refusalOf } from '../settings/refusal';
import { count, formatNumber } from '../../../model/wording';
import { memoize } from '../../../workspace/memo';
import { removalRemedies } from '../../shared/listing';
import { additionsOnRead, namesOf } from './after-read';
import type { Line } from './budget';
import { ALWAYS_LISTED } from './built-ins';
import { type Absence, type Candidate, listingSettings } from './candidates';
import { canShowCut, descriptionCut } from './cut';
import { BUDGET_VARIABLE, type Limit, listingLimit } from './limit';
import { type Roster, startRoster } from './roster';

export function loadSkills(session: Session, file?: string): SkillListing {
  const roster = startRoster(session);
  const { listed, unlisted } = startSkills(session);
  const { lines, absent, stillWaiting } = additionsOnRead(session, roster, file);
  const { isInUse } = namesOf(roster);
  const skills = listed.concat(
    lines.map((line) => listedSkill(session, line, 'read')),
    stillWaiting.map((candidate) =>
      unlistedSkill(candidate, 'read', candidate.absence ?? (isInUse(candidate.name) ? NEVER_WOKEN : WAITING)),
    ),
    unlisted,
    absent.map((candidate) => unlistedSkill(candidate, 'read', candidate.absence)),
  );
  const limit = listingLimit(session);
  const budget = { unit: 'columns', limit: limit.columns, demand: roster.demand, used: roster.used };
  const { withheld } = listingSettings(session);
  if (withheld !== undefined) return { ...withoutListing(skills, budget, withheld), refusal: refusalOf(session) };
  return {
    refusal: refusalOf(session),
    budget,
    skills,
    // Only the tree asks for them, and they take a sort.
    get remedies() {
      return roster.demand > limit.columns ? remediesFor(roster, listed, limit) : [];
    },
  };
}

const WAITING = { status: 'waiting', reason: 'until a file that matches its paths is read' } as const;
const NEVER_WOKEN = { status: 'hidden', reason: 'a skill with paths cannot take a name that is in use' } as const;

const startSkills = memoize((session: Session): { listed: readonly Skill[]; unlisted: readonly Skill[] } => {
  const { lines, clashes, absent } = startRoster(session);
  const shadowed = clashes.map(({ loser, winner }) =>
    unlistedSkill(loser, 'start', { status: 'hidden', reason: `hidden by ${placeOf(session, winner)}` }),
  );
  return {
    listed: lines.map((line) => listedSkill(session, line, 'start')),
    unlisted: [...shadowed, ...absent.map((candidate) => unlistedSkill(candidate, 'start', candidate.absence))],
  };
});

/** A skill's folder, or a command's file. */
export function placeOf(session: Session, { name, file }: Candidate): string {
  return file ? displayPath(session, file.path).replace(/\/SKILL\.md$/, '') : `the built-in ${name}`;
}

function listedSkill(session: Session, line: Line, when: When): Skill {
  const { candidate, label, bare, full, shortfall } = line;
  const { name, file, origin, text, nameOnly, uncappedLength } = candidate;
  const isBare = shortfall > 0 || nameOnly !== undefined;
  const capping = uncappedLength && `its ${formatNumber(uncappedLength)} characters are over the cap for one entry`;
  return {
    name,
    path: file?.path,
    when,
    status: isBare ? 'name-only' : capping ? 'shortened' : 'listed',
    reason: shortfall > 0 ? `over budget by ${formatNumber(shortfall)}` : (nameOnly ?? (capping || undefined)),
    builtIn: !file,
    origin,
    cost: isBare ? bare : full,
    demand: full,
    entry: isBare ? label : text && `${label}: ${text}`,
    overBudget: shortfall > 0,
    findCut: capping && !isBare && canShowCut(file) ? () => descriptionCut(session, file.path) : undefined,
  };
}

function unlistedSkill(
  { name, file, origin }: Candidate,
  when: When,
  why: (Omit<Absence, 'status'> & { status: SkillStatus }) | undefined,
): Skill {
  const { status = 'hidden', reason, manualOnly } = why ?? {};
  return { name, path: file?.path, when, status, reason, builtIn: !file, origin, cost: 0, demand: 0, manualOnly };
}

function withoutListing(skills: readonly Skill[], budget: SkillListing['budget'], withheld: string): SkillListing {
  const hidden = {
    status: 'hidden',
    reason: withheld,
    cost: 0,
    demand: 0,
    entry: undefined,
    overBudget: false,
  } as const;
  return {
    budget: { ...budget, demand: 0, used: 0 },
    skills: skills.map((skill) => (skill.cost > 0 || skill.status === 'waiting' ? { ...skill, ...hidden } : skill)),
    notice: {
      summary: 'no listing',
      detail: `Claude Code sends no skill listing, because ${withheld}.`,
    },
    remedies: [],
  };
}

function remediesFor({ lines, demand }: Roster, skills: readonly Skill[], limit: Limit): string[] {
  const excess = demand - limit.columns;
  const described = lines.reduce((sum, { candidate, bare, full }) => sum + (candidate.file ? full - bare : 0), 0);
  const bundled = skills.filter(({ builtIn, name }) => builtIn && !ALWAYS_LISTED.has(name));
  return [
    largerBudget(demand, limit),
    ...(described > excess ? [`Shorten descriptions by ${count(excess, 'column')} in all.`] : []),
    ...removalRemedies({
      skills,
      excess,
      unit: 'column',
      howToHide: '"disable-model-invocation: true"',
      builtIns: {
        setting: '"disableBundledSkills": true',
        frees: bundled.reduce((sum, skill) => sum + skill.demand + 1, 0),
      },
    }),
  ];
}

export function largerBudget(demand: number, { whole }: Limit): string {
  // One column to spare, against rounding.
  const fraction = whole ? Math.ceil(((demand + 1) / whole) * 1000) / 1000 : Infinity;
  return fraction <= 1
    ? `Set "skillListingBudgetFraction": ${fraction} in settings.json.`
    : `Set ${BUDGET_VARIABLE} to ${demand}.`;
}
