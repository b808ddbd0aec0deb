// In each layer, Codex takes the [agents.NAME] tables first, then the files in `agents` that no table has named.
import type { Problem } from '../../../model/finding';
import { displayPath, type Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import type { Span } from '../../../syntax/span';
import { entriesOf, type Entry, entryOf, nodeAt, stringAt } from '../../../syntax/tree';
import { nameOf } from '../../../workspace/paths';
import { removalFixes } from '../../shared/fixes';
import { AGENT_DROPPED } from '../config/keys/roles';
import type { ConfigLayer } from '../config/layers';
import { fileFromProject, knownPathOf, missingFileFlaw } from '../config/start-flaws';
import { agentSource, filesInAgentsFolder } from './files';
import { nicknameProblems } from './nicknames';

export interface Definition {
  readonly name: string;
  readonly layer: ConfigLayer;
  /** Where its name stands. */
  readonly path: string;
  readonly span: Span;
  readonly file?: string;
  /** Its description lies in a file that was not read. */
  readonly isOutOfReach?: boolean;
  description?: string;
  inactive?: string;
}

const FILE_INVALID = 'its file is not valid';

function roleTablesOf({ document }: ConfigLayer): Entry[] {
  return entriesOf(nodeAt(document.root, 'agents')).filter(({ value }) => value.kind === 'map');
}

function fileOfTable(session: Session, layer: ConfigLayer, { value }: Entry): string | undefined {
  const entry = entryOf(value, 'config_file');
  return entry && knownPathOf(session, { ...entry, layer });
}

/** A path that starts at the wrong folder is one mistake, so the file that it means counts as named. */
export function filesNamedIn(session: Session, layer: ConfigLayer): string[] {
  return roleTablesOf(layer).flatMap((table) => {
    const [entry, file] = [entryOf(table.value, 'config_file'), fileOfTable(session, layer, table)];
    if (!entry || file === undefined) return [];
    return session.workspace.read(file) ? [file] : (fileFromProject(session, { ...entry, layer }) ?? []);
  });
}

type Report = (path: string, problem: Problem) => void;

export function definitionsIn(session: Session, layer: ConfigLayer, report: Report): Definition[] {
  const tables = roleTablesOf(layer).toSorted((a, b) => (a.key.value < b.key.value ? -1 : 1));
  const clash = aliasClash(layer);
  if (clash) report(layer.path, clash);
  const declared = tables.map((table) => ({
    ...fromTable(session, layer, table, report),
    ...(clash && { inactive: 'its [agents] table sets the thread limit twice' }),
  }));
  const taken = new Set(
    declared.flatMap(({ file, inactive }) => (inactive && inactive !== FILE_INVALID ? [] : [file])),
  );
  // A profile and the managed file share their folder with another layer.
  const files =
    layer.role === 'profile' || layer.role === 'managed' ? [] : filesInAgentsFolder(session.workspace, layer.folder);
  const found = files
    .filter((path) => path.endsWith('.toml') && !taken.has(path))
    .map((path) => fromFile(session, layer, path));
  const all = [...declared, ...found];
  const firsts = new Map<string, Definition>();
  for (const definition of all.filter(({ inactive }) => !inactive)) {
    const first = firsts.get(definition.name);
    if (first) dropDuplicate(session, first, definition, report);
    else firsts.set(definition.name, definition);
  }
  return all;
}

function fromTable(session: Session, layer: ConfigLayer, table: Entry, report: Report): Definition {
  const { key, value } = table;
  const own = { name: key.value, layer, path: layer.path, span: key, description: stringAt(value, 'description') };
  const [named, file] = [entryOf(value, 'config_file'), fileOfTable(session, layer, table)];
  const problems = nicknameProblems(value);
  const dropped = (problem: Omit<Problem, 'severity' | 'message'>, reason: string): number =>
    problems.push({ ...problem, severity: 'error', message: `${AGENT_DROPPED.effect}: ${reason}` });
  const description = nodeAt(value, 'description');
  if (description && own.description?.trim() === '')
    dropped({ rule: 'invalid-value', span: description }, '"description" must be more than blank.');
  if (named && file !== undefined && !session.workspace.read(file)) {
    const { rule, span, fixes, reason } = missingFileFlaw(session, { ...named, layer }, file);
    dropped({ rule, span, fixes }, reason);
  } else if (named && file !== undefined && !file.endsWith('.toml') && agentSource(session, file).isInvalid) {
    dropped({ rule: 'config-file-missing', span: named.value }, `${nameOf(file)} is not the TOML file of an agent.`);
  }
  for (const problem of problems) report(layer.path, problem);
  if (problems.length > 0) return { ...own, inactive: 'its table is not valid' };
  if (file === undefined) return { ...own, isOutOfReach: named !== undefined };
  const source = agentSource(session, file);
  if (source.isInvalid) return { ...own, file, inactive: FILE_INVALID };
  return {
    ...own,
    file,
    name: source.name?.value.trim() ?? own.name,
    description: source.description ?? own.description,
  };
}

function fromFile(session: Session, layer: ConfigLayer, path: string): Definition {
  const { name, description, hasInstructions, isInvalid } = agentSource(session, path);
  const lack = !name ? 'it has no name' : hasInstructions ? undefined : 'it has no developer_instructions';
  return {
    name: name?.value.trim() ?? nameOf(path),
    layer,
    path,
    span: name ?? { start: 0, end: 0 },
    file: path,
    description,
    inactive: isInvalid ? FILE_INVALID : lack,
  };
}

/** (agent-duplicate-name) */
function dropDuplicate(session: Session, first: Definition, second: Definition, report: Report): void {
  const [kept, lost] = [first, second].map(({ path }) => displayPath(session, path));
  const name = quote(first.name);
  const isBareTable = first.file === undefined && second.file !== undefined;
  const advice = isBareTable ? ' Name this file in its "config_file", or remove that table.' : '';
  second.inactive = `${kept} has the same name`;
  const rule = 'subagent-duplicate-name';
  const message = `${AGENT_DROPPED.effect}: ${kept} defines ${name} first.${advice}`;
  report(second.path, { rule, severity: 'error', span: second.span, message });
  const notice = `Codex uses this agent, and drops the other ${name} in ${lost}.`;
  report(first.path, { rule, severity: 'information', span: first.span, message: notice });
}

/** (agents-table-both-limits) */
function aliasClash(layer: ConfigLayer): Problem | undefined {
  const agents = nodeAt(layer.document.root, 'agents');
  const alias = entryOf(agents, 'max_threads');
  if (!alias || !entryOf(agents, 'max_concurrent_threads_per_session')) return undefined;
  const hasTables = roleTablesOf(layer).length > 0;
  const effect = hasTables ? 'Codex drops every agent that this file declares' : 'Codex uses only one of two limits';
  return {
    rule: 'config-keys-conflict',
    severity: hasTables ? 'error' : 'warning',
    span: alias.key,
    message: `${effect}: "max_threads" is another name for "max_concurrent_threads_per_session".`,
    fixes: removalFixes(layer.document, agents, 'max_threads'),
  };
}
