import type { InstructionFile, When } from '../../../model/loadout';
import type { PathPatterns } from '../path-patterns';

/** Why a file is skipped, for the checks. `reason` says it to the user. */
export type Cause =
  | 'missing'
  | 'unreadable'
  | 'file-type'
  | 'too-large'
  | 'too-deep'
  | 'outside'
  | 'untrusted'
  | 'excluded'
  | 'denied'
  | 'blank'
  | 'repeated'
  | 'suppressed'
  | 'circumstance';

export interface Obstacle {
  readonly cause: Cause;
  readonly reason: string;
  readonly loadsFrom?: string;
}

export interface Part extends InstructionFile {
  readonly cause?: Cause;
  readonly condition?: PathPatterns;
  /** The CLAUDE.md that turns this AGENTS.md off. */
  readonly suppressedBy?: string;
}

/** What a file passes on to its imports. */
export interface Origin {
  readonly scope: InstructionFile['scope'];
  readonly when: When;
  /** Whether it may bring in files from outside the start folder. */
  readonly reach: 'anywhere' | 'needs-approval' | 'start-folder';
  /** The project folder that it belongs to. */
  readonly folder?: string;
}

export function isLoaded({ status }: InstructionFile): boolean {
  return status !== 'skipped';
}

export function skip(part: Omit<Part, 'status' | 'text'>, obstacle: Obstacle): Part {
  return { ...part, status: 'skipped', text: '', cut: undefined, ...obstacle };
}

/** Those that were skipped already keep their own reason. Imports go unlisted, along with their importer. */
export function skipAll(parts: readonly Part[], reason: string, more?: Partial<Part>): Part[] {
  return parts
    .filter(({ importedBy }) => importedBy === undefined)
    .map((part) => (isLoaded(part) ? { ...skip(part, { cause: 'circumstance', reason }), ...more } : part));
}
