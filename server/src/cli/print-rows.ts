import type { Row } from '../model/row';
import { widthOf } from '../model/width';
import { inert, type Terminal } from './terminal';

const MAX_LABEL_COLUMN = 56;

/** The editor's trees as indented text. Rows that only hold the editor's pickers or built-in skills stay folded. */
export function printRows(rows: readonly Row[], { colors, print }: Terminal): void {
  const blocks = rows.map((top) => {
    const lines = flatten(top, 0).map(({ row, depth }) => ({
      row,
      depth,
      label: '  '.repeat(depth) + inert(row.label),
    }));
    const widths = lines.filter(({ row }) => row.description).map(({ label }) => widthOf(label));
    const column = widths.reduce((widest, width) => (width <= MAX_LABEL_COLUMN ? Math.max(widest, width) : widest), 0);
    return lines.map(({ row, depth, label }) => {
      const styled = depth === 0 ? colors.bold(label) : row.tone === 'inactive' ? colors.dim(label) : label;
      if (!row.description) return styled;
      const paint = row.tone === 'warning' ? colors.yellow : colors.dim;
      return `${styled}${' '.repeat(Math.max(0, column - widthOf(label)))}  ${paint(inert(row.description))}`;
    });
  });
  print(blocks.map((lines) => lines.join('\n')).join('\n\n'));
}

function flatten(row: Row, depth: number): { row: Row; depth: number }[] {
  const children = row.children ?? [];
  const isFolded = row.icon === 'folder' || children.every(({ icon, action }) => icon === 'skill' && !action);
  return [{ row, depth }, ...(isFolded ? [] : children.flatMap((child) => flatten(child, depth + 1)))];
}
