import type { Span, TextEdit } from '../syntax/span';
import type { RuleId } from './rules';

/**
 * The consequence, and nothing else. `error`: something is dropped or cannot start. `warning`: it loads, but this part
 * is ignored, cut or can never match. `information`: it works, but is deprecated or fragile. `hint`: advice.
 */
export type Severity = 'error' | 'warning' | 'information' | 'hint';

/** Worst first. */
export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'information', 'hint'];

export interface Fix {
  readonly title: string;
  readonly edits: readonly TextEdit[];
  /** The file's new path, after the edits. */
  readonly moveTo?: string;
  /** There is one sensible repair, and it neither widens a permission nor switches on a hook, so it may run unasked. */
  readonly automatic?: boolean;
}

/** What a check of one file finds. */
export interface Problem {
  readonly rule: RuleId;
  readonly severity: Severity;
  readonly span: Span;
  readonly message: string;
  readonly fixes?: readonly Fix[];
  /** The keys that are at fault, missing or meant, so that another check need not report the same mistake. */
  readonly keys?: readonly string[];
}

/** What a loader finds, in whichever file causes it. */
export interface LocatedProblem extends Problem {
  readonly path: string;
  /** The path is a link and the link is the mistake, so it is named, and not the sound file that it leads to. */
  readonly isLinkAtFault?: boolean;
}

export interface Finding extends LocatedProblem {
  /** Agent ids. */
  readonly agents: readonly string[];
}

/** Whether the problem is that this key, and no other, is missing. */
export function isOnlyMissing(key: string, { rule, keys = [] }: Problem): boolean {
  return rule === 'missing-key' && keys.length === 1 && keys[0] === key;
}

/** For a file that is past one of the limits in docs/limits.md. */
export function notChecked(cause: string, span?: Span): Problem {
  return checkLeftOut(`This file was not checked: ${cause}.`, span);
}

export function checkLeftOut(message: string, span: Span = { start: 0, end: 0 }): Problem {
  return { rule: 'file-not-checked', severity: 'warning', span, message };
}

/** In one file. Nobody reads more, and an editor stalls on them. */
export const MAX_FINDINGS = 1000;

export const TOO_MANY_FINDINGS: Problem = checkLeftOut(
  'This file was not checked to its end: it has over 1,000 findings.',
);
