import { widthOf } from '../model/width';

/** Breaks at spaces only, so that a long path stays whole and can be clicked. */
export function wrap(text: string, columns: number): string[] {
  if (columns === Infinity) return [text];
  const lines: string[] = [];
  let used = Infinity;
  for (const word of text.split(' ')) {
    const width = widthOf(word);
    const fits = used + 1 + width <= columns;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
    used = fits ? used + 1 + width : width;
  }
  return lines;
}
