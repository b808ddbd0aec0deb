// Placeholders that Claude Code leaves as written, or fills with something else than was meant.
import type { Problem } from '../../../model/finding';
import { groupBy } from '../../../model/groups';
import { didYouMean, quote } from '../../../model/wording';
import { insert, replace, type Span } from '../../../syntax/span';
import { entryOf } from '../../../syntax/tree';
import { child, parentOf } from '../../../workspace/paths';
import { argumentNames, type Body, type Match, matchesIn } from './body';
import { isReplaced, VARIABLES } from './variables';

const DOLLAR = /\$(?:\{([\w[\]-]{1,60}?)(:[-=?+][^}\n]{0,200})?\}|(\w{1,60}))/y;
/** Spares the many variables in code samples a closer look. */
const BUILT_IN_DOLLAR = new RegExp(String.raw`(?=\$\{?(?:\d|CLAUDE_|ARG|[Aa]rguments))${DOLLAR.source}`, 'y');
const GEMINI_ARGUMENTS = /\{\{ ?args ?\}\}/y;
const BASE_FOLDER = /\{baseDir\}/y;

interface Slip {
  readonly span: Span;
  readonly reason: string;
  readonly meant?: string;
}

export function placeholderProblems(body: Body): Problem[] {
  const { text } = body.file;
  const declared = argumentNames(body);
  const pattern = declared.length > 0 ? DOLLAR : BUILT_IN_DOLLAR;
  const dollars = matchesIn(body, '$', pattern).filter(({ index }) => text[index - 1] !== '\\');
  const foreign = [...matchesIn(body, '{{', GEMINI_ARGUMENTS), ...matchesIn(body, '{baseDir', BASE_FOLDER)];
  if (dollars.length + foreign.length === 0) return [];
  const slips = [
    ...dollars.flatMap((match) => dollarSlip(body, match, declared) ?? []),
    // A collection may be meant for those tools.
    ...(body.place.inCollection ? [] : foreign.flatMap((match) => foreignSlip(body, match) ?? [])),
  ];
  const numbered = dollars.filter(
    ({ 3: name = '', span }) => /^\d$/.test(name) && !/^[.,]\d/.test(text.slice(span.end, span.end + 2)),
  );
  return [
    ...oncePerSpelling(text, slips),
    ...numberedProblems(
      body,
      numbered.map(({ span }) => span),
    ),
  ];
}

/** (skill-placeholder-braced, skill-placeholder-forms) */
function dollarSlip(body: Body, match: Match, declared: readonly string[]): Slip | undefined {
  const { 1: braced, 2: fallback, 3: bare, span } = match;
  const name = braced ?? bare ?? '';
  if (VARIABLES.has(name))
    return variableSlip(body, name, span, braced !== undefined && !fallback, fallback !== undefined);
  const isArguments = /^ARGUMENTS(?:\[\d+\])?$/.test(name);
  if (braced !== undefined && (isArguments || declared.includes(name) || /^\d$/.test(name))) {
    // In a script, these are the shell's own.
    const isShell = isArguments ? isAssigned(body, 'ARGUMENTS') : body.codeAt(span.start) !== undefined;
    return isShell
      ? undefined
      : { span, reason: 'an argument takes no braces', meant: fallback ? undefined : `$${name}` };
  }
  const isNearMiss = /^(?:ARGUMENT|ARGS|[Aa]rguments)$/.test(name) && !declared.includes(name);
  if (!isNearMiss || body.codeAt(span.start) || isAssigned(body, name)) return undefined;
  return { span, reason: 'it is no placeholder', meant: '$ARGUMENTS' };
}

function isAssigned({ file }: Body, name: string): boolean {
  return file.text.includes(`${name}=`);
}

function variableSlip(body: Body, name: string, span: Span, isExact: boolean, hasFallback: boolean): Slip | undefined {
  const isAvailable = isReplaced(name, body);
  if (isExact && isAvailable) return undefined;
  if (hasFallback || isAssigned(body, name) || !isUsedHere(body, name, span)) return undefined;
  if (isAvailable) return { span, reason: 'this placeholder needs braces', meant: `\${${name}}` };
  return { span, reason: `it is replaced only in a ${VARIABLES.get(name)?.only ?? 'skill'}` };
}

