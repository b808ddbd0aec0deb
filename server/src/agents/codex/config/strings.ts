// Mistakes that any string of a TOML file can hold.
import type { ParsedFile } from '../../../model/agent-file';
import type { Fix, Problem } from '../../../model/finding';
import { lossIn } from '../../../model/wording';
import { either, list, mapOf } from '../../../schema/forms';
import { keysOf, placesOf } from '../../../schema/places';
import type { Schema } from '../../../schema/schema';
import { lineAt, replace, type Span, touches } from '../../../syntax/span';
import { clearCredentialCheck } from '../../shared/credentials';

const EVERY_NODE: Schema = either([], undefined, {
  choose: ({ kind }) => (kind === 'list' ? list(EVERY_NODE) : mapOf(EVERY_NODE)),
});

const REMEDIES = new Map([
  ['mcp_servers', 'Name a variable in "env_vars", "env_http_headers" or "bearer_token_env_var" instead.'],
  ['mcpServers', 'Keep it in a variable instead.'],
  ['model_providers', 'Name a variable in "env_key" instead.'],
  ['otel', 'Keep it in the personal config instead.'],
  ['shell_environment_policy', 'Keep it in your own environment instead.'],
]);

const PATH_START = /^"(?:[A-Za-z]:|\.{1,2}|~|%\w{1,64}%)\\/;
const RELATIVE_PATH = /^"[\w.-]{1,255}(?:\\[\w .-]{1,255}){1,30}"$/;
const ESCAPED = new Map([
  ['b', 'a backspace'],
  ['e', 'an escape character'],
  ['f', 'a form feed'],
  ['n', 'a line break'],
  ['r', 'a carriage return'],
  ['t', 'a tab'],
]);

/** `problems` is what the schema found. */
export function withStringProblems(file: ParsedFile, problems: readonly Problem[]): Problem[] {
  const { root } = file.document;
  if (!root) return problems.map((problem) => explainBackslash(file.text, problem));
  const found = placesOf(EVERY_NODE, root).flatMap((place) => {
    const { node, key } = place;
    const remedy = REMEDIES.get(keysOf(place)[0] ?? '');
    return [
      ...(key ? escapeProblems(file.text, key) : []),
      ...(node.kind === 'string' ? escapeProblems(file.text, node) : []),
      ...(node.kind === 'string' && remedy ? clearCredentialCheck(remedy)(node, file, place) : []),
    ];
  });
  // A garbled path is also a missing file, and the escape is the cause.
  const causes = new Map(
    found.flatMap((each) => (each.rule === 'config-windows-path' ? [[each.span.start, each]] : [])),
  );
  const effects = problems.map((problem) => {
    const cause = causes.get(problem.span.start);
    causes.delete(problem.span.start);
    return cause ? { ...cause, severity: problem.severity === 'error' ? problem.severity : cause.severity } : problem;
  });
  return [...effects, ...causes.values(), ...found.filter(({ rule }) => rule !== 'config-windows-path')];
}

function loneEscapeIn(source: string): string | undefined {
  return /\\(.)/.exec(source.replaceAll('\\\\', ''))?.[1];
}

function escapeProblems(text: string, span: Span): Problem[] {
  const source = text.slice(span.start, span.end);
  const letter = PATH_START.test(source) ? loneEscapeIn(source) : undefined;
  if (letter === undefined || letter === '"') return [];
  const message = `Codex gets a garbled path: in double quotes, \\${letter} is ${ESCAPED.get(letter) ?? 'the code of a character'}. Put a Windows path in single quotes.`;
  return [{ rule: 'config-windows-path', severity: 'warning', span, message, fixes: literalFixes(source, span) }];
}

function explainBackslash(text: string, problem: Problem): Problem {
  if (problem.rule !== 'syntax-error') return problem;
  const line = lineAt(text, problem.span.start);
  const paths = [...text.slice(line.start, line.end).matchAll(/"[^"]*"/g)]
    .map(({ 0: source, index }) => ({
      source,
      span: { start: line.start + index, end: line.start + index + source.length },
    }))
    .filter(({ source }) => (PATH_START.test(source) || RELATIVE_PATH.test(source)) && loneEscapeIn(source));
  const path = paths.find(({ span, source }) => touches(span, problem.span.start) || source.endsWith('\\"'));
  if (!path) return problem;
  const edits = paths.flatMap(({ source, span }) => literalFixes(source, span).flatMap((fix) => fix.edits));
  return {
    rule: 'config-windows-path',
    severity: problem.severity,
    span: path.span,
    message: `${lossIn(problem.message)}: in double quotes, each backslash starts an escape. Put a Windows path in single quotes.`,
    fixes: edits.length > 0 ? [{ title: 'Use single quotes', edits }] : [],
  };
}

function literalFixes(source: string, span: Span): Fix[] {
  const path = source.slice(1, -1).replaceAll('\\\\', '\\');
  return path.includes("'") ? [] : [{ title: 'Use single quotes', edits: [replace(span, `'${path}'`)] }];
}
