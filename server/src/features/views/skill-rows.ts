import { groupBy } from '../../model/groups';
import type { Skill, SkillListing, SkillStatus } from '../../model/loadout';
import type { Row } from '../../model/row';
import { displayPath, type Session } from '../../model/session';
import { count, formatNumber } from '../../model/wording';
import { agentRow, groupRow, withUniqueIds } from './agent-row';
import { joined, type Launched, type Viewpoint } from './viewpoint';

export interface SkillRowOptions {
  readonly sort?: 'cost' | 'listing';
  /** Whether a group's rows are wanted. Thousands of rows are not worth building for a folded group. */
  readonly unfolds: (id: string, size: number) => boolean;
}

export const STATUS_WORDS: Record<SkillStatus, string> = {
  listed: 'listed',
  shortened: 'shortened',
  'name-only': 'name only',
  dropped: 'dropped',
  hidden: 'hidden',
  waiting: 'waiting',
};

export function skillRows({ launched, file }: Viewpoint, options: SkillRowOptions): Row[] {
  return launched.map((each) => rowOfAgent(each, each.agent.skills(each.session, file), options));
}

export function fateOf({ status, reason }: Skill): string {
  const word = STATUS_WORDS[status];
  if (reason === undefined) return word;
  return reason.startsWith(word) ? reason : `${word}: ${reason}`;
}

/** What is sent never passes the limit by much, so an overflowing listing is shown by what it asks for. */
export function budgetOf({ budget: { used, demand, limit, unit } }: SkillListing): string {
  return `${demand > limit ? `needs ${formatNumber(demand)}` : formatNumber(used)} of ${formatNumber(limit)} ${unit}`;
}

export function costOf({ cost, demand }: Skill, unit: string): string {
  return `${formatNumber(cost)}${demand > cost ? ` of ${formatNumber(demand)}` : ''} ${unit}`;
}

export function lossesOf({ skills }: SkillListing): string {
  const lost = skills.filter(({ overBudget }) => overBudget);
  const part = (status: SkillStatus, words: (amount: number) => string): string | false => {
    const amount = lost.filter((skill) => skill.status === status).length;
    return amount > 0 && `${formatNumber(amount)} ${words(amount)}`;
  };
  return joined(
    part('dropped', () => 'dropped'),
    part('name-only', (amount) => `lost ${amount === 1 ? 'its' : 'their'} description`),
    part('shortened', () => 'shortened'),
  );
}

function rowOfAgent(launched: Launched, listing: SkillListing, options: SkillRowOptions): Row {
  const losses = lossesOf(listing);
  const { used, demand, limit, unit } = listing.budget;
  const summary = {
    description: joined(budgetOf(listing), losses),
    tooltip: [
      `The listing at start takes ${formatNumber(used)} of ${formatNumber(limit)} ${unit}, with what stands between its entries.`,
      demand > used && `With nothing cut it would take ${formatNumber(demand)} ${unit}.`,
    ]
      .filter(Boolean)
      .join('\n'),
    tone: losses ? ('warning' as const) : undefined,
  };
  const rows = [...adviceRows(launched, listing), ...originRows(launched, listing, options)];
  return agentRow(launched, summary, rows, listing.refusal);
}

function adviceRows({ agent }: Launched, { notice, remedies }: SkillListing): Row[] {
  const notices: Row[] = notice
    ? [
        {
          id: `${agent.id}/notice`,
          label: notice.summary.replace(/^./, (first) => first.toUpperCase()),
          description: notice.detail,
          tooltip: notice.detail,
          icon: 'notice',
        },
      ]
    : [];
  const remedyRows = remedies.map((remedy, index): Row => ({
    id: `${agent.id}/remedy/${index}`,
    label: remedy,
    tooltip: remedy,
    icon: 'advice',
  }));
  const advice = groupRow(`${agent.id}/remedies`, 'To make it fit', remedyRows, {
    description: 'any one of these',
    icon: 'advice',
    expanded: false,
  });
  return [...notices, ...advice];
}

function originRows({ agent, session }: Launched, listing: SkillListing, options: SkillRowOptions): Row[] {
  const byOrigin = groupBy(listing.skills, ({ when, cost, origin }) =>
    when === 'read' && cost > 0 ? 'When this file is read' : origin,
  );
  const groups = [...byOrigin].map(([origin, skills]) => ({
    origin,
    skills,
    cost: skills.reduce((sum, { cost }) => sum + cost, 0),
  }));
  if (options.sort === 'cost') groups.sort((a, b) => b.cost - a.cost);
  return groups.map(({ origin, skills, cost }): Row => {
    const id = `${agent.id}/origin/${origin}`;
    const row: Row = {
      id,
      label: origin,
      description: joined(formatNumber(cost), count(skills.length, 'skill')),
      icon: 'group',
      tone: skills.some(({ overBudget }) => overBudget) ? 'warning' : undefined,
      hasChildren: true,
    };
    if (!options.unfolds(id, skills.length)) return row;
    const sorted = options.sort === 'cost' ? skills.toSorted((a, b) => b.demand - a.demand) : skills;
    const children = withUniqueIds(sorted.map((skill) => skillRow(id, session, skill, listing.budget.unit)));
    return { ...row, children, expanded: !skills.every(({ builtIn }) => builtIn) };
  });
}

function skillRow(parentId: string, session: Session, skill: Skill, unit: string): Row {
  const { name, path, cost, status } = skill;
  const isLoss = skill.overBudget || status === 'dropped' || status === 'shortened';
  const tooltip = [
    path === undefined ? `${name} is built in, and known by name and size only` : displayPath(session, path),
    joined(fateOf(skill), cost > 0 && `sends ${costOf(skill, unit)}`),
    skill.entry && `\n${skill.entry}`,
  ];
  return {
    id: `${parentId}/${path ?? name}`,
    label: name,
    description: joined(cost > 0 && formatNumber(cost), fateOf(skill)),
    tooltip: tooltip.filter(Boolean).join('\n'),
    icon: 'skill',
    tone: isLoss ? 'warning' : cost === 0 ? 'inactive' : undefined,
    action: path === undefined ? undefined : { kind: 'open', path, line: 0 },
  };
}
