import { BOM, type Span } from './span';

/** From 0, in UTF-16 units. A byte order mark takes no column, since editors hide it. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

export class LineIndex {
  private readonly lineStarts: number[];

  constructor(private readonly text: string) {
    this.lineStarts = [text.startsWith(BOM) ? 1 : 0];
    for (const lineEnd of text.matchAll(/\r\n?|\n/g)) this.lineStarts.push(lineEnd.index + lineEnd[0].length);
  }

  positionAt(offset: number): Position {
    let [low, high] = [0, this.lineStarts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low, character: Math.max(0, Math.min(offset, this.text.length) - (this.lineStarts[low] ?? 0)) };
  }

  rangeOf(span: Span): { start: Position; end: Position } {
    return { start: this.positionAt(span.start), end: this.positionAt(span.end) };
  }

  offsetAt({ line, character }: Position): number {
    const start = this.lineStarts[line] ?? this.text.length;
    return Math.min(start + character, (this.lineStarts[line + 1] ?? this.text.length + 1) - 1);
  }
}
