import { estimateTokenCount } from 'tokenx';
import type { Agent } from '../../agents/agent';
import { linesOf } from '../../agents/shared/documents';
import type { InstructionFile, Source } from '../../model/loadout';
import type { RowAction } from '../../model/row';
import type { Session } from '../../model/session';
import { memoize } from '../../workspace/memo';
import type { Workspace } from '../../workspace/workspace';

export interface Launched {
  readonly agent: Agent;
  readonly session: Session;
}

/** The agents that are shown, each as it is started, and the file that they then read. */
export interface Viewpoint {
  readonly launched: readonly Launched[];
  readonly file?: string;
}

/** From 0. */
export function lineOf(workspace: Workspace, { path, offset }: Source): number {
  return offset === 0 ? 0 : linesOf(workspace, path).positionAt(offset).line;
}

export function openAction(workspace: Workspace, source: Source): RowAction | undefined {
  return source.path.startsWith('<') ? undefined : { kind: 'open', path: source.path, line: lineOf(workspace, source) };
}

/** Each agent strips and cuts a file in its own way, and typing brings ever new texts. */
const TEXTS_PER_FILE = 4;
const recentEstimates = memoize((_workspace: Workspace): { text: string; tokens: number }[] => []);

export function tokensOf(workspace: Workspace, files: readonly InstructionFile[]): number {
  return files.reduce((sum, { path, role, text }) => {
    if (text === '') return sum;
    const recent = recentEstimates(workspace, `${role}:${path}`);
    const known = recent.find((estimate) => estimate.text === text);
    if (known) return sum + known.tokens;
    const tokens = estimateTokenCount(text);
    recent.unshift({ text, tokens });
    recent.splice(TEXTS_PER_FILE);
    return sum + tokens;
  }, 0);
}

/** The parts that are given, for a row's description. */
export function joined(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
