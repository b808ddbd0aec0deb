// Imports of real files that fail for where the path begins or ends.
import type { Fix, Problem } from '../../../model/finding';
import { isInReachFrom, type Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { insert, replace, type Span } from '../../../syntax/span';
import { resolveUserPath } from '../../../workspace/paths';
import { asOpened } from './folders';
import { type Import, importBase } from './source';

/** (import-boundaries, import-names) */
export function notRecognized(
  session: Session,
  importer: string,
  { span, path, target, form }: Import,
): Problem | undefined {
  if (!/[./]/.test(path) || !isInReachFrom(session, importer, target) || !session.workspace.isFile(target))
    return undefined;
  const lead = /^(?:~\/|[\w./-])/.test(path) ? '' : './';
  const [reason, fix]: [string, Fix] =
    form === 'odd-start'
      ? [
          'a path must start with an ASCII letter, a digit or "./"',
          { title: 'Start the path with "./"', edits: [insert(span.start + 1, lead)] },
        ]
      : [
          'the "@" must follow a space',
          {
            title: 'Put a space before the "@"',
            edits: [replace({ start: span.start, end: span.start + 1 }, ` @${lead}`)],
          },
        ];
  return {
    rule: 'import-not-recognized',
    severity: 'warning',
    span,
    message: `Claude Code does not import ${quote(path)}: ${reason}.`,
    fixes: [fix],
  };
}

/** The path of a real file that runs on into the sentence, or that Markdown breaks up (import-punctuation, import-names). */
export function overrunPath(
  session: Session,
  importer: string,
  { span, path }: Import,
): { target: string; problem: Problem } | undefined {
  const { workspace } = session;
  const text = workspace.text(importer) ?? '';
  const word = /^\S*/.exec(text.slice(span.start + 1, span.start + 300))?.[0] ?? '';
  const ends = [...word.matchAll(/(?<=\w)(?![\w/-]|\.\w)/g)].map(({ index }) => index).reverse();
  for (const written of ends.slice(-8).map((end) => word.slice(0, end))) {
    const target = asOpened(session, resolveUserPath(workspace.host.home, importBase(workspace, importer), written));
    if (
      written === path ||
      !/[./]|file$/.test(written) ||
      !isInReachFrom(session, importer, target) ||
      !workspace.isFile(target)
    )
      continue;
    const end = span.start + 1 + written.length;
    const { reason, fixes } =
      written.length > path.length
        ? brokenPath(written, { start: span.start + 1, end })
        : {
            reason: `it reads ${quote(word.slice(written.length))} as part of the path`,
            fixes: [{ title: 'Put a space after the path', edits: [insert(end, ' ')] }],
          };
    const problem: Problem = {
      rule: 'import-not-recognized',
      severity: 'warning',
      span: { start: span.start, end: Math.max(end, span.end) },
      message: `Claude Code does not import ${quote(written)}: ${reason}.`,
      fixes,
    };
    return { target, problem };
  }
  return undefined;
}

function brokenPath(written: string, span: Span): { reason: string; fixes: Fix[] } {
  if (!written.includes('\\')) return { reason: 'Markdown takes a part of the path for emphasis', fixes: [] };
  return {
    reason: 'a path ends at a backslash',
    fixes: [{ title: 'Use forward slashes', edits: [replace(span, written.replaceAll('\\', '/'))], automatic: true }],
  };
}
