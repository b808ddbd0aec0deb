import type { LocatedProblem } from '../../../model/finding';
import { displayPath, type Session } from '../../../model/session';
import { count, formatNumber, quote } from '../../../model/wording';
import { parentOf } from '../../../workspace/paths';
import { someNames, spanOfKey } from '../../shared/listing';
import { codexFrontmatter } from '../frontmatter';
import { type Candidate, catalog } from './catalog';
import { descriptionCut } from './cut';
import type { Root } from './discover';
import { listingSettings, MAX_CONFIGURED_TOKENS } from './limit';
import { listingPlan } from './plan';
import { DROPPED } from './round-robin';
import { MAX_ENTRIES, MAX_FOLDERS } from './scan';

export function listingFindings(session: Session): LocatedProblem[] {
  const candidates = catalog(session);
  return [
    ...ambiguityFindings(session, candidates),
    ...missFindings(session, candidates),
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

function missFindings(session: Session, candidates: readonly Candidate[]): LocatedProblem[] {
  const findings: LocatedProblem[] = [];
  const unscanned = new Map<Root, Candidate[]>();
  for (const candidate of candidates) {
    const { root, path, file } = candidate;
    if (file?.missed === 'past-limit' && !unscanned.get(root)?.push(candidate)) unscanned.set(root, [candidate]);
    if (file?.missed !== 'linked') continue;
    const message = `Codex skips ${displayPath(session, path)}: it follows a link to a skill's folder, but not a link to its SKILL.md.`;
    findings.push({ rule: 'skill-file-linked', severity: 'error', ...at(session, candidate, ''), message });
  }
  for (const [root, lost] of unscanned) {
    const message = `Codex never finds ${someNames(lost)}: it stops scanning ${displayPath(session, root.folder)} after ${formatNumber(MAX_FOLDERS)} folders or ${formatNumber(MAX_ENTRIES)} entries.`;
    if (lost[0])
      findings.push({ rule: 'skill-scan-limit', severity: 'error', ...at(session, lost[0], 'name'), message });
  }
  return findings;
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
