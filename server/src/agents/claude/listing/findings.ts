import type { LocatedProblem } from '../../../model/finding';
import type { Session } from '../../../model/session';
import { count, formatNumber, quote } from '../../../model/wording';
import type { Span } from '../../../syntax/span';
import { spanOfKey } from '../../shared/frontmatter';
import { someNames } from '../../shared/listing';
import { claudeFrontmatter } from '../frontmatter';
import { namesOf } from './after-read';
import { type Candidate, listingSettings } from './candidates';
import { canShowCut, descriptionCut } from './cut';
import type { SkillFile } from './discover';
import { effectiveModel, listingLimit } from './limit';
import { largerBudget, placeOf } from './load';
import { type Clash, type Roster, startRoster } from './roster';

export function listingFindings(session: Session): LocatedProblem[] {
  const roster = startRoster(session);
  const naming = [
    ...roster.clashes.flatMap((clash) => clashFindings(session, clash)),
    ...neverWokenFindings(session, roster),
    ...roster.absent.flatMap((candidate) => dropFinding(session, candidate) ?? []),
  ];
  if (listingSettings(session).withheld !== undefined) return naming;
  const capped = roster.lines
    .filter(({ candidate }) => candidate.uncappedLength && !candidate.nameOnly)
    .map(({ candidate }) => candidate)
    .concat(roster.waiting.filter(({ uncappedLength, absence }) => uncappedLength && !absence));
  return [...naming, ...capped.flatMap(({ file }) => capFinding(session, file)), ...overflowFinding(session, roster)];
}

function spanIn({ workspace }: Session, { path, declared }: SkillFile, key: string): Span {
  return declared && path.endsWith('.json') ? declared : spanOfKey(claudeFrontmatter(workspace, path).document, key);
}

/** Replacing a built-in skill or a workflow is taken to be meant. */
function clashFindings(session: Session, { loser, winner }: Clash): LocatedProblem[] {
  if (!loser.file || loser.file.kind === 'workflow' || !winner.file || loser.file.path === winner.file.path) return [];
  const name = quote(loser.name);
  return [
    {
      rule: 'skill-shadowed',
      severity: 'warning',
      path: loser.file.path,
      span: spanIn(session, loser.file, 'name'),
      message: `Claude Code never uses this ${loser.file.kind}: ${placeOf(session, winner)} is also named ${name}, and comes first.`,
    },
    {
      rule: 'skill-shadowed',
      severity: 'information',
      path: winner.file.path,
      span: spanIn(session, winner.file, 'name'),
      message: `Claude Code never uses ${placeOf(session, loser)}: this ${winner.file.kind} is also named ${name}, and comes first.`,
    },
  ];
}

/** (nested-names, waiting-named-like-alias) */
function neverWokenFindings(session: Session, roster: Roster): LocatedProblem[] {
  const { isInUse } = namesOf(roster);
  return roster.waiting.flatMap(({ name, file, absence }): LocatedProblem[] => {
    if (!file || absence || !isInUse(name)) return [];
    const message = `Claude Code never lists this skill: one with "paths" cannot take a name that is in use, and a built-in or another skill answers to ${quote(name)}.`;
    return [
      { rule: 'skill-shadowed', severity: 'warning', path: file.path, span: spanIn(session, file, 'paths'), message },
    ];
  });
}

function dropFinding(session: Session, { file, absence }: Candidate): LocatedProblem | undefined {
  if (!file || absence?.refusedName === undefined) return undefined;
  return {
    rule: 'skill-name-refused',
    severity: 'error',
    path: file.path,
    span: spanIn(session, file, 'name'),
    message: `Claude Code does not load this ${file.kind}: ${absence.reason}.`,
  };
}

function capFinding(session: Session, file: SkillFile | undefined): LocatedProblem[] {
  const cut = canShowCut(file) ? descriptionCut(session, file.path) : undefined;
  if (!file || !cut) return [];
  return [{ rule: 'skill-description-cut', severity: 'warning', path: file.path, span: cut.span, message: cut.reason }];
}

/** One finding for the whole listing, on the first of the project's skills to lose, or else on the first of any. */
function overflowFinding(session: Session, { lines, demand }: Roster): LocatedProblem[] {
  const losers = lines
    .filter(({ shortfall, candidate }) => shortfall > 0 && candidate.file)
    .map(({ candidate }) => candidate);
  const first = losers.find(({ file }) => file?.scope === 'project') ?? losers[0];
  if (!first?.file) return [];
  const limit = listingLimit(session);
  const who =
    losers.length === 1
      ? 'this skill without its description'
      : `${count(losers.length, 'skill')} without their descriptions (${someNames([first, ...losers.filter((loser) => loser !== first)])})`;
  const model = limit.whole ? ` with ${quote(effectiveModel(session))}` : '';
  return [
    {
      rule: 'skill-listing-over-budget',
      severity: 'warning',
      path: first.file.path,
      span: spanIn(session, first.file, 'description'),
      message: `Claude Code lists ${who}: the listing needs ${formatNumber(demand)} columns and has ${formatNumber(limit.columns)}${model}. ${largerBudget(demand, limit).replace(/\.$/, ', or shorten or hide skills.')}`,
    },
  ];
}
