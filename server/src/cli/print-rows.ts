import type { Row } from '../model/row';
import { widthOf } from '../model/width';
import { inert, inertWrapped, type Terminal } from './terminal';

const MAX_LABEL_COLUMN = 56;
const MAX_LABEL_SHARE = 0.6;
const GAP = 2;

/** The editor's trees as indented text. Rows that only hold the editor's pickers or built-in skills stay folded. */
export function printRows(rows: readonly Row[], { colors, columns, print }: Terminal): void {
  const maxColumn = Math.min(MAX_LABEL_COLUMN, columns * MAX_LABEL_SHARE);
  const blocks = rows.map((top) => {
    const lines = flatten(top, 0).map(({ row, depth }) => ({
      row,
      depth,
      label: '  '.repeat(depth) + inert(row.label),
    }));
    const widths = lines.filter(({ row }) => row.description).map(({ label }) => widthOf(label));
    const column = widths.reduce((widest, width) => (width <= maxColumn ? Math.max(widest, width) : widest), 0);
    return lines.map(({ row, depth, label }) => {
      const styled = depth === 0 ? colors.bold(label) : row.tone === 'inactive' ? colors.dim(label) : label;
      if (!row.description) return styled;
      const paint = row.tone === 'warning' ? colors.yellow : colors.dim;
      const newLine = `\n${' '.repeat(column + GAP)}`;
      const spare = column - widthOf(label);
      const lead = spare < 0 && columns < Infinity ? newLine : ' '.repeat(Math.max(0, spare) + GAP);
      return (
        styled +
        lead +
        inertWrapped(row.description, columns - column - GAP)
          .map(paint)
          .join(newLine)
      );
    });
  });
  print(blocks.map((lines) => lines.join('\n')).join('\n\n'));
}

function flatten(row: Row, depth: number): { row: Row; depth: number }[] {
  const children = row.children ?? [];
  const isFolded = row.icon === 'folder' || children.every(({ icon, action }) => icon === 'skill' && !action);
  return [{ row, depth }, ...(isFolded ? [] : children.flatMap((child) => flatten(child, depth + 1)))];
}
