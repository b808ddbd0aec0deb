// What the extension and the server say to each other beyond plain LSP. Every string is plain text.
import type { Range } from 'vscode-languageserver-protocol';
import type { Report, Status } from './model/report';
import type { Row, ViewName } from './model/row';
import type { ToolCall } from './model/tool-call';

export type { Report, Status } from './model/report';
export type { Row, RowAction, RowIcon, ViewName } from './model/row';
export type { ToolCall } from './model/tool-call';

export interface InitializationOptions {
  /** False in Restricted Mode. Absent means trusted. */
  trusted?: boolean;
  /** The editor runs VS Code's commands and the extension's. Other editors complain when they are sent one. */
  runsCommands?: boolean;
  settings?: Settings;
  choices?: LaunchChoices;
}

/** The `loadout` section of the editor's settings, also sent with `workspace/didChangeConfiguration`. */
export interface Settings {
  /** Empty: the agents that the project or the user has configuration for. */
  agents?: string[];
  codeLens?: boolean;
}

/** By workspace folder URI. */
export type LaunchChoices = Record<string, LaunchChoice>;

export interface LaunchChoice {
  /** A URI. */
  startFolder?: string;
  /** By agent id. */
  models?: Record<string, string>;
  profiles?: Record<string, string>;
}

/** The active file. Without one, the answer is for the first workspace folder. */
export interface ForFile {
  uri?: string;
}

export interface RowsParams extends ForFile {
  view: ViewName;
  /** The id of a row that has `hasChildren` but came without `children`. */
  parent?: string;
  sort?: 'cost' | 'listing';
}

export interface ReportParams extends ForFile {
  /** `merged` is one agent's text without our headings, for the diff editor. */
  report: 'instructions' | 'merged' | 'listing' | 'explain' | 'compare';
  agent?: string;
  call?: ToolCall;
}

export interface Annotations {
  /** The version of the document that the ranges belong to. */
  version?: number;
  gauge?: Gauge;
  dimmed: { range: Range; reason: string }[];
  labels: { line: number; text: string }[];
}

export interface Gauge {
  line: number;
  /** The share of the tightest budget that is asked for. Above 1 it overflows. */
  fill: number;
  /** The worst that any agent does to this skill. */
  fate: 'listed' | 'shortened' | 'name-only' | 'dropped' | 'unlisted';
  label: string;
  /** For the hover: each agent's verdict, and the exact line that its model sees. */
  details: { heading: string; entry?: string }[];
}

export interface LaunchOptions {
  /** The key for `LaunchChoices`. */
  workspaceFolder: string;
  startFolders: { uri: string; label: string; current: boolean }[];
  agents: { id: string; title: string; model: string; models: string[]; profile?: string; profiles?: string[] }[];
}

export interface TemplateChoice {
  id: string;
  title: string;
  summary: string;
  /** `usual` are those that the project uses. */
  agents: { id: string; title: string; usual: boolean }[];
  name?: TemplateQuestion;
  /** A pattern, a command or a URL. */
  target?: TemplateQuestion;
}

export interface TemplateQuestion {
  prompt: string;
  fallback: string;
}

/** For the project that holds `uri`. Also the argument of the command `loadout.newFromTemplate`. */
export interface TemplateOrder extends ForFile {
  template: string;
  name?: string;
  target?: string;
  agents?: string[];
  dryRun?: boolean;
}

/** URIs. The `changed` files have been edited, but not saved. */
export type TemplateOutcome = { refusal: string } | { changed: string[]; main: string; notes: string[] };

export type Requests = ViewRequests & TemplateRequests;

interface TemplateRequests {
  'loadout/templates': { params: ForFile; result: TemplateChoice[] };
  'loadout/new': { params: TemplateOrder; result: TemplateOutcome };
}

export interface ViewRequests {
  'loadout/rows': { params: RowsParams; result: Row[] };
  'loadout/report': { params: ReportParams; result: Report };
  'loadout/annotations': { params: { uri: string }; result: Annotations };
  'loadout/status': { params: ForFile; result: Status | null };
  'loadout/launchOptions': { params: ForFile; result: LaunchOptions | null };
}

/** Answered, with nothing, once every file's diagnostics have been sent. */
export type SettledRequest = 'loadout/settled';

// There are also two notifications. The client sends `loadout/choices` with its `LaunchChoices`, and the server sends
// `loadout/changed` when an earlier answer to one of `Requests` may be out of date.
