import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Editor } from './editor';

/** Above a warm answer, which is then never interrupted. */
const SLICE_MS = 15;

/** A first answer may have to read thousands of files. It does so in slices, with other requests answered in between. */
export function slicer(editor: Editor): <Result>(work: () => Result) => Result | Promise<Result> {
  // Slow answers mostly need the same files, so they wait for each other rather than each take a slice of every turn.
  let queue: Promise<unknown> = Promise.resolve();
  return <Result>(work: () => Result) => {
    const attempt = (): { value: Result } | undefined => editor.workspace.memo.attempt(SLICE_MS, work);
    const first = attempt();
    if (first) return first.value;
    const answer = queue.then(async () => {
      for (;;) {
        await nextTurn();
        const finished = attempt();
        if (finished) return finished.value;
      }
    });
    queue = answer.catch(() => undefined);
    return answer;
  };
}
