import type { Claim, FileKind } from '../agents/agent';
import type { AgentFile, AgentName, ParsedFile } from '../model/agent-file';
import type { Session } from '../model/session';
import { placesOf } from '../schema/places';
import type { Place } from '../schema/schema';
import { memoize } from '../workspace/memo';
import { LOADOUT, optionsKind } from './options/schema';
import { agentsOf } from './projects';

/** One agent's claim to a file. */
export interface Claimant {
  readonly agent: AgentName;
  readonly kind: FileKind;
  readonly inCollection: boolean;
}

export interface Reading extends Claimant {
  readonly file: AgentFile;
}

/** Spares the other files of a large project the test against every kind. */
const CANDIDATE = /\.(?:md|mdc|markdown|jsonc?|toml|ya?ml|rules|txt|star)$/i;

export function claimantsOf(session: Session, path: string): readonly Claimant[] {
  return CANDIDATE.test(path) ? claimantsOfCandidate(session, path) : [];
}

const kindsByAgent = memoize((session: Session) => [
  ...agentsOf(session).map((agent) => ({ agent, kinds: agent.concepts.flatMap(({ kinds }) => kinds) })),
  { agent: LOADOUT, kinds: [optionsKind] },
]);

const claimantsOfCandidate = memoize((session: Session, path): readonly Claimant[] => {
  const claimants = kindsByAgent(session).flatMap(({ agent, kinds }) => {
    for (const kind of kinds) {
      const claim = kind.pattern.test(path) && claimOf(kind, session, path);
      if (claim) return [{ agent, kind, inCollection: claim === 'collection' }];
    }
    return [];
  });
  return withoutBystanders(claimants);
});

/** A claim may rest on a loader, whose failure must not end the scan. */
function claimOf(kind: FileKind, session: Session, path: string): Claim {
  try {
    return kind.claims?.(session, path) ?? true;
  } catch {
    return false;
  }
}

/** A file that one agent owns is in no collection. */
export function withoutBystanders<Item extends Claimant>(claimants: readonly Item[]): readonly Item[] {
  const owners = claimants.filter(({ inCollection }) => !inCollection);
  return owners.length > 0 ? owners : claimants;
}

/** The file as each agent that claims it reads it. */
export function readingsOf(session: Session, path: string, skipsHints = false): Reading[] {
  const claimants = claimantsOf(session, path);
  const text = claimants.length > 0 ? session.workspace.text(path) : undefined;
  return text === undefined
    ? []
    : claimants.map(({ agent, kind, inCollection }) => ({
        agent,
        kind,
        inCollection,
        file: { agent, session, path, text, skipsHints },
      }));
}

/** Every node of the file that its schema describes. `undefined` if it has no schema or no tree. */
export function placesIn({ kind: { data }, file }: Reading): { file: ParsedFile; places: Place[] } | undefined {
  const document = data?.parse(file);
  if (!data || !document?.root) return undefined;
  return { file: { ...file, document }, places: placesOf(data.schema(file), document.root) };
}
