import type { Session } from '../../model/session';
import { memoize } from '../../workspace/memo';

const BATCH_SIZE = 32;

/**
 * `read` of every item, remembered in batches. After an edit, a result that rests on thousands of files then asks the
 * memo for a few dozen batches, and only the edited one is read again.
 */
export function inBatches<Item, Result>(
  itemsOf: (session: Session) => readonly Item[],
  read: (session: Session, items: readonly Item[]) => readonly Result[],
): (session: Session) => Result[] {
  const batchAt = memoize((session: Session, start) =>
    read(session, itemsOf(session).slice(Number(start), Number(start) + BATCH_SIZE)),
  );
  return (session) => {
    const length = Math.ceil(itemsOf(session).length / BATCH_SIZE);
    return ([] as Result[]).concat(
      ...Array.from({ length }, (_, index) => batchAt(session, String(index * BATCH_SIZE))),
    );
  };
}
