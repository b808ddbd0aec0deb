import { BOM, countBefore, type Span } from './span';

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
    const line = Math.max(0, countBefore(this.lineStarts, (start) => start <= offset) - 1);
    return { line, character: Math.max(0, Math.min(offset, this.text.length) - (this.lineStarts[line] ?? 0)) };
  }

  rangeOf(span: Span): { start: Position; end: Position } {
    return { start: this.positionAt(span.start), end: this.positionAt(span.end) };
  }

  offsetAt({ line, character }: Position): number {
    const start = this.lineStarts[line] ?? this.text.length;
    return Math.min(start + character, (this.lineStarts[line + 1] ?? this.text.length + 1) - 1);
  }
}
