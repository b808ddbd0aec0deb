import { isDeepStrictEqual } from 'node:util';
import { type Merge, type NewFile, Refusal, type Scaffold } from '../../agents/shared/templates/scaffold';
import { displayPath, type Session, sessionFor } from '../../model/session';
import { quote } from '../../model/wording';
import { append, writeFile } from '../../syntax/append';
import { parseJson } from '../../syntax/json';
import { LineIndex } from '../../syntax/positions';
import { applyEdits, BOM, lineEndOf, type Span } from '../../syntax/span';
import { parseToml } from '../../syntax/toml';
import { itemsOf, nodeAt, valueOf } from '../../syntax/tree';
import { ancestors, below, child, parentOf } from '../../workspace/paths';
import { fileFindings } from '../file-findings';

export interface FileChange {
  /** With links followed. */
  readonly path: string;
  /** Absent for a new file. */
  readonly before?: string;
  readonly after: string;
}

/** Leaves out what is there already, and refuses rather than replace anything. */
export function changesFor(session: Session, steps: Scaffold['steps']): FileChange[] {
  const merges = steps.filter((step) => 'keys' in step);
  const merged = merges.flatMap((merge) => mergeChange(session, merge) ?? []);
  // Files that the configuration already points to came from an earlier run, and are the user's to edit.
  const ranBefore = merges.length > 0 && merged.length === 0;
  const created = steps.flatMap((step) => ('keys' in step ? [] : (newFileChange(session, step, ranBefore) ?? [])));
  return [...created, ...merged];
}

function newFileChange(session: Session, file: NewFile, ranBefore: boolean): FileChange | undefined {
  const { path, before } = destination(session, file.path);
  if (before === undefined) return { path, after: file.text };
  if (ranBefore || file.isSample || before.replace(BOM, '').replaceAll('\r\n', '\n') === file.text) return undefined;
  throw new Refusal(`${file.path} exists already.`);
}

function mergeChange(session: Session, merge: Merge): FileChange | undefined {
  const { path, before } = destination(session, merge.path);
  const [format, parse] = merge.path.endsWith('.toml')
    ? (['toml', parseToml] as const)
    : (['json', parseJson] as const);
  const isBlank = !before?.trim();
  const text = isBlank && format === 'json' ? initialJson(merge, before) : (before ?? '');
  const invalid = (span: Span, why: string): Refusal =>
    new Refusal(`Mend ${merge.path}:${new LineIndex(text).rangeOf(span).start.line + 1} first. ${why}`);

  const document = parse(text);
  if (document.problem) throw invalid(document.problem.span, `It is not valid: ${document.problem.message}.`);
  const present = nodeAt(document.root, ...merge.keys);
  if (merge.isSameItem && itemsOf(present).some(merge.isSameItem)) return undefined;
  if (present && !merge.asItem) {
    if (isDeepStrictEqual(valueOf(present), merge.value)) return undefined;
    throw new Refusal(`The name ${quote(merge.keys.at(-1) ?? '')} is taken in ${merge.path}.`);
  }
  // The agent may be dropping the whole file, and would drop the addition with it.
  const error = isBlank ? undefined : firstError(session, child(session.cwd, merge.path));
  if (error) throw invalid(error.span, error.message);

  const edit = append(document, merge);
  const after = edit && applyEdits(text, [edit]);
  if (after === undefined || parse(after).problem)
    throw new Refusal(`${merge.path} has no place for ${merge.keys.join('.')}: something of another kind is there.`);
  return { path, before, after };
}

function initialJson({ initial = {} }: Merge, blank = ''): string {
  return writeFile('json', initial).replaceAll('\n', lineEndOf(blank));
}

function firstError({ workspace, cwd, root }: Session, path: string): { span: Span; message: string } | undefined {
  const project = sessionFor(workspace, { cwd, root, projectOnly: true, assumeTrusted: true });
  return fileFindings({ project, path, aliases: [path] }).find(({ severity }) => severity === 'error');
}

function destination(session: Session, relative: string): { path: string; before?: string } {
  const { workspace, cwd, root } = session;
  const { real, info, fault } = workspace.resolve(child(cwd, relative));
  const fromRoot = fault ? undefined : below(workspace.realPath(root), real);
  // A link in a project must not be a way to write outside it, or into git's own files.
  if (fromRoot === undefined || /(?:^|\/)\.git(?:\/|$)/i.test(fromRoot))
    throw new Refusal(`${relative} is behind a link that leads out of the project.`);
  const path = child(root, fromRoot);
  const nearest = ancestors(parentOf(path)).find((folder) => workspace.exists(folder));
  if (nearest && !workspace.isFolder(nearest)) throw new Refusal(`${displayPath(session, nearest)} is not a folder.`);
  const content = workspace.read(path);
  if (content?.fault || (info && !content)) throw new Refusal(`${relative} exists, but is not readable UTF-8 text.`);
  return { path, before: content?.text };
}
