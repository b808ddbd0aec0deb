import { estimateTokenCount } from 'tokenx';
import type { AgentFile } from '../../../model/agent-file';
import type { Marks } from '../../../model/loadout';
import { approximately, count } from '../../../model/wording';
import { lineAt } from '../../../syntax/span';
import { memoize } from '../../../workspace/memo';
import type { Workspace } from '../../../workspace/workspace';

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

interface BodySize {
  readonly body: string;
  readonly lines: number;
  readonly tokens: number;
  /** In the body, the start of the line at which compaction stops. */
  readonly lastKept?: number;
}

/** Both agents ask, and typing in the frontmatter leaves the body as it is. */
const lastMeasured = memoize((_workspace: Workspace): { size?: BodySize } => ({}));

function measure(body: string): BodySize {
  const lines = body.split('\n');
  let [tokens, counted] = [0, 0];
  let lastKept: number | undefined;
  for (const line of lines) {
    if (tokens > MAX_COUNTED_TOKENS) break;
    const sample = line.slice(0, MAX_COUNTED_TOKENS * 4);
    tokens += Math.round((estimateTokenCount(sample) * line.length) / (sample.length || 1));
    if (tokens > TOKENS_KEPT_BY_COMPACTION) lastKept ??= counted;
    counted += line.length + 1;
  }
  return { body, lines: lines.length, tokens: Math.round((tokens * (body.length + 1)) / counted), lastKept };
}

export function bodySizeMarks({ session, text }: AgentFile, bodyStart: number, { isCompacted = false } = {}): Marks {
  const body = text.slice(bodyStart).trim();
  if (body === '') return {};
  const start = text.indexOf(body.charAt(0), bodyStart);
  const last = lastMeasured(session.workspace);
  if (last.size?.body !== body) last.size = measure(body);
  const { lines, tokens, lastKept } = last.size;
  const label = (offset: number | undefined, words: string): NonNullable<Marks['labels']> =>
    offset === undefined ? [] : [{ offset: lineAt(text, offset).end, text: words }];
  return {
    labels: [
      ...label(start, `body: ${count(lines, 'line')}, ${approximately(tokens)} tokens when used`),
      ...label(pastAdvisedLines(text), `past the advised ${ADVISED_LINES} lines`),
      ...label(
        isCompacted && lastKept !== undefined ? start + lastKept : undefined,
        `${approximately(TOKENS_KEPT_BY_COMPACTION)} tokens: after compaction, Claude Code keeps no more`,
      ),
    ],
  };
}
