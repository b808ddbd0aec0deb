import { markdownBody } from '../../agents/shared/markdown';
import type { Cut, Marks, Skill, SkillListing } from '../../model/loadout';
import { displayPath } from '../../model/session';
import { approximately } from '../../model/wording';
import { intendedFrontmatter } from '../../syntax/frontmatter';
import { lineAt } from '../../syntax/span';
import { entryOf } from '../../syntax/tree';
import type { Workspace } from '../../workspace/workspace';
import type { Reading } from '../readings';
import { readingsOfSubject, type Subject } from '../scan';
import { budgetOf, costOf, fateOf, STATUS_WORDS } from './skill-rows';
import { joined, type Launched, tokensOf, type Viewpoint } from './viewpoint';

/** Worst last. A skill that nobody lists is `unlisted`. */
const FATES = ['unlisted', 'listed', 'shortened', 'name-only', 'dropped'] as const;

export interface SkillGauge {
  readonly offset: number;
  readonly fill: number;
  readonly fate: (typeof FATES)[number];
  readonly label: string;
  readonly details: { heading: string; entry?: string }[];
}

export interface FileAnnotations extends Required<Marks> {
  readonly gauge?: SkillGauge;
}

interface Listed {
  readonly title: string;
  readonly listing: SkillListing;
  readonly skill: Skill;
}

/** What to draw in an open file. */
export function annotationsOf(viewpoint: Viewpoint, subject: Subject): FileAnnotations {
  const { path } = subject;
  const readings = readingsOfSubject(subject);
  const marks = readings.flatMap(({ kind, file }) => kind.marks?.(file) ?? []);
  const isSkill = readings.some(({ kind }) => kind.isSkill);
  const listed = isSkill ? listingsWith(viewpoint, path) : [];
  const cuts: Cut[] = [
    ...marks.flatMap(({ cuts = [] }) => cuts),
    ...listed.flatMap(({ skill }) => skill.findCut?.() ?? []),
  ];
  const labels = new Map(
    marks.flatMap(({ labels = [] }) => labels).map((label) => [`${label.offset}:${label.text}`, label]),
  );
  return {
    cuts,
    labels: [...labels.values()],
    gauge: isSkill ? gaugeOf(viewpoint, listed, descriptionOffset(readings)) : undefined,
  };
}

/** For each agent that loads the file as instructions: when, and at what cost. */
export function loadSummaries({ launched }: Viewpoint, path: string): string[] {
  return launched.flatMap(({ agent, session }) => {
    const { workspace } = session;
    const real = workspace.realPath(path);
    // A file is never attached to a read of itself, so this asks about a neighbour.
    const own = agent
      .instructions(session, `${path}.neighbour`)
      .files.filter((file) => workspace.realPath(file.path) === real);
    const file = own.find(({ status }) => status !== 'skipped') ?? own[0];
    if (!file) return [];
    const cost = (text: string): string => `${approximately(tokensOf(workspace, [{ ...file, text }]))} tokens`;
    if (file.patterns && file.when === 'read')
      return [
        joined(
          `${agent.title}: loads on reading ${file.patterns.join(', ')}`,
          cost(file.text || bodyOf(workspace, path)),
        ),
      ];
    if (file.status === 'skipped') return [`${agent.title}: not loaded, ${file.reason}`];
    const when = file.when === 'start' ? 'at start' : 'on reading a file in this folder';
    return [joined(`${agent.title}: ${file.importedBy ? 'imported' : 'loads'} ${when}`, cost(file.text), file.reason)];
  });
}

/** A rule that waits for a matching file has no text yet. */
function bodyOf(workspace: Workspace, path: string): string {
  const text = workspace.text(path) ?? '';
  const block = intendedFrontmatter(text)?.block;
  return markdownBody(workspace, path, block ? lineAt(text, block.end).end : 0).text.trim();
}

function listingsWith({ launched, file }: Viewpoint, path: string): Listed[] {
  return launched.flatMap(({ agent, session }) => {
    const { workspace } = session;
    const listing = agent.skills(session, file);
    const real = workspace.realPath(path);
    const skill =
      listing.skills.find((each) => each.path === path) ??
      listing.skills.find((each) => each.path !== undefined && workspace.realPath(each.path) === real);
    return skill ? [{ title: agent.title, listing, skill }] : [];
  });
}

function gaugeOf({ launched, file }: Viewpoint, listed: readonly Listed[], offset: number): SkillGauge {
  const others = launched.filter(({ agent }) => !listed.some(({ title }) => title === agent.title));
  return {
    offset,
    fill: Math.max(0, ...listed.map(({ listing: { budget } }) => budget.demand / Math.max(1, budget.limit))),
    fate: FATES[Math.max(0, ...listed.map(({ skill }) => FATES.indexOf(gaugeFate(skill))))] ?? 'unlisted',
    label: joined(...listed.map(labelOf)) || 'no agent loads this skill here',
    details: [
      ...listed.map((each) => ({ heading: headingOf(each), entry: each.skill.entry && `- ${each.skill.entry}` })),
      ...others.map((each) => ({ heading: absenceOf(each, file) })),
    ],
  };
}

function absenceOf({ agent, session }: Launched, file: string | undefined): string {
  const { refusal } = agent.skills(session, file);
  if (refusal) return `${agent.title} does not start: ${refusal.reason}`;
  const start = displayPath(session, session.cwd);
  return joined(
    agent.title,
    `not loaded: started in ${start}, it finds no such skill in its skill folders or enabled plugins`,
  );
}

function labelOf({ title, skill, listing }: Listed): string {
  if (skill.cost === 0) return `${title}: ${fateOf(skill)}`;
  return `${title}: ${STATUS_WORDS[skill.status]}${skill.when === 'read' ? ' on a read' : ''}, ${costOf(skill, listing.budget.unit)}`;
}

function headingOf({ title, skill, listing }: Listed): string {
  return [
    joined(title, fateOf(skill)),
    joined(skill.cost > 0 && `This skill: ${costOf(skill, listing.budget.unit)}`, `All skills: ${budgetOf(listing)}`),
    skill.when === 'read' &&
      skill.cost > 0 &&
      'It is not listed at start, only once a file that it applies to is read.',
    listing.notice?.detail,
    skill.entry && 'The model sees:',
  ]
    .filter(Boolean)
    .join('\n');
}

/** A name alone is no loss where that is the agent's default or the user's choice. */
function gaugeFate({ status, overBudget }: Skill): SkillGauge['fate'] {
  if (status === 'hidden' || status === 'waiting') return 'unlisted';
  return status === 'name-only' && !overBudget ? 'listed' : status;
}

function descriptionOffset(readings: readonly Reading[]): number {
  const entries = readings.flatMap(({ kind, file }) => entryOf(kind.data?.parse(file).root, 'description') ?? []);
  return entries[0]?.key.start ?? 0;
}
