// Why a matcher, or a part of one, can never match. Tools come and go, so only what is certain counts as dead.
import { nearMiss } from '../../../model/spelling';
import { didYouMean, quote, series } from '../../../model/wording';
import type { MatcherTarget } from './events';

/** Far above any real matcher. A longer one is not judged. */
export const MAX_MATCHER_LENGTH = 2000;

export type Search =
  | { readonly found: readonly string[] }
  /** A clause in lower case. */
  | { readonly error: string }
  | { readonly gaveUp: true };

export interface MatcherDialect {
  /** A matcher of only these characters is a list of exact names. */
  readonly listSyntax: RegExp;
  /** Which of the names an unanchored regular expression is found in. */
  readonly search: (pattern: string, names: readonly string[]) => Search;
  /** The built-in tools, under every name that a matcher can use. */
  readonly tools: () => readonly string[];
  /** For a name that people expect to be a tool's, why it is none. */
  readonly absentTool: (name: string) => Flaw | undefined;
  /** Whether `tools` is so complete that any other name is worth a warning. */
  readonly knowsAllTools: boolean;
  /** What else keeps a part of a regular expression from matching a tool. */
  readonly patternFlaw?: (part: string) => Flaw | undefined;
}

export interface Flaw {
  /** Follows the colon, and ends the sentence. */
  readonly reason: string;
  readonly meant?: string;
  /** Beside a name that works, it loses nothing. */
  readonly isHarmless?: boolean;
}

export interface DeadPart extends Flaw {
  readonly text: string;
  readonly start: number;
  /** No other part of the matcher is alive. */
  readonly isAllDead: boolean;
}

type Part = Pick<DeadPart, 'text' | 'start'>;

export function matchesAll(matcher: string): boolean {
  return matcher === '' || matcher === '*';
}

export function knownNames(dialect: MatcherDialect, target: MatcherTarget): readonly string[] {
  return target.kind === 'tool' ? dialect.tools() : (target.values ?? []);
}

export function searchMatcher(dialect: MatcherDialect, matcher: string, names: readonly string[]): Search {
  if (matchesAll(matcher)) return { found: names };
  if (!dialect.listSyntax.test(matcher)) return dialect.search(matcher, names);
  const listed = new Set(namesIn(matcher).map(({ text }) => text));
  return { found: names.filter((name) => listed.has(name)) };
}

export function matchesAny(dialect: MatcherDialect, matcher: string, names: readonly string[]): boolean {
  const search = searchMatcher(dialect, matcher, names);
  return 'found' in search && search.found.length > 0;
}

export function namesIn(list: string): Part[] {
  return [...list.matchAll(/[\w-]+(?: +[\w-]+)*/g)].map(({ 0: text, index }) => ({ text, start: index }));
}

/** The first part that matters. The matcher must be valid. */
export function deadPartOf(dialect: MatcherDialect, target: MatcherTarget, matcher: string): DeadPart | undefined {
  if (target.kind !== 'tool' && !target.values) return undefined;
  // Anchored names are as exact as a list.
  const isList = dialect.listSyntax.test(matcher) || /^\^(?:\w+|\([\w|]+\))\$$/.test(matcher);
  const parts = isList ? namesIn(matcher) : alternativesOf(matcher);
  const written = new Set(parts.map(({ text }) => text));
  const dead = parts.flatMap((part) => {
    const flaw = isList ? nameFlaw(dialect, target, part.text) : patternFlaw(dialect, target, part.text);
    return flaw ? [{ ...part, ...flaw }] : [];
  });
  const isAllDead = dead.length === parts.length;
  const serious = dead.find(({ isHarmless, meant }) => !isHarmless && !written.has(meant ?? ''));
  const shown = serious ?? (isAllDead ? dead[0] : undefined);
  return shown && { ...shown, isAllDead };
}

function nameFlaw(dialect: MatcherDialect, target: MatcherTarget, name: string): Flaw | undefined {
  const known = knownNames(dialect, target);
  if (known.includes(name)) return undefined;
  if (name.includes(' '))
    return { reason: 'a space does not separate names; "|" does.', meant: name.replace(/ +/g, '|') };
  if (target.kind === 'tool' && name.startsWith('mcp__')) return serverFlaw(name) ?? dialect.patternFlaw?.(name);
  const absent = target.kind === 'tool' ? dialect.absentTool(name) : undefined;
  if (absent) return absent;
  const meant = nearMiss(name, known) ?? (target.kind === 'tool' ? undefined : onlyNameWith(name, known));
  if (meant?.toLowerCase() === name.toLowerCase())
    return { reason: `matchers are case-sensitive.${didYouMean(meant)}`, meant };
  if (meant !== undefined) return { reason: `names are compared exactly.${didYouMean(meant)}`, meant };
  if (target.kind !== 'tool') return !target.open || dialect.tools().includes(name) ? wrongTarget(target) : undefined;
  return dialect.knowsAllTools
    ? { reason: `{release} has no tool named ${quote(name)}.`, isHarmless: true }
    : undefined;
}

