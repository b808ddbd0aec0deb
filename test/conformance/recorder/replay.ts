import { type Case, readCases, sampleOf, writeCases } from './case';
import { describeDifference, type Difference, differences } from './differences';
import { observe, type Recorder } from './recorder';
import type { Sandbox } from './sandbox';

export interface Selection {
  readonly paths: readonly string[];
  readonly names: RegExp;
  /** The most cases to take from each file. */
  readonly sample: number;
}

interface Chosen {
  readonly path: string;
  /** All cases of that file. */
  readonly siblings: readonly Case[];
  readonly recorded: Case;
}

export function chooseCases({ agent }: Recorder, { paths, names, sample }: Selection): Chosen[] {
  const chosen = paths.flatMap((path) => {
    const siblings = readCases(path);
    const matching = siblings.filter((each) => each.agent === agent.id && names.test(each.name));
    return sampleOf(matching, sample).map((recorded) => ({ path, siblings, recorded }));
  });
  if (chosen.length === 0) throw new Error(`No case of ${agent.title} matches ${String(names)}`);
  return chosen;
}

export function printRaw(recorder: Recorder, sandbox: Sandbox, cases: readonly Chosen[]): void {
  for (const { recorded } of cases) {
    console.log(JSON.stringify({ name: recorded.name, raw: observe(recorder, sandbox, recorded, true) }, null, 1));
  }
}

/** Prints what changed, and returns whether the recordings on disk now hold. */
export function replay(recorder: Recorder, sandbox: Sandbox, cases: readonly Chosen[], record: boolean): boolean {
  const casesByField = new Map<string, number>();
  let [changed, failed] = [0, 0];
  for (const { path, siblings, recorded } of cases) {
    try {
      const observed = observe(recorder, sandbox, recorded);
      const found = differences(recorded.observed ?? {}, observed);
      if (found.length === 0) continue;
      changed++;
      printDifferences(`${recorded.name} (${path})${recorded.observed ? '' : ' is new'}`, found);
      for (const field of new Set(found.map((each) => each.field.replace(/\[.*/, '')))) {
        casesByField.set(field, (casesByField.get(field) ?? 0) + 1);
      }
      recorded.observed = observed;
      if (record) writeCases(path, siblings);
    } catch (error) {
      failed++;
      console.log(`${recorded.name} (${path}) could not be run\n  ${String(error)}\n`);
    }
  }
  console.log(
    `Cases: ${cases.length} replayed, ${changed} changed${record ? ' and recorded' : ''}, ${failed} failed to run.`,
  );
  for (const [field, count] of [...casesByField].sort(([, a], [, b]) => b - a)) console.log(`  ${field}: ${count}`);
  return failed === 0 && (record || changed === 0);
}

export function printDifferences(heading: string, found: readonly Difference[]): void {
  console.log([heading, ...found.flatMap(describeDifference).map((line) => `  ${line}`), ''].join('\n'));
}
