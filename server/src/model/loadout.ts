// What an agent makes of a launch. Reasons are short clauses in lower case, such as "paths do not match".
import type { Span } from '../syntax/span';
import type { Effect } from './effect';
import type { ToolCall } from './tool-call';

export type Scope = 'managed' | 'user' | 'project' | 'local' | 'plugin';

/** Whether the file is the user's or the administrator's, and so no part of the project or of a plugin. */
export function isMachineScope(scope: string): boolean {
  return scope === 'user' || scope === 'managed';
}

/** `read`: only once the agent reads the open file. */
export type When = 'start' | 'read';

export interface Source {
  readonly path: string;
  readonly offset: number;
}

/** Text of a source file that the agent does not send. */
export interface Cut {
  readonly span: Span;
  /** A sentence that names the agent. */
  readonly reason: string;
}

export interface InstructionFile {
  /** In angle brackets if the text comes from no file of its own. */
  readonly path: string;
  readonly when: When;
  readonly status: 'loaded' | 'truncated' | 'skipped';
  readonly scope: Scope | 'memory';
  /** Why it is skipped or cut. */
  readonly reason?: string;
  /** After stripping and cutting, without the agent's wrapping. Empty if skipped. Secrets are masked. */
  readonly text: string;
  readonly importedBy?: string;
  /** Sent apart from the merged instructions. */
  readonly role?: 'developer' | 'system' | 'memory';
  /** The `paths` of a rule. */
  readonly patterns?: readonly string[];
  /** Where the text stands, if that is not the top of `path`. */
  readonly source?: Source;
  readonly cut?: Cut;
  /** It is skipped only because of the start folder, and a start here would load it. */
  readonly loadsFrom?: string;
}

export interface Instructions {
  /** Why the agent would not start. */
  readonly refusal?: Refusal;
  /** In prompt order. */
  readonly files: readonly InstructionFile[];
  readonly merged: string;
  /** If the agent limits the size. */
  readonly pool?: { readonly limitBytes: number; readonly demandBytes: number };
}

export type SkillStatus = 'listed' | 'shortened' | 'name-only' | 'dropped' | 'hidden' | 'waiting';

export interface Skill {
  readonly name: string;
  /** Absent for a built-in skill. */
  readonly path?: string;
  readonly when: When;
  readonly status: SkillStatus;
  readonly reason?: string;
  readonly builtIn: boolean;
  /** The heading to subtotal under: "Built in", "Personal", "Project", "Plugin NAME". */
  readonly origin: string;
  /** What is sent, and what would be with nothing cut, in the budget's unit. */
  readonly cost: number;
  readonly demand: number;
  /** The line as sent, without its leading "- ". Absent if none is sent, or if only its size is known. */
  readonly entry?: string;
  /** Only the user can start it. */
  readonly manualOnly?: boolean;
  /** Whether it lost something to the budget, rather than by choice or by default. */
  readonly overBudget?: boolean;
  /** The part of its description that is not sent. Hundreds may have one, and only the open file's is asked for. */
  readonly findCut?: () => Cut | undefined;
}

export interface SkillListing {
  readonly refusal?: Refusal;
  /** The start listing's. `demand` is its size with nothing cut. */
  readonly budget: { readonly unit: string; readonly limit: number; readonly demand: number; readonly used: number };
  /** In listing order, followed by those that are not listed. */
  readonly skills: readonly Skill[];
  /** What a user must know to read the listing, such as that it holds no descriptions. */
  readonly notice?: { readonly summary: string; readonly detail: string };
  /** Each a change that would make an overflowing listing fit. */
  readonly remedies: readonly string[];
  /** Lines that are sent before the entries and count against the budget. */
  readonly preamble?: readonly string[];
}

/** What to show in an open source file. */
export interface Marks {
  readonly cuts?: readonly Cut[];
  readonly labels?: readonly { readonly offset: number; readonly text: string }[];
}

export type SetupKind = 'hook' | 'permission' | 'mcp-server' | 'subagent' | 'plugin' | 'setting';

/** Every string is masked already. */
export interface SetupItem extends Source {
  readonly kind: SetupKind;
  readonly name: string;
  readonly status: 'loaded' | 'inactive';
  readonly reason?: string;
  readonly scope: Scope;
  /** A hook's event, or a permission's `allow`, `ask` or `deny`. */
  readonly group?: string;
  /** A matcher, a value, a transport. */
  readonly detail?: string;
  /**
   * For a deny rule: calls that stand for all it covers, to put to another agent. Empty if it denies nothing, absent if
   * no call can stand for it. Never shown, so not masked.
   */
  readonly samples?: readonly ToolCall[];
  /** A plugin's components. */
  readonly parts?: readonly (Source & { readonly kind: SetupKind | 'skill'; readonly name: string })[];
}

export interface Verdict {
  readonly decision: Effect | 'default' | 'unknown';
  /** One or two sentences. For `default`, what is left to the agent's mode; for `unknown`, why. */
  readonly reason: string;
  /** The model is not even given the tool. */
  readonly isToolWithheld?: boolean;
  /** Those that decide come first, then those that they beat. */
  readonly rules: readonly MatchedRule[];
  /** The commands of a compound command, as the agent splits it. */
  readonly parts?: readonly { readonly text: string; readonly decision: Verdict['decision'] }[];
}

export interface MatchedRule extends Source {
  readonly text: string;
  readonly effect: Effect;
  readonly decides: boolean;
}

export interface FiredHook extends Source {
  readonly event: string;
  /** Masked. For other handlers than commands, the URL, tool or prompt. */
  readonly command: string;
  /** Such as "if the call is approved". */
  readonly condition?: string;
}

/** What the answers rest on, for the views. */
export interface LaunchFacts {
  readonly model: string;
  readonly models: readonly string[];
  /** Absent if the agent has no profiles. */
  readonly profiles?: readonly string[];
  readonly trust: { readonly state: 'trusted' | 'untrusted' | 'not yet trusted'; readonly consequence: string };
}

/** Why an agent would not start. */
export interface Refusal {
  readonly reason: string;
  /** Absent if no file is at fault. */
  readonly source?: Source;
}
