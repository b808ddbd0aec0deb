import type { LocatedProblem } from '../../../model/finding';
import { groupBy } from '../../../model/groups';
import { displayPath, type Session } from '../../../model/session';
import { count, formatNumber, quote } from '../../../model/wording';
import { parentOf } from '../../../workspace/paths';
import { spanOfKey } from '../../shared/frontmatter';
import { someNames } from '../../shared/listing';
import { codexFrontmatter } from '../frontmatter';
import { type Candidate, catalog } from './catalog';
import { descriptionCut } from './cut';
import { listingSettings, MAX_CONFIGURED_TOKENS } from './limit';
import { listingPlan } from './plan';
import { DROPPED } from './round-robin';
import { MAX_ENTRIES, MAX_FOLDERS } from './scan';

export function listingFindings(session: Session): LocatedProblem[] {
  const candidates = catalog(session);
  return [
    ...ambiguityFindings(session, candidates),
    ...linkFindings(session, candidates),
    ...scanLimitFindings(session, candidates),
    ...capFindings(session),
    ...overflowFinding(session),
  ];
}

function at({ workspace }: Session, { path, file }: Candidate, key: string): Pick<LocatedProblem, 'path' | 'span'> {
  return { path, span: spanOfKey(codexFrontmatter(workspace, file?.real ?? path).document, key) };
}

/** Equal names shadow nothing, but `$name` then starts none of them (mention). */
function ambiguityFindings(session: Session, candidates: readonly Candidate[]): LocatedProblem[] {
  const firsts = new Map<string, Candidate>();
  const rivals = new Map<Candidate, Candidate>();
  for (const candidate of candidates) {
    if (candidate.absence && !candidate.absence.manualOnly) continue;
    const first = firsts.get(candidate.name);
    if (!first) firsts.set(candidate.name, candidate);
    else rivals.set(first, rivals.get(first) ?? candidate).set(candidate, first);
  }
  return [...rivals]
    .filter(([{ file }]) => file)
    .map(([candidate, rival]) => ({
      rule: 'skill-name-ambiguous',
      severity: 'warning',
      ...at(session, candidate, 'name'),
      message: `Codex starts no skill for ${quote(`$${candidate.name}`)} in a prompt: ${rival.file ? displayPath(session, parentOf(rival.path)) : 'a built-in skill'} has the same name.`,
    }));
}

function linkFindings(session: Session, candidates: readonly Candidate[]): LocatedProblem[] {
  return candidates
    .filter(({ file }) => file?.missed === 'linked')
    .map((candidate) => {
      const message = `Codex skips ${displayPath(session, candidate.path)}: it follows a link to a skill's folder, but not a link to its SKILL.md.`;
      return {
        rule: 'skill-file-linked',
        severity: 'error',
        ...at(session, candidate, ''),
        message,
        isLinkAtFault: true,
      };
    });
}

function scanLimitFindings(session: Session, candidates: readonly Candidate[]): LocatedProblem[] {
  const unscanned = candidates.filter(({ file }) => file?.missed === 'past-limit');
  return [...groupBy(unscanned, ({ root }) => root)].map(([root, lost]) => {
    const message = `Codex never finds ${someNames(lost)}: it stops scanning ${displayPath(session, root.folder)} after ${formatNumber(MAX_FOLDERS)} folders or ${formatNumber(MAX_ENTRIES)} entries.`;
    return { rule: 'skill-scan-limit', severity: 'error', ...at(session, lost[0], 'name'), message };
  });
}

function capFindings(session: Session): LocatedProblem[] {
  if (!listingSettings(session).withDescriptions) return [];
  const capped = listingPlan(session).listable.filter(({ uncappedLength }) => uncappedLength);
  return capped.flatMap((candidate) => {
    const cut = descriptionCut(session.workspace, candidate, candidate.size.length);
    if (!cut) return [];
    return [
      { rule: 'skill-description-cut', severity: 'warning', path: candidate.path, span: cut.span, message: cut.reason },
    ];
  });
}

/** One finding for the whole listing, on the first of the project's skills to lose, or else on the first of any. */
function overflowFinding(session: Session): LocatedProblem[] {
  const { limit } = listingSettings(session);
  const { listable, descriptions, kept, demand, entries } = listingPlan(session);
  if (demand <= limit) return [];
  const dropsSkills = entries < listable.length;
  const losers = listable.filter(
    ({ file }, index) => file && (dropsSkills ? kept[index] === DROPPED : kept[index] !== descriptions[index]?.length),
  );
  const first = losers.find(({ root }) => root.scope === 'project') ?? losers[0];
  if (!first) return [];
  const named = someNames([first, ...losers.filter((loser) => loser !== first)]);
  const who = losers.length === 1 ? 'this skill' : `${count(losers.length, 'skill')} (${named})`;
  const advice =
    demand <= MAX_CONFIGURED_TOKENS
      ? `Set max_context_tokens = ${demand} under [skills] in config.toml, or hide skills.`
      : 'Hide the skills that the model need not start by itself.';
  return [
    {
      rule: 'skill-listing-over-budget',
      severity: 'warning',
      ...at(session, first, 'description'),
      message: `Codex ${dropsSkills ? 'leaves out' : 'shortens the description of'} ${who}: the listing needs ${formatNumber(demand)} tokens and has ${formatNumber(limit)}. ${advice}`,
    },
  ];
}
