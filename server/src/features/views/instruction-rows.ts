import type { InstructionFile, Instructions } from '../../model/loadout';
import type { Row, RowIcon } from '../../model/row';
import { displayPath, type Session } from '../../model/session';
import { approximately } from '../../model/wording';
import { agentRow, groupRow, withUniqueIds } from './agent-row';
import { joined, type Launched, openAction, tokensOf, type Viewpoint } from './viewpoint';

const ROLES = { developer: 'developer instructions', system: 'replaces the system prompt', memory: 'memory' };

export function instructionRows({ launched, file }: Viewpoint): Row[] {
  return launched.map((each) => rowOfAgent(each, each.agent.instructions(each.session, file)));
}

export function sizeOf({ workspace }: Session, { files, pool }: Instructions): string {
  const kib = (bytes: number): number => Number((bytes / 1024).toFixed(1));
  return joined(
    `${approximately(tokensOf(workspace, files))} tokens`,
    pool && `${kib(pool.demandBytes)} of ${kib(pool.limitBytes)} KiB`,
  );
}

export function losesText({ files, pool }: Instructions): boolean {
  return (
    files.some(({ status }) => status === 'truncated') || (pool !== undefined && pool.demandBytes > pool.limitBytes)
  );
}

function rowOfAgent(launched: Launched, instructions: Instructions): Row {
  const { agent, session } = launched;
  const { files, refusal } = instructions;
  const sent = files.filter(({ status }) => status !== 'skipped');
  const group = (name: string, label: string, members: readonly InstructionFile[]): Row[] =>
    groupRow(`${agent.id}/${name}`, label, fileRows(`${agent.id}/${name}`, session, members), {
      description: name === 'skipped' ? undefined : approximately(tokensOf(session.workspace, members)),
    });
  const empty: Row = { id: `${agent.id}/empty`, label: 'No instructions are loaded', icon: 'notice', tone: 'inactive' };
  const rows = [
    ...(sent.length === 0 && !refusal ? [empty] : []),
    ...group(
      'start',
      'At start',
      sent.filter(({ when }) => when === 'start'),
    ),
    ...group(
      'read',
      'When this file is read',
      sent.filter(({ when }) => when === 'read'),
    ),
    ...group(
      'skipped',
      'Not loaded',
      files.filter(({ status }) => status === 'skipped'),
    ),
  ];
  return agentRow(
    launched,
    { description: sizeOf(session, instructions), tone: losesText(instructions) ? 'warning' : undefined },
    rows,
    refusal,
  );
}

/** Each import goes under its importer, if that is in the same group. */
function fileRows(parentId: string, session: Session, files: readonly InstructionFile[]): Row[] {
  const rows = withUniqueIds(files.map((file) => fileRow(parentId, session, file)));
  const rowsByPath = new Map<string, Row>();
  return rows.filter((row, index) => {
    const { path = '', importedBy = '', status } = files[index] ?? {};
    const importer = status === 'skipped' ? undefined : rowsByPath.get(importedBy);
    rowsByPath.set(path, row);
    if (!importer) return true;
    importer.expanded = true;
    (importer.children ??= []).push(row);
    return false;
  });
}

function fileRow(parentId: string, session: Session, file: InstructionFile): Row {
  const { path, status, reason, importedBy } = file;
  const label = displayPath(session, path);
  const origin = importedBy ? 'imported' : file.role ? ROLES[file.role] : (file.patterns?.join(', ') ?? file.scope);
  const size = approximately(tokensOf(session.workspace, [file]));
  const tooltip = [
    label,
    status === 'skipped' ? `Not loaded: ${reason}` : `${size} tokens${reason ? `; ${reason}` : ''}`,
    importedBy && `Imported by ${displayPath(session, importedBy)}`,
    file.loadsFrom && `A start in ${displayPath(session, file.loadsFrom)} would load it`,
    file.patterns && `Paths: ${file.patterns.join(', ')}`,
  ];
  return {
    id: `${parentId}/${path}`,
    label,
    description: status === 'skipped' ? reason : joined(size, reason ?? origin),
    tooltip: tooltip.filter(Boolean).join('\n'),
    icon: iconOf(file),
    tone: status === 'skipped' ? 'inactive' : status === 'truncated' ? 'warning' : undefined,
    action: openAction(session.workspace, file.source ?? { path, offset: file.cut?.span.start ?? 0 }),
    startHere: file.loadsFrom,
  };
}

function iconOf({ importedBy, patterns, scope, role }: InstructionFile): RowIcon {
  if (importedBy) return 'import';
  if (patterns) return 'path-rule';
  return scope === 'memory' || role === 'memory' ? 'memory' : 'file';
}
