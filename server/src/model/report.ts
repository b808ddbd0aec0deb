import type { Position } from '../syntax/positions';

/** A read-only Markdown document, with links to its sources. Lines count from 0. */
export interface Report {
  text: string;
  links: { range: { start: Position; end: Position }; path: string; line: number }[];
  /** Our own lines amid the agent's text. */
  marks: { line: number; kind: 'heading' | 'cut' }[];
}

/** For the status bar. */
export interface Status {
  text: string;
  tooltip: string;
  warning: boolean;
}
