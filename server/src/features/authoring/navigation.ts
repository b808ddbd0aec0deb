import type { Reference } from '../../model/agent-file';
import type { Session } from '../../model/session';
import { traitsAt } from '../../schema/places';
import { type Span, touches } from '../../syntax/span';
import { memoize } from '../../workspace/memo';
import { placesIn, type Reading, readingsOf } from '../readings';
import type { Subject } from '../scan';

export interface Use extends Reference {
  /** The file that holds the reference. */
  readonly from: string;
}

const referencesIn = memoize((project: Session, path): readonly Reference[] =>
  readingsOf(project, path).flatMap((reading) => [
    ...referencesInData(reading),
    ...(reading.kind.references?.(reading.file) ?? []),
  ]),
);

function referencesInData(reading: Reading): Reference[] {
  const described = placesIn(reading);
  if (!described) return [];
  const { file, places } = described;
  return places.flatMap((place) =>
    traitsAt(place).flatMap(({ references }) => references?.(place.node, file, place) ?? []),
  );
}

export function referencesOf({ project, aliases }: Subject): Reference[] {
  const all = aliases.flatMap((alias) => referencesIn(project, alias));
  if (all.length < 2) return all;
  return [
    ...new Map(
      all.map((reference) => [`${reference.span.start}:${reference.span.end}:${reference.names}`, reference]),
    ).values(),
  ];
}

/** The narrowest, since a name may lie within a path. */
export function referenceAt(subject: Subject, offset: number): Reference | undefined {
  const width = ({ start, end }: Span): number => end - start;
  return referencesOf(subject)
    .filter(({ span }) => touches(span, offset))
    .sort((a, b) => width(a.span) - width(b.span))[0];
}

/** Every reference to a file from the given ones. */
export function usesOf(target: string, subjects: readonly Subject[]): Use[] {
  return subjects.flatMap((subject) => {
    const { workspace } = subject.project;
    const own = referencesOf(subject).filter(({ path }) => workspace.realPath(path) === workspace.realPath(target));
    return own.map((reference) => ({ ...reference, from: subject.path }));
  });
}
