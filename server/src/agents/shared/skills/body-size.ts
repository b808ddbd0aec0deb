import { estimateTokenCount } from 'tokenx';
import type { Marks } from '../../../model/loadout';
import { approximately, count } from '../../../model/wording';
import { lineAt } from '../../../syntax/span';

/** Both are documented, not observed. */
export const ADVISED_LINES = 500;
const TOKENS_KEPT_BY_COMPACTION = 5000;
/** Past this, the rest is taken to be as dense, so that a keystroke stays quick. */
const MAX_COUNTED_TOKENS = 6000;

/** The offset of the first line past the advised number, if the file has one. */
export function pastAdvisedLines(text: string): number | undefined {
  let offset = 0;
  for (let line = 0; line < ADVISED_LINES; line++) {
    offset = text.indexOf('\n', offset) + 1;
    if (offset === 0) return undefined;
  }
  return offset < text.length ? offset : undefined;
}

export function bodySizeMarks(text: string, bodyStart: number, { isCompacted = false } = {}): Marks {
  const body = text.slice(bodyStart).trim();
  if (body === '') return {};
  const start = text.indexOf(body.charAt(0), bodyStart);
  const lines = body.split('\n');
  let [tokens, counted] = [0, 0];
  let lastKept: number | undefined;
  for (const line of lines) {
    if (tokens > MAX_COUNTED_TOKENS) break;
    const sample = line.slice(0, MAX_COUNTED_TOKENS * 4);
    tokens += Math.round((estimateTokenCount(sample) * line.length) / (sample.length || 1));
    if (tokens > TOKENS_KEPT_BY_COMPACTION) lastKept ??= start + counted;
    counted += line.length + 1;
  }
  const total = Math.round((tokens * (body.length + 1)) / counted);
  const label = (offset: number | undefined, words: string): NonNullable<Marks['labels']> =>
    offset === undefined ? [] : [{ offset: lineAt(text, offset).end, text: words }];
  return {
    labels: [
      ...label(start, `body: ${count(lines.length, 'line')}, ${approximately(total)} tokens when used`),
      ...label(pastAdvisedLines(text), `past the advised ${ADVISED_LINES} lines`),
      ...label(
        isCompacted ? lastKept : undefined,
        `${approximately(TOKENS_KEPT_BY_COMPACTION)} tokens: after compaction, Claude Code keeps no more`,
      ),
    ],
  };
}
