import type { AgentFile, AgentName, Hover, OutlineItem, Reference, Suggestion } from '../model/agent-file';
import type { Remedies } from '../model/difference';
import type { LocatedProblem, Problem } from '../model/finding';
import type { FiredHook, Instructions, LaunchFacts, Marks, SetupItem, SkillListing, Verdict } from '../model/loadout';
import type { Session } from '../model/session';
import type { ToolCall } from '../model/tool-call';
import type { Schema } from '../schema/schema';
import type { Document } from '../syntax/tree';
import type { Recipes } from './shared/templates/scaffold';

export interface Agent extends AgentName {
  /** Names of files and folders that show that a project uses this agent. */
  readonly markers: readonly string[];
  readonly concepts: readonly Concept[];
  readonly remedies: Remedies;
  readonly templates: Recipes;
  /** The user's own configuration folder. */
  personalFolder(session: Session): string | undefined;
  launchFacts(session: Session): LaunchFacts;
  /** `file` is the one that the agent reads after it starts: the editor's open file. */
  instructions(session: Session, file?: string): Instructions;
  skills(session: Session, file?: string): SkillListing;
  decide(session: Session, call: ToolCall): Verdict;
  /** In the order in which they fire. */
  firedHooks(session: Session, call: ToolCall, verdict: Verdict): readonly FiredHook[];
}

/** One thing that an agent can be configured with, such as hooks. */
export interface Concept {
  readonly kinds: readonly FileKind[];
  /** What only a look at all files together shows. Runs after the open file's own findings have gone out. */
  readonly findings?: (session: Session) => readonly LocatedProblem[];
  readonly setup?: (session: Session) => readonly SetupItem[];
  /** Personal and managed files that `--user` checks too. They need not exist. */
  readonly personalFiles?: (session: Session) => readonly string[];
}

/** `collection`: the file lies under no agent's folder, so every agent that could load it has a say. */
export type Claim = boolean | 'collection';

export interface FileKind {
  /** A quick test of the whole path, run on every file of a project. */
  readonly pattern: RegExp;
  /** The full test. Of one agent's kinds, only the first that claims a file judges it. */
  readonly claims?: (session: Session, path: string) => Claim;
  /** The structured part: the whole file, or its frontmatter. */
  readonly data?: {
    readonly parse: (file: AgentFile) => Document;
    readonly schema: (file: AgentFile) => Schema;
  };
  /** All of the file's own problems. Left out, `data` is validated against its schema. */
  readonly check?: (file: AgentFile) => readonly Problem[];
  /** The agent's skill listing may hold this file, so the editor shows its budget. */
  readonly isSkill?: boolean;
  /** The agent drops the file for a single invalid byte, where others only garble a character. */
  readonly needsUtf8?: boolean;
  /** A fix for an error here would revive hooks or grants that live in other files. */
  readonly guardsOtherFiles?: (file: AgentFile) => boolean;
  // The rest is for what no schema describes: Markdown bodies and Starlark.
  readonly suggest?: (file: AgentFile, offset: number) => readonly Suggestion[];
  readonly hover?: (file: AgentFile, offset: number) => Hover | undefined;
  readonly references?: (file: AgentFile) => readonly Reference[];
  readonly outline?: (file: AgentFile) => readonly OutlineItem[];
  readonly marks?: (file: AgentFile) => Marks;
}
