import type { InstructionFile, Instructions } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { refusalOf } from '../settings/refusal';
import { firstSwitchedOn, NO_ATTACHMENTS, SAFE_MODE, SIMPLE_MODE } from '../environment';
import { atStart } from './at-start';
import { type Access, onRead } from './on-read';
import { isLoaded, type Part, skipAll } from './part';

const DISABLING_VARIABLES = ['CLAUDE_CODE_DISABLE_CLAUDE_MDS', SIMPLE_MODE, SAFE_MODE];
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
  const added = unlessDisabled(session, onRead(session, file, access), [NO_ATTACHMENTS]);
  const all = [...forSubagent(atStart(session).parts, subagent), ...added];
  const parts = unlessDisabled(session, all, DISABLING_VARIABLES);
  // A file that never loads is listed once, with the first reason against it that is more than a repeat.
  const listed = new Map<string, Part>();
  const rank = (part: Part): number => (isLoaded(part) ? 2 : part.cause === 'repeated' ? 0 : 1);
  for (const part of parts) {
    const known = listed.get(part.path);
    if (!known || rank(part) > rank(known)) listed.set(part.path, part);
  }
  return parts.filter((part) => isLoaded(part) || listed.get(part.path) === part);
}

function unlessDisabled(session: Session, parts: readonly Part[], variables: readonly string[]): readonly Part[] {
  const variable = firstSwitchedOn(session, ...variables);
  return variable ? skipAll(parts, `${variable} is set`) : parts;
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
