import { EFFECTS } from '../../model/effect';
import type { Finding } from '../../model/finding';
import type { SetupItem, SetupKind } from '../../model/loadout';
import type { Row, RowIcon } from '../../model/row';
import { displayPath, type Session } from '../../model/session';
import { formatNumber, oneLine } from '../../model/wording';
import { setupOf } from '../setup';
import { agentRow, groupRow, withUniqueIds } from './agent-row';
import { causeOf, findingsWithin } from './item-findings';
import { joined, type Launched, lineOf, openAction, type Viewpoint } from './viewpoint';

const HEADINGS: readonly (readonly [SetupKind, string])[] = [
  ['hook', 'Hooks'],
  ['permission', 'Permissions'],
  ['mcp-server', 'MCP servers'],
  ['subagent', 'Subagents'],
  ['plugin', 'Plugins'],
  ['setting', 'Settings'],
];

const MAX_OPEN_GROUP = 12;
/** Leaves room for the source. The tooltip has it all. */
const MAX_DETAIL = 32;

interface CheckedItem extends SetupItem {
  readonly findings: readonly Finding[];
}

export function setupRows({ launched }: Viewpoint): Row[] {
  return launched.map((each) => each.session.memo.get(setupRows, each.agent.id, () => rowOfAgent(each)));
}

function rowOfAgent(launched: Launched): Row {
  const { agent, session } = launched;
  const items = setupOf(agent, session).map((item): CheckedItem => {
    const runs = item.status === 'loaded' && (item.kind === 'hook' || item.kind === 'mcp-server');
    return { ...item, findings: runs ? findingsWithin(launched, item) : [] };
  });
  const rows = HEADINGS.flatMap(([kind, heading]) => {
    const id = `${agent.id}/${kind}`;
    const own = items.filter((item) => item.kind === kind);
    const groups = new Set([...(kind === 'permission' ? EFFECTS : []), ...own.map(({ group }) => group)]);
    const children = [...groups].flatMap((group) => {
      const members = own.filter((item) => item.group === group);
      const memberRows = withUniqueIds(members.map((item) => itemRow(`${id}/${group}`, session, item)));
      return group === undefined
        ? memberRows
        : groupRow(`${id}/${group}`, group, memberRows, {
            ...summaryOf(members),
            expanded: members.length <= MAX_OPEN_GROUP,
          });
    });
    return groupRow(id, heading, children, {
      ...summaryOf(own),
      icon: kind === 'permission' ? 'trust' : kind,
      expanded: false,
    });
  });
  const empty: Row = { id: `${agent.id}/empty`, label: 'Nothing is configured', icon: 'notice', tone: 'inactive' };
  return agentRow(
    launched,
    { description: summaryOf(items).description },
    rows.length > 0 ? rows : [empty],
    agent.instructions(session).refusal,
  );
}

function summaryOf(items: readonly CheckedItem[]): Pick<Row, 'description' | 'tone'> {
  const inactive = items.filter(({ status }) => status === 'inactive').length;
  const failing = items.filter(({ findings }) => findings[0]?.severity === 'error').length;
  const counts = Object.entries({ active: items.length - inactive - failing, failing, inactive });
  return {
    description: joined(...counts.map(([state, amount]) => amount > 0 && `${formatNumber(amount)} ${state}`)),
    tone: items.some(({ findings }) => findings.length > 0) ? 'warning' : undefined,
  };
}

function itemRow(parentId: string, session: Session, item: CheckedItem): Row {
  const { workspace } = session;
  const id = `${parentId}/${item.path}/${item.name}`;
  const source = displayPath(session, item.path);
  const parts = item.parts?.map((part): Row => ({
    id: `${id}/${part.kind}/${part.name}`,
    label: part.name,
    description: part.kind,
    icon: part.kind === 'permission' ? 'allow' : part.kind,
    action: openAction(workspace, part),
  }));
  const [finding] = item.findings;
  return {
    id,
    label: item.name,
    description: joined(
      item.reason ?? (finding && causeOf(finding)) ?? (item.detail && oneLine(item.detail, MAX_DETAIL)),
      source,
    ),
    tooltip: [
      item.name,
      item.detail,
      item.reason && `Inactive: ${item.reason}`,
      ...item.findings.map(({ message }) => message),
      `${source}:${lineOf(workspace, item) + 1} (${item.scope})`,
    ]
      .filter(Boolean)
      .join('\n'),
    icon: iconOf(item),
    tone: item.status === 'inactive' ? 'inactive' : finding && 'warning',
    action: openAction(workspace, item),
    children: parts?.length ? withUniqueIds(parts) : undefined,
  };
}

function iconOf({ kind, group }: SetupItem): RowIcon {
  if (kind !== 'permission') return kind;
  return group === 'deny' || group === 'ask' ? group : 'allow';
}
