export type ViewName = 'instructions' | 'skills' | 'setup';

export type RowIcon =
  | 'agent'
  | 'folder'
  | 'model'
  | 'profile'
  | 'trust'
  | 'group'
  | 'file'
  | 'import'
  | 'path-rule'
  | 'memory'
  | 'skill'
  | 'hook'
  | 'allow'
  | 'ask'
  | 'deny'
  | 'mcp-server'
  | 'subagent'
  | 'plugin'
  | 'setting'
  | 'notice'
  | 'advice'
  | 'refusal';

export type RowAction =
  | { kind: 'open'; path: string; /** From 0. */ line: number }
  | { kind: 'pick-folder' }
  | { kind: 'pick-model' | 'pick-profile'; agent: string };

/** One line of a tree, for the editor's views and the terminal alike. Every string is plain text. */
export interface Row {
  /** Unique in its view and stable across edits. */
  id: string;
  label: string;
  description?: string;
  tooltip?: string;
  icon: RowIcon;
  /** `warning`: something is lost. `inactive`: shown greyed. */
  tone?: 'warning' | 'inactive';
  action?: RowAction;
  /** Starting the agent in this folder would load the row's file. */
  startHere?: string;
  hasChildren?: boolean;
  children?: Row[];
  expanded?: boolean;
}
