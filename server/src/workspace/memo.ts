// A remembered result knows which other results it used, so a change forgets exactly what rested on it.

interface Cell {
  value: unknown;
  readonly key: string;
  readonly table: Map<string, Cell>;
  inputs: Cell[];
  /** Most have only a few, and a set takes several times the memory of a short list. */
  dependents: readonly Cell[] | Set<Cell>;
}

const NONE: Cell[] = [];
const MAX_LISTED_DEPENDENTS = 8;

interface Tracker {
  readonly enabled: boolean;
  running?: Cell;
  slice?: Slice;
}

interface Slice {
  readonly start: number;
  readonly length: number;
  end?: number;
  isOver: boolean;
}

const OUT_OF_TIME = new Error('The slice is over.');

export class Memo {
  private readonly tables = new Map<unknown, Map<string, Cell>>();

  private constructor(private readonly tracker: Tracker) {}

  /** A run that never sees a change is faster untracked. */
  static create(tracked: boolean): Memo {
    return new Memo({ enabled: tracked, running: undefined, slice: undefined });
  }

  /** Separate results that may rest on this memo's. */
  branch(): Memo {
    return new Memo(this.tracker);
  }

  /** `compute` is given `owner` and `key`, which spares the busiest callers a closure. */
  get<Result, Owner = undefined>(
    topic: unknown,
    key: string,
    compute: (owner: Owner, key: string) => Result,
    owner?: Owner,
  ): Result {
    const table = this.tables.get(topic) ?? this.addTable(topic);
    const cell = table.get(key) ?? this.fill(table, key, compute, owner as Owner);
    if (this.tracker.running) attach(this.tracker.running, cell);
    return cell.value as Result;
  }

  /** What is remembered, without computing it or resting on it. */
  peek(topic: unknown, key: string): { readonly value: unknown } | undefined {
    return this.tables.get(topic)?.get(key);
  }

  /** Returns whether anything was remembered. */
  forget(topic: unknown, key: string): boolean {
    const first = this.tables.get(topic)?.get(key);
    const stale = new Set(first && [first]);
    for (const cell of stale) {
      cell.table.delete(cell.key);
      detach(cell);
      for (const dependent of cell.dependents) stale.add(dependent);
    }
    return first !== undefined;
  }

  /**
   * Gives up on `work` after about that long, so it must have no effects. The results that it finished stay remembered,
   * which takes each further attempt further.
   */
  attempt<Result>(milliseconds: number, work: () => Result): { readonly value: Result } | undefined {
    const slice: Slice = { start: performance.now(), length: milliseconds, end: undefined, isOver: false };
    this.tracker.slice = slice;
    try {
      const value = work();
      return slice.isOver ? undefined : { value };
    } catch (error) {
      if (slice.isOver) return undefined;
      throw error;
    } finally {
      this.tracker.slice = undefined;
    }
  }

  private addTable(topic: unknown): Map<string, Cell> {
    const table = new Map<string, Cell>();
    this.tables.set(topic, table);
    return table;
  }

  private fill<Owner>(
    table: Map<string, Cell>,
    key: string,
    compute: (owner: Owner, key: string) => unknown,
    owner: Owner,
  ): Cell {
    const { tracker } = this;
    const { running: outer, slice } = tracker;
    const cell: Cell = { value: undefined, key, table, inputs: NONE, dependents: NONE };
    if (tracker.enabled) tracker.running = cell;
    try {
      if (!slice?.isOver) cell.value = compute(owner, key);
      // Something on the way may have caught the signal, and gone on with a stand-in.
      if (slice?.isOver) throw OUT_OF_TIME;
    } catch (error) {
      detach(cell);
      // Whoever catches this must try again once its cause has changed.
      if (outer && !slice?.isOver) for (const input of cell.inputs) attach(outer, input);
      throw error;
    } finally {
      tracker.running = outer;
    }
    table.set(key, cell);
    if (slice) stopIfLate(slice);
    return cell;
  }
}

/** An attempt first retraces the last one. It then gets at least as long again, or a long way back would stall it. */
function stopIfLate(slice: Slice): void {
  const now = performance.now();
  slice.end ??= now + Math.max(slice.length, now - slice.start);
  slice.isOver = now > slice.end;
  if (slice.isOver) throw OUT_OF_TIME;
}

function attach(user: Cell, input: Cell): void {
  const { dependents } = input;
  if (dependents instanceof Set) {
    if (dependents.has(user)) return;
    dependents.add(user);
  } else {
    if (dependents.includes(user)) return;
    input.dependents =
      dependents.length < MAX_LISTED_DEPENDENTS ? dependents.concat(user) : new Set(dependents).add(user);
  }
  if (user.inputs === NONE) user.inputs = [input];
  else user.inputs.push(input);
}

function detach(cell: Cell): void {
  for (const input of cell.inputs) {
    if (input.dependents instanceof Set) input.dependents.delete(cell);
    else input.dependents = input.dependents.filter((dependent) => dependent !== cell);
  }
}

/**
 * Remembers a function of a workspace or a session, and of one optional string, until a file that it read changes.
 * Callers must not alter the result.
 */
export function memoize<Owner extends { readonly memo: Memo }, Result>(
  compute: (owner: Owner, key: string) => Result,
): (owner: Owner, key?: string) => Result {
  return (owner, key = '') => owner.memo.get(compute, key, compute, owner);
}

/** For what rests on no file, and is too costly or too tangled to build when its module loads. */
export function once<Result>(build: () => Result): () => Result {
  let built: Result | undefined;
  return () => (built ??= build());
}
