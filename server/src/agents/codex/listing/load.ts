import type { Skill, SkillListing } from '../../../model/loadout';
import { displayPath, type Session } from '../../../model/session';
import { count, formatNumber } from '../../../model/wording';
import { booleanAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { removalRemedies } from '../../shared/listing';
import { configFiles } from '../config/layers';
import { refusalOf } from '../config/refusal';
import { type Absence, type Candidate, catalog, lineOf } from './catalog';
import { descriptionCut, keptText } from './cut';
import { type ListingSettings, listingSettings, MAX_CONFIGURED_TOKENS } from './limit';
import { listingPlan, type Plan } from './plan';
import { DROPPED, lineCost, NO_DESCRIPTION, tokensOf } from './round-robin';
import { MAX_DESCRIPTION } from './skill-text';

const NAMES_ONLY = {
  summary: 'names only (default)',
  detail:
    'By default Codex sends no skill descriptions: the model sees only names and paths. To send them, set omit_skill_descriptions = false under [features] in config.toml.',
};

const NO_LISTING = {
  summary: 'no listing',
  detail:
    'Codex sends no skill listing, because skills.include_instructions is false. $name in a prompt still starts a skill.',
};

const NOT_SENT: Absence = { status: 'hidden', reason: 'skills.include_instructions is false', manualOnly: true };

/** Reading a file adds nothing to Codex's listing. */
export function loadSkills(session: Session): SkillListing {
  return listing(session);
}

const listing = memoize((session: Session): SkillListing => {
  const settings = listingSettings(session);
  const { limit, isSent, withDescriptions } = settings;
  const plan = listingPlan(session);
  const [sent, dropped]: [Skill[], Skill[]] = [[], []];
  let used = plan.table?.cost ?? 0;
  plan.listable.forEach((candidate, index) => {
    const skill = plannedSkill(session, plan, candidate, index, limit - used);
    used += skill.cost;
    (skill.status === 'dropped' ? dropped : sent).push(skill);
  });
  const unlisted = catalog(session).filter(({ absence }) => absence ?? !isSent);
  return {
    refusal: refusalOf(session),
    budget: { unit: 'tokens', limit, demand: plan.demand, used },
    skills: sent.concat(dropped, unlisted.map(unlistedSkill)),
    notice: isSent ? (withDescriptions ? undefined : namesOnlyNotice(session)) : NO_LISTING,
    preamble: plan.table?.lines,
    // Only the tree asks for them, and they take a sort.
    get remedies() {
      return plan.demand > limit ? remediesFor(plan, sent.concat(dropped), settings) : [];
    },
  };
});

/** Advice to set what the project sets already would send the user in circles. */
function namesOnlyNotice(session: Session): SkillListing['notice'] {
  const waiting = configFiles(session).find(
    ({ inactive, document }) => inactive && booleanAt(document.root, 'features', 'omit_skill_descriptions') === false,
  );
  if (!waiting) return NAMES_ONLY;
  const detail = `The model sees only names and paths. ${displayPath(session, waiting.path)} turns descriptions on, but ${waiting.inactive}.`;
  return { summary: 'names only (not trusted)', detail };
}

function plannedSkill(session: Session, plan: Plan, candidate: Candidate, index: number, left: number): Skill {
  const { name, path, root, file } = candidate;
  const bareBytes = plan.bareBytes[index] ?? 0;
  const size = plan.descriptions[index] ?? NO_DESCRIPTION;
  const kept = plan.kept[index] ?? DROPPED;
  const isDropped = kept === DROPPED;
  const isWhole = kept === size.length && !candidate.uncappedLength;
  return {
    name,
    path: file && path,
    when: 'start',
    status: isDropped ? 'dropped' : kept === 0 ? 'name-only' : isWhole ? 'listed' : 'shortened',
    reason: isDropped
      ? `over budget by ${formatNumber(tokensOf(bareBytes) - left)}`
      : reasonFor(candidate, size.length, kept),
    builtIn: !file,
    origin: root.origin,
    cost: isDropped ? 0 : lineCost(bareBytes, size, kept),
    demand: lineCost(bareBytes, size, size.length),
    entry: isDropped || (kept > 0 && !file) ? undefined : sentEntry(plan, candidate, kept),
    overBudget: kept < size.length,
    findCut: kept > 0 && !isWhole ? () => descriptionCut(session.workspace, candidate, kept) : undefined,
  };
}

function reasonFor({ uncappedLength }: Candidate, offered: number, kept: number): string | undefined {
  if (offered === 0) return 'descriptions are off by default';
  if (kept === 0) return 'the budget has no room for its description';
  if (kept < offered)
    return `the budget cuts it to ${formatNumber(kept)} of ${count(uncappedLength ?? offered, 'character')}`;
  return uncappedLength
    ? `its ${formatNumber(uncappedLength)} characters are over the cap of ${formatNumber(MAX_DESCRIPTION)}`
    : undefined;
}

function sentEntry({ table }: Plan, candidate: Candidate, kept: number): string {
  const { name, path } = candidate;
  const alias = table?.aliasOf(candidate);
  return lineOf(name, keptText(candidate, kept), alias ? alias.name + path.slice(alias.folder.length) : path);
}

function unlistedSkill({ name, path, root, file, absence = NOT_SENT }: Candidate): Skill {
  return {
    name,
    path: file && path,
    when: 'start',
    builtIn: !file,
    origin: root.origin,
    cost: 0,
    demand: 0,
    ...absence,
  };
}

function remediesFor(
  { demand, listable, bareBytes }: Plan,
  skills: readonly Skill[],
  settings: ListingSettings,
): string[] {
  const excess = demand - settings.limit;
  const sum = (amounts: readonly number[]): number => amounts.reduce((total, amount) => total + amount, 0);
  const demandOf = (builtIn: boolean): number =>
    sum(skills.filter((skill) => skill.builtIn === builtIn).map((skill) => skill.demand));
  const described = demandOf(false) - sum(bareBytes.filter((_, index) => listable[index]?.file).map(tokensOf));
  return [
    ...(demand <= MAX_CONFIGURED_TOKENS ? [`Set max_context_tokens = ${demand} under [skills] in config.toml.`] : []),
    ...(described > excess ? [`Shorten descriptions by ${count(excess, 'token')} in all, at 4 bytes each.`] : []),
    ...removalRemedies({
      skills,
      excess,
      unit: 'token',
      howToHide: '"allow_implicit_invocation: false" in agents/openai.yaml',
      builtIns: { setting: 'enabled = false under [skills.bundled]', frees: demandOf(true) },
    }),
  ];
}
