import type { Row, ViewName } from '../../model/row';
import { instructionRows } from './instruction-rows';
import { setupRows } from './setup-rows';
import { type SkillRowOptions, skillRows } from './skill-rows';
import type { Viewpoint } from './viewpoint';

export function rowsOf(view: ViewName, viewpoint: Viewpoint, options: SkillRowOptions): Row[] {
  if (view === 'skills') return skillRows(viewpoint, options);
  return view === 'setup' ? setupRows(viewpoint) : instructionRows(viewpoint);
}

export function findRow(rows: readonly Row[], id: string): Row | undefined {
  for (const row of rows) {
    const found = row.id === id ? row : findRow(row.children ?? [], id);
    if (found) return found;
  }
  return undefined;
}
