import type { Session } from '../../../model/session';
import type { ToolCall } from '../../../model/tool-call';
import type { ShellExpansion } from '../../../syntax/shell-tree';
import { memoize } from '../../../workspace/memo';
import { matchesWildcard, parseCommandPattern, prefixOf } from './command-pattern';
import { type CommandLine, matchesPart, type Part, splitCommand } from './commands';
import { activeRules, type LoadedRule } from './load';
import { unreadableSyntaxIn } from './opaque';
import { anchorPattern, pathMatcher } from './path-pattern';
import { isReadOnly } from './read-only';
import type { Rule } from './rule';
import { KNOWN_VARIABLES } from './shell-data';
import { canonicalTool, isMcpServer } from './tools';

/** A file that does not exist yet can only be written. */
export function toolOf({ workspace }: Session, call: ToolCall): string {
  if (call.kind === 'tool') return canonicalTool(call.name);
  if (call.kind === 'command') return 'Bash';
  return call.kind === 'read' ? 'Read' : workspace.exists(call.path) ? 'Edit' : 'Write';
}

/** `mcp__server` stands for all of that server's tools (rule-mcp-server), and `*` for any text (rule-deny-tool-glob). */
export function namesTool(rule: Rule, tool: string): boolean {
  return matchesWildcard(rule.tool, tool) || (isMcpServer(rule.tool) && tool.startsWith(`${rule.tool}__`));
}

/**
 * Whether a hook's `if` holds. Unlike a permission rule it names one tool exactly (hook-if-edit-misses-write).
 * `undefined` if that turns on input which the call does not give.
 */
export function conditionHolds(session: Session, rule: Rule, call: ToolCall): boolean | undefined {
  if (rule.tool !== toolOf(session, call)) return false;
  if (rule.pattern === undefined) return true;
  if (call.kind === 'tool') return undefined;
  if (call.kind !== 'command')
    return pathMatcher(anchorPattern(session, rule.pattern, session.cwd), 'allow')(call.path);
  const [pattern, line] = [parseCommandPattern(rule.pattern), splitCommand(call.command)];
  if (line.parts.some((part) => matchesPart(pattern, part, 'condition'))) return true;
  // In doubt the hook runs, unless it is for a whole program and the line plainly runs others (explain-opaque).
  const isForProgram = prefixOf(pattern)?.includes(' ') === false;
  return unreadableSyntaxIn(line) !== undefined && !(isForProgram && onlyEchoes(line));
}

function onlyEchoes({ script: { expansions }, parts }: CommandLine): boolean {
  const isKnown = ({ kind, name }: ShellExpansion): boolean => kind === 'command' || KNOWN_VARIABLES.has(name);
  const isPlain = (part: Part): boolean => isReadOnly(part) && part.command.redirections.length === 0;
  return expansions.length > 0 && expansions.every(isKnown) && parts.every(isPlain);
}

/** Each is compiled anew with every rule before it. */
const MAX_EXCEPTIONS = 50;

export type FileRuleMatcher = (tool: 'Read' | 'Edit', path: string) => LoadedRule[];

/** Finds the rules with a path that cover a file. Only Read and Edit rules are consulted (rule-write-path). */
export function fileRuleMatcher(
  session: Session,
  rules: readonly LoadedRule[],
  { followsLinks = true } = {},
): FileRuleMatcher {
  const withPaths = rules.filter(({ tool, pattern }) => pattern !== undefined && (tool === 'Read' || tool === 'Edit'));
  const exceptions = withPaths.filter(({ pattern }) => pattern?.startsWith('!')).slice(0, MAX_EXCEPTIONS);
  const matchers = withPaths.map((rule) => {
    const later = exceptions.filter(
      ({ tool, effect, path, span }) =>
        tool === rule.tool && effect === rule.effect && path === rule.path && span.start > rule.span.start,
    );
    const anchored = anchorPattern(session, rule.pattern ?? '', rule.sourceFolder);
    const real = { ...anchored, folder: session.workspace.realPath(anchored.folder) };
    const lines = later.map(({ pattern = '' }) => pattern);
    const folders = real.folder === anchored.folder ? [anchored] : [anchored, real];
    const tests = folders.map((each) => pathMatcher(each, rule.effect, lines));
    return { rule, matches: (path: string) => tests.some((test) => test(path)) };
  });
  return (tool, path) => {
    // A link is denied if either of its ends is, and allowed only if both are.
    const ends = [...new Set([path, followsLinks ? session.workspace.realPath(path) : path])];
    return matchers
      .filter(({ rule }) => rule.tool === tool)
      .filter(({ rule, matches }) => (rule.effect === 'allow' ? ends.every(matches) : ends.some(matches)))
      .map(({ rule }) => rule);
  };
}

const readDenies = memoize((session: Session) => {
  const rules = activeRules(session).filter((rule) => rule.effect === 'deny' && namesTool(rule, 'Read'));
  const bare = rules.find(({ pattern }) => pattern === undefined);
  return { bare, matcher: rules.length > 0 ? fileRuleMatcher(session, rules) : undefined };
});

/** The rule that keeps Claude Code from reading a file, if there is one (deny-read). */
export function readDenyFor(session: Session, path: string): LoadedRule | undefined {
  const { bare, matcher } = readDenies(session);
  return bare ?? matcher?.('Read', path)[0];
}

const deniesAsGiven = memoize((session: Session) => {
  const denies = activeRules(session).filter(({ effect }) => effect === 'deny');
  return fileRuleMatcher(session, denies, { followsLinks: false });
});

/** Whether a deny rule covers the path as it is given, before any link is followed. */
export function isDeniedAsGiven(session: Session, access: 'read' | 'edit', path: string): boolean {
  const covering = deniesAsGiven(session);
  return covering('Read', path).length > 0 || (access === 'edit' && covering('Edit', path).length > 0);
}
