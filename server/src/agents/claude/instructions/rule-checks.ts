import type { AgentFile, ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { anything, record } from '../../../schema/forms';
import { validate } from '../../../schema/validate';
import { renameKey } from '../../../syntax/edits';
import { contentStart, intendedFrontmatter } from '../../../syntax/frontmatter';
import { lineAt, replace, type Span, type TextEdit } from '../../../syntax/span';
import { booleanAt, type Document, entriesOf, entryOf, itemsOf } from '../../../syntax/tree';
import { parentOf } from '../../../workspace/paths';
import { claudeFrontmatter } from '../frontmatter';
import { locate } from '../locations';
import { parsePathPatterns, splitAtCommas } from '../path-patterns';
import { pathPatternsSchema } from '../path-patterns-schema';

const ALWAYS = 'Claude Code loads this rule in every session';
/** Cursor's, Copilot's, and slips. */
const OTHER_NAMES = /^(?:globs?|apply_?to|applies_?to|paths?|file_?patterns?|files)$/i;

export const ruleSchema = record(
  {
    paths: pathPatternsSchema(
      'Claude Code loads the rule only once it reads a matching file. Without this key, the rule loads in every session.',
      baseOf,
    ),
  },
  undefined,
  {
    others: anything(),
    allowsNull: true,
    onInvalid: { severity: 'warning', effect: 'Claude Code ignores this value' },
  },
);

/** (paths-base) */
function baseOf({ session, path }: ParsedFile): string {
  const location = locate(session, path);
  return location?.scope === 'project' ? parentOf(location.folder) : session.cwd;
}

export function ruleProblems(file: AgentFile): Problem[] {
  const { status, document, asWritten } = claudeFrontmatter(file.session.workspace, file.path);
  if (status === 'absent') return unseenFrontmatter(file.text);
  if (status === 'invalid') return lostFrontmatter(asWritten, document);
  if (document.root?.kind !== 'map') return [];
  const paths = entryOf(document.root, 'paths');
  if (!paths) return keyOfAnotherTool(document);
  const isText = (paths.value.kind === 'list' ? itemsOf(paths.value) : [paths.value]).some(
    ({ kind }) => kind === 'string' || kind === 'list',
  );
  if (isText) return validate(ruleSchema, { ...file, document });
  return [
    {
      rule: 'rule-always-loads',
      severity: 'warning',
      span: paths.key,
      message: `${ALWAYS}: "paths" holds no pattern.`,
    },
  ];
}

function holdsPaths(text: string, { start, end }: Span): boolean {
  return /^paths[ \t]*:/m.test(text.slice(start, end));
}

/** (strip-frontmatter) */
function unseenFrontmatter(text: string): Problem[] {
  const intended = intendedFrontmatter(text);
  if (!intended || !holdsPaths(text, intended.block)) return [];
  const top = contentStart(text);
  const isLate = intended.fenceStart > top;
  return [
    {
      rule: 'rule-always-loads',
      severity: 'error',
      span: { start: intended.fenceStart, end: intended.fenceStart + 3 },
      message: `${ALWAYS}: its frontmatter counts as text, since ${isLate ? 'it does not start on the first line' : 'no "---" closes it'}.`,
      fixes:
        isLate && intended.isClosed
          ? [
              {
                title: 'Remove the blank lines',
                edits: [replace({ start: top, end: intended.fenceStart }, '')],
                automatic: true,
              },
            ]
          : [],
    },
  ];
}

/** (paths-invalid-yaml) */
function lostFrontmatter(asWritten: Document, repaired: Document): Problem[] {
  const { text, span } = asWritten;
  const problem = repaired.problem ?? asWritten.problem;
  if (!problem || !holdsPaths(text, span)) return [];
  if (problem.kind === 'limit') {
    return [
      {
        rule: 'file-not-checked',
        severity: 'warning',
        span: problem.span,
        message: `This frontmatter was not checked: ${problem.message}.`,
      },
    ];
  }
  const edits = quotingEdits(text, span);
  const [first] = edits;
  return [
    {
      rule: 'rule-always-loads',
      severity: 'error',
      span: first ? { start: first.start, end: first.end } : lineAt(text, problem.span.start),
      message: `${ALWAYS}: its frontmatter is not valid YAML, since ${first ? 'patterns like this need quotes, each as an item of a list' : problem.message}.`,
      fixes: first ? [{ title: 'Write the patterns as valid YAML', edits, automatic: true }] : [],
    },
  ];
}

function quotingEdits(text: string, block: Span): TextEdit[] {
  const lines = /^([ \t]*- +)([*{][^\r\n]*)|^(paths: +)(["'][^\r\n]*["'] *, *["'][^\r\n]*)/gm;
  return [...text.slice(block.start, block.end).matchAll(lines)].map((match) => {
    const [, lead = match[3] ?? '', item, joined = ''] = match;
    const value = (item ?? joined).replace(/\s#.*/, '').trimEnd();
    const start = block.start + match.index + lead.length;
    const list = `[${splitAtCommas(value)
      .map(({ part }) => part.trim())
      .join(', ')}]`;
    return { start, end: start + value.length, text: item === undefined ? list : JSON.stringify(value) };
  });
}

/** (paths-unconditional) */
function keyOfAnotherTool(document: Document): Problem[] {
  if (booleanAt(document.root, 'alwaysApply')) return [];
  const entry = entriesOf(document.root).find(({ key, value }) => {
    const patterns = OTHER_NAMES.test(key.value) ? parsePathPatterns(value)?.written : undefined;
    return (
      patterns?.some((pattern) => /[*/]/.test(pattern)) && !patterns.some((pattern) => /^(?:\*\*\/)?\*+$/.test(pattern))
    );
  });
  if (!entry) return [];
  return [
    {
      rule: 'rule-always-loads',
      severity: 'warning',
      span: entry.key,
      message: `${ALWAYS}: it ignores ${quote(entry.key.value)}, and limits a rule only by "paths".`,
      fixes: [{ title: 'Rename to "paths"', edits: [renameKey(document, entry.key, 'paths')] }],
    },
  ];
}
