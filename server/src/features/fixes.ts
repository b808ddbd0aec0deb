import type { Finding, Fix } from '../model/finding';
import { type Session, sessionFor } from '../model/session';
import { keysOf } from '../schema/places';
import { applyEdits, type TextEdit } from '../syntax/span';
import { valueOf } from '../syntax/tree';
import { Workspace } from '../workspace/workspace';
import { fileFindings } from './file-findings';
import { applyOptions } from './options/options';
import { placesIn, readingsOf } from './readings';
import type { Subject } from './scan';

/** One repair may uncover the next, as when a syntax error hid a misspelt key. */
const MAX_ROUNDS = 10;

export interface Repair {
  readonly text: string;
  readonly applied: readonly { readonly finding: Finding; readonly fix: Fix }[];
}

/** The file's text after every fix that may run unasked. Nothing is written. */
export function repairAutomatically(subject: Subject): Repair {
  const { project, path } = subject;
  let text = project.workspace.text(path) ?? '';
  const applied: { finding: Finding; fix: Fix }[] = [];
  const scratch = sessionFor(new Workspace(project.workspace.host, { live: true }), project);
  const draft = { ...subject, project: scratch };
  for (let round = 0; round < MAX_ROUNDS; round++) {
    scratch.workspace.setBuffer(path, text);
    const edits: TextEdit[] = [];
    for (const finding of applyOptions(project, fileFindings(draft))) {
      const fix = finding.fixes?.find((each) => each.automatic && each.moveTo === undefined);
      if (!fix || collides(fix, edits) || !leavesGrantsAlone(draft, text, finding, fix)) continue;
      edits.push(...fix.edits);
      applied.push({ finding, fix });
    }
    if (edits.length === 0) break;
    text = applyEdits(text, edits);
  }
  return { text, applied };
}

function collides({ edits }: Fix, taken: readonly TextEdit[]): boolean {
  return edits.some((edit) => taken.some((other) => edit.start <= other.end && other.start <= edit.end));
}

/** A fix may switch on a hook or widen a permission from afar: mending any error revives all that the error voided. */
function leavesGrantsAlone({ project, path, aliases }: Subject, text: string, finding: Finding, fix: Fix): boolean {
  const grantsIn = (version: string): string[] => {
    project.workspace.setBuffer(path, version);
    return aliases.flatMap((alias) => grantsOf(project, alias));
  };
  const before = grantsIn(text);
  const after = grantsIn(applyEdits(text, fix.edits));
  return finding.severity === 'error' ? before.length + after.length === 0 : before.join() === after.join();
}

function grantsOf(project: Session, path: string): string[] {
  return readingsOf(project, path).flatMap((reading) => {
    const places = placesIn(reading)?.places ?? [];
    const guarded = places.filter(({ policy, parent }) => policy.guarded && !parent?.policy.guarded);
    const grants = guarded.map((place) => JSON.stringify([keysOf(place), valueOf(place.node)]));
    return reading.kind.guardsOtherFiles?.(reading.file) ? ['in other files', ...grants] : grants;
  });
}