/** Skills about writing hooks and plugins are full of these in examples. A real use leads to a file, or stands in prose. */
function isUsedHere(body: Body, name: string, span: Span): boolean {
  const { session, path, text } = body.file;
  if (name === 'CLAUDE_PROJECT_DIR') return false;
  const rest = /^"?\/([\w./-]{1,200})/.exec(text.slice(span.end, span.end + 202))?.[1];
  const code = body.codeAt(span.start);
  if (!code) return rest !== undefined || !/\bplugins?\b|\bhooks?\b/i.test(text);
  if (rest === undefined || /"command":/.test(text.slice(Math.max(code.start, span.start - 80), span.start)))
    return false;
  const folder = parentOf(path);
  const bases = [folder, body.place.plugin?.root ?? parentOf(body.place.kind === 'skill' ? parentOf(folder) : folder)];
  return name === 'CLAUDE_SKILL_DIR'
    ? isReplaced(name, body)
    : bases.some((base) => session.workspace.isFile(child(base, rest)));
}

function foreignSlip(body: Body, { 0: written, span }: Match): Slip | undefined {
  const { text } = body.file;
  if (written === '{baseDir}') {
    const isPath = text[span.start - 1] !== '$' && (text[span.end] === '/' || !body.codeAt(span.start));
    const meant = isReplaced('CLAUDE_SKILL_DIR', body) ? '${CLAUDE_SKILL_DIR}' : undefined;
    return isPath ? { span, reason: 'it is no placeholder', meant } : undefined;
  }
  return body.codeAt(span.start)
    ? undefined
    : { span, reason: 'it is a placeholder of Gemini CLI', meant: '$ARGUMENTS' };
}

/** One finding for each spelling, whose fix mends every use. */
function oncePerSpelling(text: string, slips: readonly Slip[]): Problem[] {
  const groups = groupBy(slips, ({ span }) => text.slice(span.start, span.end));
  return [...groups].map(([written, uses]) => {
    const [{ span, reason, meant }] = uses;
    const title = `Change ${uses.length > 1 ? `all ${uses.length} ` : ''}to ${meant}`;
    return {
      rule: 'placeholder-not-replaced',
      severity: 'warning',
      span,
      message: `Claude Code leaves ${quote(written.replace(/:[-=?+].*/, ':…}'))} as written: ${reason}.${didYouMean(meant)}`,
      fixes: meant === undefined ? [] : [{ title, edits: uses.map((use) => replace(use.span, meant)) }],
    };
  });
}

function numberedProblems(body: Body, uses: readonly Span[]): Problem[] {
  const { text } = body.file;
  const numberAt = ({ start }: Span): number => Number(text[start + 1]);
  const isField = ({ start }: Span): boolean =>
    /\bawk\b[^\n|]*'[^'\n]*$/.test(text.slice(Math.max(0, start - 120), start));
  const takesArguments = body.place.kind === 'command' || entryOf(body.root, 'argument-hint') !== undefined;
  if (uses.length === 0 || !takesArguments) return [];
  const [fields, others] = [uses.filter(isField), uses.filter((use) => !isField(use))];
  const problems: Problem[] = fields.slice(0, 1).map((span) => ({
    rule: 'placeholder-wrong-argument',
    severity: 'information',
    span,
    message: `Claude Code replaces this field of awk if it is given enough arguments: placeholders count in code too. "\\$${numberAt(span)}" keeps it.`,
    fixes: [{ title: 'Escape the fields', edits: fields.map(({ start }) => insert(start, '\\')) }],
  }));
  const isPrice = ({ end }: Span): boolean => /^(?:[/+–-]| (?:per|million|billion)\b)/.test(text.slice(end, end + 9));
  const meant = others.filter((use) => !isPrice(use));
  const first = meant.find((use) => numberAt(use) === 1 && body.codeAt(use.start)?.kind !== 'fence');
  if (
    !first ||
    others.some((use) => numberAt(use) === 0) ||
    text.includes('$ARGUMENTS[0]') ||
    argumentNames(body).length > 0
  )
    return problems;
  // (skill-placeholders)
  return problems.concat({
    rule: 'placeholder-wrong-argument',
    severity: 'warning',
    span: first,
    message: 'Claude Code puts the second argument here, not the first: arguments count from "$0".',
    fixes: [{ title: 'Count from $0', edits: meant.map((use) => replace(use, `$${numberAt(use) - 1}`)) }],
  });
}
