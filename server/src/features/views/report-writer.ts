import type { Source } from '../../model/loadout';
import type { Report } from '../../model/report';
import { displayPath, type Session } from '../../model/session';
import { code, visibleLine } from '../../model/wording';
import { lineOf } from './viewpoint';

export interface Link {
  readonly label: string;
  readonly path: string;
  readonly line: number;
}

export function linkTo(session: Session, source: Source): Link | string {
  if (source.path.startsWith('<')) return code(source.path);
  const line = lineOf(session.workspace, source);
  return { label: displayPath(session, source.path) + (line > 0 ? `:${line + 1}` : ''), path: source.path, line };
}

export class ReportWriter {
  private readonly lines: string[] = [];
  private readonly links: Report['links'] = [];
  private readonly marks: Report['marks'] = [];

  line(...parts: readonly (string | Link)[]): this {
    const line = this.lines.length;
    let text = '';
    for (const part of parts) {
      const start = { line, character: text.length };
      text += typeof part === 'string' ? visibleLine(part) : code(part.label);
      if (typeof part !== 'string')
        this.links.push({ range: { start, end: { line, character: text.length } }, path: part.path, line: part.line });
    }
    this.lines.push(text);
    return this;
  }

  /** A line that stands apart, with a blank line on either side. */
  marked(kind: 'heading' | 'cut', ...parts: readonly (string | Link)[]): this {
    this.gap();
    this.marks.push({ line: this.lines.length, kind });
    return this.line(...parts).gap();
  }

  verbatim(text: string): this {
    for (const line of text.split(/\r\n?|\n/)) this.lines.push(line);
    return this;
  }

  gap(): this {
    if (this.lines.length > 0 && this.lines.at(-1) !== '') this.lines.push('');
    return this;
  }

  finish(): Report {
    return { text: this.gap().lines.join('\n'), links: this.links, marks: this.marks };
  }
}
