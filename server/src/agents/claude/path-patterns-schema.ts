import type { ParsedFile } from '../../model/agent-file';
import type { Fix, Problem } from '../../model/finding';
import { displayPath, type Session } from '../../model/session';
import { code, count, formatNumber, quote } from '../../model/wording';
import { either, list, text } from '../../schema/forms';
import type { Schema } from '../../schema/schema';
import { replaceValue } from '../../syntax/edits';
import { type Node, spanInString, type StringNode } from '../../syntax/tree';
import { crawl } from '../../workspace/crawl';
import { memoize } from '../../workspace/memo';
import { below, child, nameOf } from '../../workspace/paths';
import {
  linesMatcher,
  MAX_BRACE_EXPANSIONS,
  splitAtCommas,
  type WrittenPattern,
  writtenPatterns,
} from './path-patterns';

const SYNTAX =
  'The patterns are matched as in a `.gitignore`, ignoring case: `*.ts` and `api/**` match at any depth, and a leading or inner `/` anchors. Braces expand, and commas separate patterns.';

/** The value of `paths`. `baseOf` gives the folder that its patterns start from. */
export function pathPatternsSchema(description: string, baseOf: (file: ParsedFile) => string): Schema {
  const pattern = text(undefined, { explain: (node, file) => explainMatches(node, file.session, baseOf(file)) });
  return either([list(pattern), pattern], `${description}\n\n${SYNTAX}`, {
    example: ['${1:src/**/*.ts}'],
    check: (node, file) => patternProblems(node, file, baseOf(file)),
  });
}

interface Defect {
  readonly reason: string;
  /** The pattern as it was probably meant. */
  readonly meant?: string;
}

function patternProblems(value: Node, file: ParsedFile, base: string): Problem[] {
  const misread = value.kind === 'string' ? misreadValue(value, file) : undefined;
  if (misread) return [misread];
  const patterns = writtenPatterns(value);
  return patterns.flatMap((pattern, position) => {
    const { node, index, text: written } = pattern;
    const isNegation = written.startsWith('!') && !written.startsWith('!(');
    const defect =
      defectOf(pattern, file.session, base) ?? (isNegation ? idleNegation(pattern, patterns, position) : undefined);
    if (!defect) return [];
    const { reason, meant } = defect;
    const fixes: Fix[] = [];
    if (meant !== undefined) {
      const whole = node.value.slice(0, index) + meant + node.value.slice(index + written.length);
      fixes.push({
        title: `Change to ${quote(meant)}`,
        edits: [replaceValue(file.document, node, whole)],
        automatic: true,
      });
    }
    const effect = isNegation ? 'excludes nothing with' : 'never matches';
    const span = spanInString(file.text, node, index, index + written.length);
    return [
      {
        rule: 'paths-never-match',
        severity: 'warning',
        span,
        message: `Claude Code ${effect} this pattern: ${reason}.`,
        fixes,
      },
    ];
  });
}

