import { jsonDocument } from '../../agents/shared/documents';
import type { Finding } from '../../model/finding';
import type { Session } from '../../model/session';
import { addEntry, appendItem, replaceValue } from '../../syntax/edits';
import { insert, type TextEdit } from '../../syntax/span';
import { type Document, nodeAt, stringsAt, type Value } from '../../syntax/tree';
import { below, parentOf } from '../../workspace/paths';
import { optionsAt } from './options';

/** The edit to .loadout.json, which may not exist yet, that turns a finding's rule off for its file. */
export function turnOff(project: Session, { path: file, rule }: Finding): { path: string; edit: TextEdit } | undefined {
  const { path } = optionsAt(project, parentOf(file));
  const relative = below(parentOf(path), file);
  if (relative === undefined || file === path) return undefined;
  const pattern = `/${relative.replace(/[\\*?[\]]/g, '\\$&')}`;
  const edit = project.workspace.read(path)
    ? overrideEdit(jsonDocument(project.workspace, path), pattern, rule)
    : insert(0, `${JSON.stringify({ overrides: [overrideFor(pattern, rule)] }, undefined, 2)}\n`);
  return edit && { path, edit };
}

function overrideEdit(document: Document, pattern: string, rule: string): TextEdit | undefined {
  const { root, problem } = document;
  if (problem || root?.kind !== 'map') return undefined;
  const overrides = nodeAt(root, 'overrides');
  if (!overrides) return addEntry(document, root, 'overrides', [overrideFor(pattern, rule)]);
  if (overrides.kind !== 'list') return undefined;
  // Later overrides win, so only the last one is sure to count.
  const last = overrides.items.at(-1);
  const patterns = stringsAt(last, 'paths').map(({ value }) => value);
  const rules = patterns.join() === pattern ? nodeAt(last, 'rules') : undefined;
  if (rules?.kind !== 'map') return appendItem(document, overrides, overrideFor(pattern, rule));
  const existing = nodeAt(rules, rule);
  return existing ? replaceValue(document, existing, 'off') : addEntry(document, rules, rule, 'off');
}

function overrideFor(pattern: string, rule: string): Value {
  return { paths: [pattern], rules: { [rule]: 'off' } };
}
