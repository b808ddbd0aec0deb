import { displayPath, type Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { filesOfParts, type FileUse } from './command-files';
import { type CommandPattern, matchesCommand, parseCommandPattern } from './command-pattern';
import { type CommandLine, matchesPart, type Part, pipelinesOf, spellsOut, splitCommand } from './commands';
import { byRules, type Judgement } from './judgement';
import type { LoadedRule } from './load';
import { type FileRuleMatcher, fileRuleMatcher, namesTool } from './match';
import { isInWorkingDirectories, isProtected, leftToMode } from './mode';
import { opaqueEffectOf, opaqueSyntaxIn } from './opaque';
import { isReadOnly, mayBeReadOnly } from './read-only';
import { EDITING_PROGRAMS } from './shell-data';

interface CommandRule {
  readonly rule: LoadedRule;
  readonly pattern: CommandPattern;
}

interface JudgedPart {
  readonly part: Part;
  readonly matched: readonly LoadedRule[];
  /** Why it needs approval even with a rule for its command, as a clause. */
  readonly obstacle?: string;
  readonly editsProtectedFile: boolean;
  /** Nothing but a change in the working directories can stand in its way. */
  readonly staysInside: boolean;
}

export function judgeCommand(session: Session, rules: readonly LoadedRule[], text: string): Judgement {
  const line = splitCommand(text);
  const ofBash = rules.filter((rule) => namesTool(rule, 'Bash'));
  const forTool = ofBash.filter(({ pattern }) => pattern === undefined);
  const patterns = ofBash.flatMap((rule) =>
    rule.pattern === undefined || rule.tool !== 'Bash' ? [] : [{ rule, pattern: parseCommandPattern(rule.pattern) }],
  );
  const [covering, files] = [fileRuleMatcher(session, rules), filesOfParts(session, line.parts)];
  const judged = line.parts.map((part, index) => judgePart(session, patterns, covering, part, files[index] ?? []));
  const forLine = patterns.filter((each) => matchesLine(each, line)).map(({ rule }) => rule);
  const matched = [...new Set([...forTool, ...forLine, ...judged.flatMap((each) => each.matched)])];
  const parts = judged
    .filter(({ part }) => part.text !== '')
    .map((each) => ({ text: each.part.text, decision: decisionOf(each, forTool) }));
  const ruled = byRules(matched);
  if (ruled && ruled.decision !== 'allow') return { ...ruled, parts };

  const left = (reason: string, isEdit = false): Judgement => ({
    decision: 'default',
    reason: `${reason}. ${leftToMode(session, { isEdit, isCommand: true })}`,
    matched,
    parts,
  });
  if (judged.some(({ editsProtectedFile }) => editsProtectedFile))
    return left('No allow rule counts, since the command changes a file that Claude Code protects');
  if (ruled && forTool.length > 0) return { ...ruled, parts };
  const opaque = opaqueSyntaxIn(line);
  const blocked = opaque ? undefined : judged.find(({ obstacle }) => obstacle);
  const isEdit = judged.every((each) => each.staysInside && (isCovered(each) || isEditing(each.part)));
  if (blocked) return left(`No rule allows ${nameOfPart(blocked.part)}: ${blocked.obstacle}`, isEdit);
  if (ruled && forLine.length > 0) return { ...ruled, parts };
  if (opaque) return left(`No pattern can allow a command with ${opaque}, which cannot be checked before it runs`);
  if (entersFolderForGit(session, line, files))
    return left('No rule allows running git after a change of folder, where other hooks may lie');

  const uncovered = judged.filter((each) => !isCovered(each)).map(({ part }) => part);
  const certain = uncovered.find((part) => !mayBeReadOnly(part));
  if (certain) return left(`No rule matches ${nameOfPart(certain)}`, isEdit);
  if (uncovered[0]) {
    const reason = `No rule matches ${nameOfPart(uncovered[0])}. Claude Code needs none if it takes the command as read-only, which turns on details of its arguments that are not known here.`;
    return { decision: 'unknown', reason, matched, parts };
  }
  if (ruled) return { ...ruled, parts };
  const reason = 'No rule matches. The command only reads, so Claude Code runs it without asking.';
  return { decision: 'default', reason, matched, parts, needsNoApproval: true };
}

function judgePart(
  session: Session,
  patterns: readonly CommandRule[],
  covering: FileRuleMatcher,
  part: Part,
  files: readonly FileUse[],
): JudgedPart {
  const own = patterns.filter(({ rule, pattern }) => matchesPart(pattern, part, rule.effect));
  const matched = own.map(({ rule }) => rule);
  const isExact = own.some(({ pattern }) => pattern.form === 'exact');
  let obstacle = isExact ? undefined : opaqueEffectOf(part);
  for (const { access, path, isRedirection } of files) {
    const rules = covering(access === 'read' ? 'Read' : 'Edit', path);
    const isFree = isInWorkingDirectories(session, path) && !(access === 'edit' && isRedirection);
    matched.push(...rules.filter(({ effect }) => effect === 'deny' || (effect === 'allow' && !isFree)));
    if (isFree || rules.some(({ effect }) => effect === 'allow')) continue;
    const shown = quote(displayPath(session, path));
    obstacle ??=
      access === 'edit'
        ? `it writes to ${shown}, which needs an Edit rule`
        : `it reads ${shown}, outside the working directories`;
  }
  const editsProtectedFile = files.some(({ access, path }) => access === 'edit' && isProtected(path));
  const staysInside =
    !obstacle || (!opaqueEffectOf(part) && files.every(({ path }) => isInWorkingDirectories(session, path)));
  return { part, matched, obstacle, editsProtectedFile, staysInside };
}

/** Rules for more than one command of the line (explain-pipelines, explain-whole-lines). */
function matchesLine({ rule, pattern }: CommandRule, line: CommandLine): boolean {
  const pipelines = pipelinesOf(line);
  if (rule.effect === 'allow') return pipelines.length === 0 && spellsOut(pattern, line);
  if (spellsOut(pattern, line) && (rule.effect === 'deny' || pipelines.length > 0 || opaqueSyntaxIn(line))) return true;
  return pipelines.some(
    (run) => !run.every(isReadOnly) && matchesCommand(pattern, run.map(({ text }) => text).join(' | ')),
  );
}

function entersFolderForGit(session: Session, { parts }: CommandLine, files: readonly FileUse[][]): boolean {
  const runs = (part: Part, program: string): boolean => part.words[0]?.value === program;
  const moves = parts.some((part, index) => runs(part, 'cd') && files[index]?.[0]?.path !== session.cwd);
  return moves && parts.some((part) => runs(part, 'git'));
}

function isCovered({ part, matched }: JudgedPart): boolean {
  return matched.some(({ tool }) => tool === 'Bash') || isReadOnly(part);
}

function isEditing({ words, isPlain }: Part): boolean {
  return isPlain && EDITING_PROGRAMS.has(words[0]?.value ?? '');
}

function decisionOf(judged: JudgedPart, forTool: readonly LoadedRule[]): Judgement['decision'] {
  const decision = byRules([...forTool, ...judged.matched])?.decision ?? 'default';
  const holds = !judged.editsProtectedFile && (forTool.length > 0 || (!judged.obstacle && isCovered(judged)));
  return decision === 'allow' && !holds ? 'default' : decision;
}

function nameOfPart({ text }: Part): string {
  return text === '' ? 'the redirection' : quote(text);
}