/** "start" for "startup" (hooks-matcher-part-of-name). */
function onlyNameWith(start: string, known: readonly string[]): string | undefined {
  const longer = known.filter((name) => name.startsWith(start));
  return longer.length === 1 ? longer[0] : undefined;
}

function wrongTarget({ noun, values = [] }: MatcherTarget): Flaw {
  const listed =
    values.length <= 5 ? `, which is ${series(values.map(quote), 'or')}` : `, such as ${quote(values[0] ?? '')}`;
  return { reason: `on this event the matcher is compared with ${noun}${listed}.` };
}

/** (hook-matcher-mcp-server, hooks-matcher-mcp-prefix) */
function serverFlaw(name: string): Flaw | undefined {
  if (/^mcp__.+__./.test(name)) return undefined;
  const meant = name.endsWith('__') ? `${name}.*` : `${name}__.*`;
  return { reason: `a plain name must be a tool's whole name, not just its server's.${didYouMean(meant)}`, meant };
}

function patternFlaw(dialect: MatcherDialect, target: MatcherTarget, part: string): Flaw | undefined {
  const known = knownNames(dialect, target);
  const search = dialect.search(part, known);
  if (!('found' in search) || search.found.length > 0) return undefined;
  const literal = requiredLiterals(part);
  if (/[ ,]/.test(literal) && /^[\w\s,.*-]+$/.test(part)) {
    const pieces = part.split(/[\s,]+/).filter(Boolean);
    const stray = part.includes(',') ? 'a comma' : 'a space';
    const isList = pieces.every((piece) => known.includes(piece) || piece.startsWith('mcp__'));
    const reason = `the matcher is read as a regular expression, where ${stray} is part of the name. Separate names with "|" alone.`;
    if (isList) return { reason, meant: pieces.join('|') };
  }
  const lookalike = lookalikeFlaw(known, part);
  if (lookalike) return lookalike;
  if (target.kind !== 'tool') return target.open ? undefined : wrongTarget(target);
  // In `Write:*.ts` the star makes the colon optional (hook-matcher-tool-colon-glob).
  const hasInput = ruleToolOf(dialect, part) !== undefined || known.includes(/^(\w+):/.exec(part)?.[1] ?? '');
  if (hasInput || /[ ,/=:"'&]|\\[.(s]/.test(literal)) return { reason: NAME_ONLY };
  return dialect.patternFlaw?.(part) ?? caseFlaw(known, part);
}

/** (hook-matcher-full-width, hook-matcher-no-break-space) */
function lookalikeFlaw(known: readonly string[], part: string): Flaw | undefined {
  const plain = part.normalize('NFKC');
  const names = plain.split(/[|,]/).map((name) => name.trim());
  if (plain === part || !names.every((name) => known.includes(name))) return undefined;
  const meant = names.join('|');
  return { reason: `it holds a full-width character or a no-break space.${didYouMean(meant)}`, meant };
}

export const NAME_ONLY = "a matcher sees only the tool's name, not its command, path or other input.";

/** The tool of a matcher that is written like a permission rule (hook-matcher-rule-syntax). */
export function ruleToolOf(dialect: MatcherDialect, part: string): string | undefined {
  const [, tool = '', content = ''] = /^(\w+)\((.+)\)$/s.exec(part) ?? [];
  return dialect.tools().includes(tool) && content !== '.*' ? tool : undefined;
}

/** Unanchored, a name in lower case could still be part of an MCP tool's. */
function caseFlaw(known: readonly string[], part: string): Flaw | undefined {
  const name = /^\^(\w+)\$?$/.exec(part)?.[1];
  const right = known.find((each) => each.toLowerCase() === name?.toLowerCase());
  const meant = name && right && part.replace(name, right);
  return meant ? { reason: `matchers are case-sensitive.${didYouMean(meant)}`, meant } : undefined;
}

/** What is left of a pattern without its groups, classes and optional characters: all of it must occur in a match. */
function requiredLiterals(pattern: string): string {
  const tokens = tokensOf(pattern);
  const isOptional = (index: number): boolean => /^[?*{]/.test(tokens[index + 1]?.text ?? '');
  return tokens
    .filter(({ text, depth }, index) => depth === 0 && !/^[[{()]/.test(text) && !isOptional(index))
    .map(({ text }) => text)
    .join('');
}

/** The branches at the top level. Inline flags reach across them, so a pattern with flags has none to judge. */
export function alternativesOf(pattern: string): Part[] {
  if (/\(\?[a-zA-Z-]+\)/.test(pattern)) return [];
  const bars = tokensOf(pattern).filter(({ text, depth }) => text === '|' && depth === 0);
  const starts = [0, ...bars.map(({ start }) => start + 1)];
  return starts.map((start, index) => ({ start, text: pattern.slice(start, bars[index]?.start) }));
}

function tokensOf(pattern: string): (Part & { depth: number })[] {
  let depth = 0;
  return [...pattern.matchAll(/\\.|\[(?:\\.|[^\\\]])*\]|\{[\d, ]*\}|./gs)].map(({ 0: text, index }) => {
    if (text === '(') depth++;
    if (text === ')') depth--;
    return { text, start: index, depth };
  });
}
