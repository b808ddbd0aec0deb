// A parser blames what it expected. Where the text came from a web page or a chat, the cause is easier to act on.
import { loneCarriageReturns, type Mistake } from '../agents/shared/frontmatter-checks/fences';
import type { Problem } from '../model/finding';
import { lossIn } from '../model/wording';
import { lineAt, replace, type Span } from '../syntax/span';

const ODD_SPACES = /[\u00A0\u2000-\u200B\u202F\u3000]/g;
/** In the indentation, or around the first key. */
const ODD_SPACE_IN_SYNTAX = /^[ \t-]{0,80}(?:"?[\w.-]{1,80}"? ?(?:[:=] ?)?)?[\u00A0\u2000-\u200B\u202F\u3000]/;

/** Keeps what is lost, and replaces the why. */
export function withPastedCause(problem: Problem, path: string, text: string): Problem {
  if (problem.rule !== 'syntax-error') return problem;
  const line = lineAt(text, problem.span.start);
  // In YAML, curly quotes are text.
  const isYaml = /\.(?:md|ya?ml)$/i.test(path);
  const cause =
    loneCarriageReturns(text) ??
    oddSpace(text, line) ??
    codeFence(text) ??
    (isYaml ? undefined : curlyQuote(text, line, problem.span.start));
  if (!cause) return problem;
  return { ...problem, span: cause.span, message: `${lossIn(problem.message)}: ${cause.reason}.`, fixes: cause.fixes };
}

function oddSpace(text: string, line: Span): Mistake | undefined {
  const source = text.slice(line.start, line.end);
  const lead = ODD_SPACE_IN_SYNTAX.exec(source)?.[0];
  if (lead === undefined) return undefined;
  const end = line.start + lead.length;
  const plain = source.replace(ODD_SPACES, (space) => (space === '\u200B' ? '' : ' '));
  return {
    span: { start: end - 1, end },
    reason: 'this is no plain space, but a no-break or other special one',
    fixes: [{ title: 'Use plain spaces on this line', edits: [replace(line, plain)] }],
  };
}

function codeFence(text: string): Mistake | undefined {
  const opening = /^\s*```.*\r?\n/.exec(text)?.[0];
  if (opening === undefined) return undefined;
  const closing = text.lastIndexOf('\n```') + 1;
  const isClosed = closing >= opening.length && text.slice(closing + 3).trim() === '';
  const edits = [replace({ start: 0, end: opening.length }, '')];
  if (isClosed) edits.push(replace({ start: closing, end: text.length }, ''));
  return {
    span: lineAt(text, opening.indexOf('`')),
    reason: 'a Markdown code fence was copied along with it',
    fixes: [{ title: 'Remove the code fence', edits }],
  };
}

function curlyQuote(text: string, line: Span, start: number): Mistake | undefined {
  if (!/[“”„]/.test(text.charAt(start))) return undefined;
  const rest = { start, end: line.end };
  return {
    span: { start, end: start + 1 },
    reason: 'this quote is curly, and only straight ones count',
    fixes: [
      {
        title: 'Use straight quotes on this line',
        edits: [replace(rest, text.slice(start, line.end).replace(/[“”„]/g, '"'))],
      },
    ],
  };
}
