import type { Refusal } from '../../model/loadout';
import type { Row } from '../../model/row';
import { displayPath } from '../../model/session';
import { joined, type Launched, openAction } from './viewpoint';

/** The top row of an agent in any view. What the answer rests on comes first. */
export function agentRow(
  launched: Launched,
  summary: Pick<Row, 'description' | 'tone' | 'tooltip'>,
  rows: readonly Row[],
  refusal?: Refusal,
): Row {
  const { id, title } = launched.agent;
  const refused: Row[] = refusal
    ? [
        {
          id: `${id}/refusal`,
          label: 'Does not start',
          description: refusal.reason,
          tooltip: refusal.reason,
          icon: 'refusal',
          tone: 'warning',
          action: refusal.source && openAction(launched.session.workspace, refusal.source),
        },
      ]
    : [];
  return {
    id,
    label: title,
    ...(refusal ? { description: 'does not start', tone: 'warning' } : summary),
    icon: 'agent',
    expanded: true,
    children: [launchRow(launched), ...refused, ...rows],
  };
}

export function groupRow(id: string, label: string, children: Row[], rest: Partial<Row> = {}): Row[] {
  return children.length === 0 ? [] : [{ id, label, icon: 'group', expanded: true, children, ...rest }];
}

/** Two rows may stand for one file or one name. */
export function withUniqueIds(rows: Row[]): Row[] {
  const seen = new Map<string, number>();
  return rows.map((row) => {
    const count = seen.get(row.id) ?? 0;
    seen.set(row.id, count + 1);
    return count === 0 ? row : { ...row, id: `${row.id}#${count}` };
  });
}

function launchRow({ agent, session }: Launched): Row {
  const { model, profiles, trust } = agent.launchFacts(session);
  const folder = displayPath(session, session.cwd);
  const id = `${agent.id}/launch`;
  const profileRows: Row[] = profiles
    ? [
        {
          id: `${id}/profile`,
          label: 'Profile',
          description: session.profile ?? 'none',
          icon: 'profile',
          action: { kind: 'pick-profile', agent: agent.id },
        },
      ]
    : [];
  return {
    id,
    label: `Started in ${folder}`,
    description: joined(model, session.profile && `profile ${session.profile}`, trust.state),
    tooltip: [`Start folder: ${folder}`, `Model: ${model}`, `The project is ${trust.state}. ${trust.consequence}`].join(
      '\n',
    ),
    icon: 'folder',
    children: [
      {
        id: `${id}/folder`,
        label: 'Start folder',
        description: folder,
        icon: 'folder',
        action: { kind: 'pick-folder' },
      },
      {
        id: `${id}/model`,
        label: 'Model',
        description: model,
        icon: 'model',
        action: { kind: 'pick-model', agent: agent.id },
      },
      ...profileRows,
      { id: `${id}/trust`, label: 'Trust', description: trust.state, tooltip: trust.consequence, icon: 'trust' },
      { id: `${id}/version`, label: 'Checked against', description: `${agent.title} ${agent.version}`, icon: 'notice' },
    ],
  };
}
