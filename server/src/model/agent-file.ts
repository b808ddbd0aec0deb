import type { Span } from '../syntax/span';
import type { Document } from '../syntax/tree';
import type { Session } from './session';

export interface AgentName {
  readonly id: string;
  readonly title: string;
  /** The release that our data was checked against. */
  readonly version: string;
}

/** A file as one agent reads it. */
export interface AgentFile {
  readonly agent: AgentName;
  readonly session: Session;
  readonly path: string;
  readonly text: string;
  /** Nobody will see its hints, so a check need not look for any. */
  readonly skipsHints?: boolean;
}

export interface ParsedFile extends AgentFile {
  readonly document: Document;
}

export interface Suggestion {
  readonly label: string;
  /** Plain text. */
  readonly detail?: string;
  /** Markdown of our own, never a user's text. */
  readonly documentation?: string;
  /** What to insert, if that is not the label, in LSP snippet syntax. */
  readonly snippet?: string;
  /** Given, it is replaced as it is. Otherwise the whole value is, in the quotes that its format needs. */
  readonly span?: Span;
  readonly kind?: 'key' | 'value' | 'file' | 'folder' | 'snippet';
}

export interface Hover {
  readonly span: Span;
  /** A user's text must pass through `code` or `prose` first. */
  readonly markdown: string;
}

/** A link from one file to another, or a use of a name. */
export interface Reference {
  readonly span: Span;
  readonly path: string;
  readonly offset?: number;
  /** The span holds exactly the name of the skill or subagent at `path`, so a rename changes it. */
  readonly names?: 'skill' | 'subagent';
  /** The agent reads the file at `path` along with this one. */
  readonly isImport?: boolean;
}

export interface OutlineItem {
  readonly name: string;
  readonly detail?: string;
  readonly kind: 'table' | 'key' | 'call';
  readonly span: Span;
  readonly children?: readonly OutlineItem[];
}
