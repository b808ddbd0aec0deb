// What a template adds for one agent. Paths start at the session's start folder.
import { grayMatter } from '../../../syntax/frontmatter';
import type { Session } from '../../../model/session';
import type { Addition } from '../../../syntax/append';
import type { Node, Value } from '../../../syntax/tree';
import type { TemplateId } from './catalog';

export interface NewFile {
  readonly path: string;
  readonly text: string;
  /** A file of the user's own in its place will do as well. */
  readonly isSample?: boolean;
}

/** An addition to a JSON or TOML file. */
export interface Merge extends Addition {
  readonly path: string;
  /** What the file starts from if there is none. */
  readonly initial?: Value;
  /** Tells an item that was added before, and perhaps edited since. */
  readonly isSameItem?: (item: Node) => boolean;
}

export interface Scaffold {
  /** The first is the file to open. */
  readonly steps: readonly (NewFile | Merge)[];
  /** Names that nothing else may have. */
  readonly defines?: readonly { readonly kind: 'skill' | 'subagent' | 'mcp-server'; readonly name: string }[];
  /** What the user has to do or know before it works. */
  readonly notes?: readonly string[];
}

export interface Answers {
  readonly session: Session;
  /** Valid, and safe in a path. */
  readonly name: string;
  readonly target: string;
}

export type Recipes = Readonly<Partial<Record<TemplateId, (answers: Answers) => Scaffold>>>;

/** Stops a template before anything is written. The message says why. */
export class Refusal extends Error {}

export function markdownFile(path: string, frontmatter: Readonly<Record<string, Value>>, body: string): NewFile {
  // Left to itself, the YAML writer folds long lines.
  const options: object = { lineWidth: -1 };
  return { path, text: grayMatter().stringify({ content: `\n${body}` }, frontmatter, options) };
}
