// Where an agent's idea of the frontmatter's extent departs from its author's.
import type { Fix } from '../../../model/finding';
import { contentStart, intendedFrontmatter } from '../../../syntax/frontmatter';
import { insert, lineAt, lineEndOf, replace, type Span } from '../../../syntax/span';
import type { Document } from '../../../syntax/tree';
import { parseYaml } from '../../../syntax/yaml';

const MAX_PREAMBLE = 2000;
const KEY_LINE = /^\s*[\w-]+:(?:\s|$)/;

export interface Mistake {
  readonly span: Span;
  /** A clause in lower case, to follow a colon. */
  readonly reason: string;
  readonly fixes: readonly Fix[];
}

/** For a file in which the agent finds no frontmatter: why, if its author wrote some. `keys` tell it from prose. */
export function unseenFrontmatter(text: string, keys: readonly string[]): Mistake | undefined {
  const intended = intendedFrontmatter(text);
  if (!intended) return (text.startsWith('---\r') && loneCarriageReturns(text)) || oddOpening(text, keys);
  const { fenceStart, block, isClosed } = intended;
  if (!/^[\w-]+:/m.test(text.slice(block.start, block.end))) return undefined;
  const fence = { start: fenceStart, end: fenceStart + 3 };
  if (fenceStart === 0) return isClosed ? oddClosing(text, block) : unclosed(text, fence, block);
  const top = contentStart(text);
  if (fenceStart === top && !isClosed) return unclosed(text, fence, block);
  // (skill-bom, skill-blank-first-line)
  const [reason, title] =
    fenceStart === top
      ? ['a byte order mark comes before the opening "---"', 'Remove the byte order mark']
      : ['the opening "---" must be at the very start of the file', 'Remove the space before it'];
  const edits = [replace({ start: 0, end: fenceStart }, '')];
  return { span: fence, reason, fixes: [{ title, edits, automatic: true }] };
}

export function loneCarriageReturns(text: string): Mistake | undefined {
  if (text.includes('\n') || !text.includes('\r')) return undefined;
  const edits = [replace({ start: 0, end: text.length }, text.replaceAll('\r', '\n'))];
  return {
    span: { start: 0, end: text.indexOf('\r') },
    reason: 'its lines end in a carriage return alone, which is no line end',
    fixes: [{ title: 'Use line feeds', edits }],
  };
}

/** `----`, `---js`, `+++`, a dash that an editor joined, or text above the fence. */
function oddOpening(text: string, keys: readonly string[]): Mistake | undefined {
  const head = text.slice(0, MAX_PREAMBLE);
  if (keys.includes(/^\+\+\+\s*\n([\w-]+) *=/.exec(head)?.[1] ?? ''))
    return { span: { start: 0, end: 3 }, reason: 'frontmatter must be YAML, under a bare "---"', fixes: [] };
  const opening = /^(?<=^|\uFEFF)(?:[-–—]{1,8}[ \t]*[a-z]{0,10})(?=[ \t]*\r?\n\s*\{?\s*"?([\w-]+)"?:)/gm;
  const match = [...head.replace(/^\uFEFF/, '\n').matchAll(opening)].find(({ 1: key = '' }) => keys.includes(key));
  if (!match) return undefined;
  const span = { start: match.index, end: match.index + match[0].length };
  const above = head.slice(0, span.start).trim();
  if (above !== '') {
    // As it was pasted from a chat (skill-in-code-fence).
    if (/^`{3,}(?:markdown|md|ya?ml)?$/.test(above))
      return { span, reason: 'it is inside a code fence, and nothing may come before the opening "---"', fixes: [] };
    // Further down, it is an example or a rule between sections.
    const isPreamble = /^(?:<!--[^]*-->|[^\n`~]*)$/.test(above) && match[0].trim() === '---';
    return isPreamble ? { span, reason: 'nothing may come before the opening "---"', fixes: [] } : undefined;
  }
  if (!/^[-–—]+(?:\s*ya?ml)?\s*$/.test(match[0]))
    return match[0].startsWith('---')
      ? { span, reason: 'frontmatter must be YAML, under a bare "---"', fixes: [] }
      : undefined;
  return { span, reason: 'the opening line must be exactly "---"', fixes: [toFence(span)] };
}

function oddClosing(text: string, block: Span): Mistake {
  const span = lineAt(text, text.indexOf('\n---', block.start - 1) + 1);
  const isDashes = /^-+\s*$/.test(text.slice(span.start, span.end));
  return { span, reason: 'the closing line must be exactly "---"', fixes: isDashes ? [toFence(span)] : [] };
}

function toFence(span: Span): Fix {
  return { title: 'Change to "---"', edits: [replace(span, '---')], automatic: true };
}

/** (skill-unclosed-frontmatter) */
function unclosed(text: string, fence: Span, block: Span): Mistake {
  const reason = 'no "---" closes the frontmatter';
  const end = endOfKeys(text, block);
  if (end === undefined) return { span: fence, reason, fixes: [] };
  const line = lineAt(text, end);
  const isStandIn = /^(?:\.\.\.|[-–—]{1,2})\s*$/.test(text.slice(line.start, line.end));
  const edit = isStandIn ? replace(line, '---') : insert(end, `---${lineEndOf(text)}`);
  return { span: fence, reason, fixes: [{ title: 'Close it after the last key', edits: [edit] }] };
}

/** The start of the first line that is neither a key nor indented under one. */
function endOfKeys(text: string, block: Span): number | undefined {
  const source = text.slice(block.start, block.end + 1);
  const length = source.search(/(?<=\n)(?![\w-]+:|[ \t]+\S|- |\r?\n[ \t]+\S)/);
  return length > 0 && KEY_LINE.test(source) ? block.start + length : undefined;
}

/** For a block that does not parse: the closing fence was forgotten, and a rule or a table in the body stands in for it. */
export function closedByBody({ text, span }: Document): Mistake | undefined {
  const end = endOfKeys(text, span);
  if (end === undefined || !/^\s*#+ \S/.test(text.slice(end, span.end))) return undefined;
  const isInBody = /(?:\n\s*\n|\|[ :]*)$/.test(text.slice(Math.max(end, span.end - 10), span.end));
  if (!isInBody || parseYaml(text, { start: span.start, end }).problem) return undefined;
  const fenceStart = text.indexOf('---');
  return unclosed(text, { start: fenceStart, end: fenceStart + 3 }, span);
}

/** Dashes within a line at which the block ended, and the keys after them (skill-dashes-end-frontmatter). */
export function earlyEnd({ text, span }: Document): (Mistake & { readonly lostKeys: string[] }) | undefined {
  if (text[span.end - 1] === '\n' || !text.startsWith('---', span.end)) return undefined;
  const intended = intendedFrontmatter(text);
  if (!intended?.isClosed) return undefined;
  const rest = text.slice(span.end, intended.block.end);
  const isPaddedFence = /^\s*---\s*$/.test(text.slice(lineAt(text, span.end).start, lineAt(text, span.end).end));
  if (isPaddedFence && span.end - lineAt(text, span.end).start < 2) return undefined;
  const edits = [...rest.matchAll(/-{3,}/g)].map(({ 0: run, index }) =>
    replace({ start: span.end + index, end: span.end + index + run.length }, '--'),
  );
  return {
    span: edits[0] ?? span,
    reason: 'the frontmatter ends at the first "---", even within a line',
    fixes: [{ title: 'Shorten to "--"', edits }],
    lostKeys: [...rest.matchAll(/\n([\w-]+):/g)].map(({ 1: key = '' }) => key),
  };
}
