import { displayPath, type Session } from '../../../model/session';
import { MAX_PATTERN_LENGTH } from '../../../workspace/ignore-rules';
import { child, isWithin } from '../../../workspace/paths';
import { userFolder } from '../locations';
import type { Flaw } from './flaws';

/** Folders at the top of a disk that projects seldom have at theirs. */
const SYSTEM_FOLDER = /^\/(home\/[^/*]+\/|Users\/|etc\/|usr\/|opt\/|root\/|private\/|proc\/|mnt\/|Volumes\/|tmp\/)/;

/** What ~/.claude may come to hold. */
const PERSONAL_ENTRY =
  /^(?:agents|commands|hooks|output-styles|plans|plugins|projects|rules|skills|tasks|CLAUDE\.md|.*\.jsonl?)$/;

export function pathFlaw(session: Session, tool: string, pattern: string, sourceFolder: string): Flaw | undefined {
  if (pattern.length > MAX_PATTERN_LENGTH) return undefined;
  const instead = (...patterns: string[]): string[] => patterns.map((each) => `${tool}(${each})`);
  // (rule-path-quotes-commas)
  const quoted = /^(["'])([^"']+)\1$/.exec(pattern)?.[2];
  if (quoted !== undefined) return { reason: 'the quotes count as part of the path', meant: instead(quoted) };
  const [variable, name] = /\$\{?([A-Z_]{3,})\}?/.exec(pattern) ?? [];
  if (variable !== undefined) {
    // A skill's grants have these filled in.
    if (/^CLAUDE_(?:PLUGIN|SKILL)_/.test(name ?? '')) return undefined;
    const start = name === 'HOME' ? '~' : name === 'CLAUDE_PROJECT_DIR' || name === 'PWD' ? '.' : undefined;
    const meant = start && pattern.startsWith(`${variable}/`) ? instead(pattern.replace(variable, start)) : undefined;
    return { reason: 'variables are not expanded in a path', meant };
  }
  const [, head, choices, tail] = /^([^{}]*)\{([^{}]*,[^{}]*)\}(.*)$/.exec(pattern) ?? [];
  if (choices !== undefined) {
    const each = choices.split(',').map((choice) => `${head}${choice}${tail}`);
    return { reason: 'braces are not expanded in a path', meant: instead(...each) };
  }
  // (rule-path-extglob)
  const [, before, alternatives, after] = /^([^()]*?)[@+]?\(([^()]+\|[^()]+)\)([^()]*)$/.exec(pattern) ?? [];
  if (alternatives !== undefined) {
    const each = alternatives.split('|').map((choice) => `${before}${choice}${after}`);
    return {
      reason: 'a path has no alternatives in parentheses',
      meant: /[!?*]$/.test(before ?? '') ? undefined : instead(...each),
    };
  }
  if (isListOfPaths(pattern))
    return { reason: 'a comma does not separate paths', meant: instead(...pattern.split(/, ?/)) };
  if (/(?:^|\/)\.\.(?:\/|$)/.test(pattern))
    return { reason: '".." is not resolved; write a path outside the project from "//" or "~/"' };
  if (/\w\\[\w.]/.test(pattern) && !/^[A-Za-z]:/.test(pattern) && !pattern.includes('/'))
    return {
      reason: 'a backslash is an escape, and folders are separated by "/"',
      meant: instead(pattern.replaceAll('\\', '/')),
    };
  if (pattern === '.' || pattern === './' || pattern === '~') {
    const meant = instead(`${pattern.replace(/\/$/, '')}/**`);
    return { reason: 'this folder cannot be named by itself, only what is in it', meant };
  }
  const base = sourceFolder === session.cwd ? 'the project' : displayPath(session, sourceFolder);
  if (isMeantAsAbsolute(session, pattern, sourceFolder))
    return {
      reason: `one leading slash starts at ${base}, and an absolute path needs two`,
      meant: instead(`/${pattern}`),
    };
  if (!isMeantForProjects(session, pattern, sourceFolder)) return undefined;
  return {
    reason: `in this file, one leading slash starts at ${base}, not at the project`,
    meant: instead(`.${pattern}`),
  };
}

/** One file may have a comma in its name, but hardly between two names with extensions. */
function isListOfPaths(pattern: string): boolean {
  if (!pattern.includes(',')) return false;
  if (pattern.includes('*')) return /^[^,]*[*/.][^,]*, ?[^,]*[*/.]/.test(pattern);
  return pattern.split(/, ?/).every((part) => /^\S*\.[a-z]\w*$/.test(part));
}

/** (rule-personal-slash) */
function isMeantForProjects(session: Session, pattern: string, sourceFolder: string): boolean {
  const top = /^\/([\w.-]+)(?:\/|$)/.exec(pattern)?.[1];
  if (top === undefined || sourceFolder !== userFolder(session) || PERSONAL_ENTRY.test(top)) return false;
  return !session.workspace.exists(child(sourceFolder, top));
}

/** (rule-absolute-path) */
function isMeantAsAbsolute({ workspace, root }: Session, pattern: string, sourceFolder: string): boolean {
  const top = /^\/([^/*]+)\//.exec(pattern)?.[1];
  if (top === undefined || workspace.exists(child(sourceFolder, top))) return false;
  return SYSTEM_FOLDER.test(pattern) || (root !== '/' && isWithin(root, pattern));
}
