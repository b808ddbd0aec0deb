import type { Finding } from '../../model/finding';
import type { Session } from '../../model/session';
import { jsonDocument } from '../../agents/shared/documents';
import { addEntry, appendItem, replaceValue } from '../../syntax/edits';
import { insert, type TextEdit } from '../../syntax/span';
import { itemsOf, nodeAt, stringsAt } from '../../syntax/tree';
import { below, parentOf } from '../../workspace/paths';
import { optionsAt } from './options';

/** The edit to .loadout.json, which may not exist yet, that turns a finding's rule off for its file. */
export function turnOff(project: Session, { path: file, rule }: Finding): { path: string; edit: TextEdit } | undefined {
  const { path } = optionsAt(project, parentOf(file));
  const relative = below(parentOf(path), file);
  if (relative === undefined || file === path) return undefined;
  const pattern = `/${relative.replace(/[\\*?[\]]/g, '\\$&')}`;
  const override = { paths: [pattern], rules: { [rule]: 'off' } };
  if (!project.workspace.read(path))
    return { path, edit: insert(0, `${JSON.stringify({ overrides: [override] }, undefined, 2)}\n`) };

  const document = jsonDocument(project.workspace, path);
  const { root, problem } = document;
  if (problem || root?.kind !== 'map') return undefined;
  const overrides = nodeAt(root, 'overrides');
  // Later overrides win, so only the last one is sure to count.
  const last = itemsOf(overrides).at(-1);
  const rules =
    stringsAt(last, 'paths')
      .map(({ value }) => value)
      .join() === pattern
      ? nodeAt(last, 'rules')
      : undefined;
  const existing = nodeAt(rules, rule);
  let edit: TextEdit | undefined;
  if (existing) edit = replaceValue(document, existing, 'off');
  else if (rules?.kind === 'map') edit = addEntry(document, rules, rule, 'off');
  else if (overrides?.kind === 'list') edit = appendItem(document, overrides, override);
  else if (!overrides) edit = addEntry(document, root, 'overrides', [override]);
  return edit && { path, edit };
}
