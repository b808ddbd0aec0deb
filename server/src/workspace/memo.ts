// A remembered result knows which other results it used, so a change forgets exactly what rested on it.

interface Cell {
  value: unknown;
  readonly key: string;
  readonly table: Map<string, Cell>;
  readonly inputs: Cell[];
  dependents?: Set<Cell>;
}

interface Tracker {
  readonly enabled: boolean;
  running?: Cell;
}

export class Memo {
  private readonly tables = new Map<unknown, Map<string, Cell>>();

  private constructor(private readonly tracker: Tracker) {}

  /** A run that never sees a change is faster untracked. */
  static create(tracked: boolean): Memo {
    return new Memo({ enabled: tracked });
  }

  /** Separate results that may rest on this memo's. */
  branch(): Memo {
    return new Memo(this.tracker);
  }

  get<Result>(topic: unknown, key: string, compute: () => Result): Result {
    const table = this.tables.get(topic) ?? this.addTable(topic);
    const cell = table.get(key) ?? this.fill(table, key, compute);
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
      for (const dependent of cell.dependents ?? []) stale.add(dependent);
    }
    return first !== undefined;
  }

  private addTable(topic: unknown): Map<string, Cell> {
    const table = new Map<string, Cell>();
    this.tables.set(topic, table);
    return table;
  }

  private fill(table: Map<string, Cell>, key: string, compute: () => unknown): Cell {
    const cell: Cell = { value: undefined, key, table, inputs: [], dependents: undefined };
    const { tracker } = this;
    const outer = tracker.running;
    if (tracker.enabled) tracker.running = cell;
    try {
      cell.value = compute();
    } catch (error) {
      detach(cell);
      // Whoever catches this must try again once its cause has changed.
      if (outer) for (const input of cell.inputs) attach(outer, input);
      throw error;
    } finally {
      tracker.running = outer;
    }
    table.set(key, cell);
    return cell;
  }
}

function attach(user: Cell, input: Cell): void {
  if (input.dependents?.has(user)) return;
  (input.dependents ??= new Set()).add(user);
  user.inputs.push(input);
}

function detach(cell: Cell): void {
  for (const input of cell.inputs) input.dependents?.delete(cell);
}

/**
 * Remembers a function of a workspace or a session, and of one optional string, until a file that it read changes.
 * Callers must not alter the result.
 */
export function memoize<Owner extends { readonly memo: Memo }, Result>(
  compute: (owner: Owner, key: string) => Result,
): (owner: Owner, key?: string) => Result {
  return (owner, key = '') => owner.memo.get(compute, key, () => compute(owner, key));
}

/** For what rests on no file, and is too costly or too tangled to build when its module loads. */
export function once<Result>(build: () => Result): () => Result {
  let built: Result | undefined;
  return () => (built ??= build());
}