/** What YAML's repair, or a block scalar, turns into one long pattern (paths-invalid-yaml). */
function misreadValue(node: StringNode, file: ParsedFile): Problem | undefined {
  const problem = (reason: string, meant: readonly string[]): Problem => ({
    rule: 'paths-never-match',
    severity: 'warning',
    span: node,
    message: `Claude Code misreads these patterns: ${reason}.`,
    fixes: [
      { title: 'Write a list of quoted patterns', edits: [replaceValue(file.document, node, meant)], automatic: true },
    ],
  });
  const items = (joined: string): string[] =>
    splitAtCommas(joined)
      .map(({ part }) => part.trim().replace(/^(["'])(.*)\1$/, '$2'))
      .filter(Boolean);
  const value = node.value.trim();
  if (node.style === 'block' && /[^,\s]\s/.test(value)) {
    const lines = file.text.slice(node.start, node.end).split('\n').slice(1);
    const meant = lines.flatMap((line) => items(line.replace(/^\s*- /, '')));
    return problem('a block of lines counts as one pattern, which matches nothing', meant);
  }
  if (/^["']/.test(file.text.charAt(node.start))) return undefined;
  if (/^\[.*\]$/.test(value))
    return problem(
      'without quotes this is no YAML list, so the brackets become part of them',
      items(value.slice(1, -1)),
    );
  const comment = value.search(/\s#/);
  if (comment < 0) return undefined;
  const edit = { start: node.start, end: node.start + comment, text: JSON.stringify(value.slice(0, comment).trim()) };
  return {
    ...problem('without quotes, the comment becomes part of them', []),
    fixes: [{ title: 'Put the patterns in quotes', edits: [edit], automatic: true }],
  };
}

/** (paths-never-match, paths-brackets) */
function defectOf(
  { text: written, hasTooManyExpansions }: WrittenPattern,
  session: Session,
  base: string,
): Defect | undefined {
  if (hasTooManyExpansions)
    return { reason: `braces may expand to ${formatNumber(MAX_BRACE_EXPANSIONS)} patterns in all` };
  if (written.length > 1000) return undefined;
  const start = `patterns start at ${displayPath(session, base)}`;
  const anchored = (relative: string): string => (relative.includes('/') ? relative : `/${relative}`);
  if (written.startsWith('./'))
    return { reason: 'a leading "./" is taken literally', meant: anchored(written.slice(2)) };
  if (/(?:^|\/)\.\.\//.test(written)) return { reason: `${start} and cannot leave it` };
  const inside = nameOf(base) === '' ? undefined : below(base, written);
  const top = /^(?:~|[A-Za-z]:|\/(?:home|Users))(?=[/\\])/.exec(written)?.[0] ?? (inside && base);
  if (top && !session.workspace.exists(child(base, top.replace(/^\//, '')))) {
    return { reason: `${start}, so they cannot be absolute`, meant: inside && anchored(inside) };
  }
  if (/\\(?:\w|\*\*|\*\.)/.test(written)) {
    return { reason: 'a backslash is an escape, on Windows too', meant: written.replaceAll('\\', '/') };
  }
  if (/[@+!?]\(.*\)|\*\(.*\|.*\)/.test(written)) {
    const braced = written.replace(/@\(([^()]*)\)/g, (_, choices: string) => `{${choices.replaceAll('|', ',')}}`);
    return {
      reason: 'extended globs such as @(a|b) are not supported',
      meant: /[@+!?*]\(/.test(braced) ? undefined : braced,
    };
  }
  if (/\{\w+\.\.\w+\}/.test(written)) return { reason: 'ranges in braces are not expanded' };
  if (/\[[!^]/.test(written)) return { reason: 'a class such as [!a] does not negate' };
  const separator = /(?<=\*|\*\.\w+|\})\s+(?=\S*\*)/g;
  if (written.search(separator) >= 0 && !/\{[^}]*\s/.test(written)) {
    return { reason: 'only commas separate patterns', meant: written.replace(separator, ', ') };
  }
  const routeName = /(?<=^|\/)\[{1,2}(?:\.\.\.)?[a-z]\w+\]{1,2}(?=$|\/|\.)/g;
  if (written.search(routeName) < 0) return undefined;
  const meant = written.replace(routeName, (name) => name.replace(/[[\]]/g, '\\$&'));
  return { reason: 'brackets stand for one of the characters in them, unless they are escaped', meant };
}

/** As in git, nothing can be taken out of a folder that matched as a whole (paths-negation). */
function idleNegation(negation: WrittenPattern, all: readonly WrittenPattern[], position: number): Defect | undefined {
  const MAX_COMPARED = 100;
  const positives = all
    .slice(0, Math.min(position, MAX_COMPARED))
    .filter(({ text: written }) => !written.startsWith('!'));
  if (position > MAX_COMPARED) return undefined;
  if (positives.length === 0) return { reason: 'a "!" pattern only takes away from the patterns before it' };
  const namesSame = linesMatcher(negation.lines.map((line) => nameOf(line.slice(1).replace(/\/$/, ''))));
  const isWholeFolder = ({ text: written, lines }: WrittenPattern): boolean =>
    written.endsWith('/**') && lines.map(nameOf).every((name) => !/[*?[]/.test(name) && !namesSame(name));
  if (positives.every(isWholeFolder))
    return {
      reason: 'a pattern that ends in "/**" takes its whole folder. End it in a file pattern, such as "/**/*.ts"',
    };
  const namesFiles = ({ lines }: WrittenPattern): boolean => lines.every((line) => /\.\w+$/.test(line));
  if (!negation.text.endsWith('/**') || !positives.every(namesFiles)) return undefined;
  return {
    reason: 'its "/**" is dropped, and taking away a folder leaves the files that matched',
    meant: `${negation.text}/*`,
  };
}

const filesBelow = memoize((session: Session, base): readonly string[] =>
  [...crawl(session.workspace, base)].flatMap(({ path, files }) =>
    files.map((name) => below(base, child(path, name)) ?? name),
  ),
);

const matchingFiles = memoize((session: Session, key): readonly string[] => {
  const [base = '', ...lines] = JSON.parse(key) as string[];
  return filesBelow(session, base).filter(linesMatcher(lines));
});

function explainMatches(node: StringNode, session: Session, base: string): string {
  const MAX_EXAMPLES = 3;
  const lines = writtenPatterns(node).flatMap((pattern) => pattern.lines);
  const isNegation = lines.length > 0 && lines.every((line) => line.startsWith('!'));
  const matches = matchingFiles(
    session,
    JSON.stringify([base, ...(isNegation ? lines.map((line) => line.slice(1)) : lines)]),
  );
  const amount = matches.length === 0 ? 'no file' : count(matches.length, 'file');
  const summary = `${isNegation ? 'Names' : 'Matches'} ${amount} in ${code(displayPath(session, base))}`;
  if (matches.length === 0) return `${summary}.`;
  const examples = matches.slice(0, MAX_EXAMPLES).map(code).join(', ');
  return `${summary}: ${examples}${matches.length > MAX_EXAMPLES ? ', …' : '.'}`;
}
