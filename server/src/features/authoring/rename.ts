import type { Reference } from '../../model/agent-file';
import { displayPath } from '../../model/session';
import { quote } from '../../model/wording';
import { replace, type TextEdit } from '../../syntax/span';
import { ancestors, child, isWithin, nameOf, parentOf } from '../../workspace/paths';
import { reportedPath, type Subject } from '../scan';
import { usesOf } from './navigation';

/** Safe as a folder name everywhere, and unquoted in every format. */
const NAME = /^\p{L}[\p{L}\p{N}_-]{0,63}$/u;
const YAML_WORD = /^(?:true|false|null)$/i;

export interface Renaming {
  /** By path, as it is before the move. */
  readonly edits: ReadonlyMap<string, readonly TextEdit[]>;
  readonly move?: { readonly from: string; readonly to: string };
}

/** Renames the skill or subagent that `reference` names. Returns the reason if it cannot. */
export function rename(
  origin: Subject,
  reference: Reference,
  newName: string,
  subjects: readonly Subject[],
): Renaming | string {
  const { project } = origin;
  const { workspace } = project;
  const target = reportedPath(project, reference.path);
  if (!NAME.test(newName) || YAML_WORD.test(newName))
    return 'A name starts with a letter, and has up to 64 letters, digits, hyphens and underscores.';
  if (!isWithin(project.root, target) && target !== origin.path)
    return `${displayPath(project, target)} lies outside this project. Open it to rename it.`;

  const oldName = (workspace.text(origin.path) ?? '').slice(reference.span.start, reference.span.end);
  const from = nameOf(target) === 'SKILL.md' ? parentOf(target) : target;
  const extension = from === target ? (/\.\w+$/.exec(target)?.[0] ?? '') : '';
  // A skill goes by its folder or file, while a subagent's file only follows if it bore the name.
  const moves = reference.names === 'skill' ? from !== project.root : nameOf(from) === oldName + extension;
  const to = child(parentOf(from), newName + extension);
  const move = moves && to !== from ? { from, to } : undefined;
  if (move && workspace.exists(to) && workspace.keyOf(to) !== workspace.keyOf(from))
    return `${displayPath(project, to)} exists already.`;
  const link = move && linkInto(from, subjects);
  if (link)
    return `The link ${displayPath(project, link)} leads to ${quote(oldName)} and would break. Remove it first.`;

  const uses = usesOf(target, subjects);
  const pathUses = move ? uses.filter(({ names }) => !names) : [];
  const edits = new Map<string, Map<number, TextEdit>>();
  const add = (path: string, edit: TextEdit): unknown =>
    edits.set(path, (edits.get(path) ?? new Map<number, TextEdit>()).set(edit.start, edit));
  for (const use of uses) if (use.names) add(use.from, replace(use.span, newName));
  for (const use of pathUses) {
    const at = (workspace.text(use.from) ?? '')
      .slice(use.span.start, use.span.end)
      .lastIndexOf(target.slice(parentOf(from).length + 1));
    if (at >= 0)
      add(use.from, { start: use.span.start + at, end: use.span.start + at + nameOf(from).length, text: nameOf(to) });
  }
  return { edits: new Map([...edits].map(([path, own]) => [path, [...own.values()]])), move };
}

function linkInto(moved: string, subjects: readonly Subject[]): string | undefined {
  for (const {
    project: { workspace },
    aliases,
    path,
  } of subjects) {
    if (!isWithin(moved, path)) continue;
    const real = workspace.realPath(moved);
    const link = aliases
      .flatMap(ancestors)
      .find((each) => workspace.isLink(each) && isWithin(real, workspace.realPath(each)));
    if (link !== undefined) return link;
  }
  return undefined;
}
