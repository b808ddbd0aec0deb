import type { InstructionFile, Instructions } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { refusalOf } from '../settings/refusal';
import { isSwitchedOn } from '../environment';
import { atStart } from './at-start';
import { type Access, onRead } from './on-read';
import { isLoaded, type Part, skipAll } from './part';

const DISABLING_VARIABLE = 'CLAUDE_CODE_DISABLE_CLAUDE_MDS';
const SUBAGENTS_WITHOUT_INSTRUCTIONS = ['Explore', 'Plan'];

export interface InstructionOptions {
  readonly access?: Access;
  /** Gives what this subagent receives, instead of the main conversation. */
  readonly subagent?: { readonly name: string; readonly omitClaudeMd?: boolean };
}

export function loadInstructions(session: Session, file?: string, options: InstructionOptions = {}): Instructions {
  const refusal = refusalOf(session);
  if (refusal) return { refusal, files: [], merged: '' };
  const files = instructionParts(session, file, options).map(
    ({ cause: _cause, condition: _condition, suppressedBy: _suppressedBy, ...shown }): InstructionFile => shown,
  );
  const merged = files.filter(isLoaded).map(({ path, text }) => `Contents of ${path}:\n\n${text}`);
  return { files, merged: merged.join('\n\n') };
}

export function instructionParts(
  session: Session,
  file?: string,
  { access = 'read', subagent }: InstructionOptions = {},
): Part[] {
  const all = [...forSubagent(atStart(session).parts, subagent), ...onRead(session, file, access)];
  const parts = isSwitchedOn(session, DISABLING_VARIABLE) ? skipAll(all, `${DISABLING_VARIABLE} is set`) : all;
  // A file that never loads is listed once, with the first reason against it that is more than a repeat.
  const listed = new Map<string, Part>();
  const rank = (part: Part): number => (isLoaded(part) ? 2 : part.cause === 'repeated' ? 0 : 1);
  for (const part of parts) {
    const known = listed.get(part.path);
    if (!known || rank(part) > rank(known)) listed.set(part.path, part);
  }
  return parts.filter((part) => isLoaded(part) || listed.get(part.path) === part);
}

/** (subagent-custom, subagent-omit, subagent-explore) */
function forSubagent(parts: readonly Part[], subagent: InstructionOptions['subagent']): readonly Part[] {
  if (subagent && SUBAGENTS_WITHOUT_INSTRUCTIONS.includes(subagent.name)) {
    return skipAll(parts, `the ${subagent.name} subagent starts without instructions`);
  }
  if (!subagent?.omitClaudeMd) return parts;
  return parts.flatMap((part) =>
    part.scope === 'managed' ? [part] : skipAll([part], 'the subagent sets omitClaudeMd'),
  );
}
