import type { AgentFile } from '../../../model/agent-file';
import type { Effect } from '../../../model/effect';
import type { Session } from '../../../model/session';
import { ignoreRules } from '../../../workspace/ignore-rules';
import { below, parentOf } from '../../../workspace/paths';
import { locate } from '../locations';

export interface AnchoredPattern {
  readonly anchor: 'disk' | 'home' | 'source' | 'start';
  readonly folder: string;
  /** A line of a .gitignore in that folder. */
  readonly line: string;
}

/** `sourceFolder` is where one leading slash starts: the project, or `~/.claude` for the personal file (rule-path-anchors). */
export function anchorPattern(session: Session, pattern: string, sourceFolder: string): AnchoredPattern {
  const { home, platform } = session.workspace.host;
  const drive = platform === 'win32' ? /^(?:\/\/([a-z])|([a-z]):)(\/.*)/is.exec(pattern) : null;
  if (drive) return { anchor: 'disk', folder: `${drive[1] ?? drive[2]}:/`.toUpperCase(), line: drive[3] ?? '' };
  if (pattern.startsWith('//')) return { anchor: 'disk', folder: '/', line: pattern.slice(1) };
  if (pattern.startsWith('~/')) return { anchor: 'home', folder: home, line: pattern.slice(1) };
  if (pattern.startsWith('/')) return { anchor: 'source', folder: sourceFolder, line: pattern };
  return { anchor: 'start', folder: session.cwd, line: pattern.replace(/^\.\//, '') };
}

/** `secrets/**` denies such a folder at any depth, but allows only the one at the top (explain-paths). */
export function gitignoreLine({ line }: AnchoredPattern, effect: Effect): string {
  const stem = line.replace(/\/\*\*$/, '');
  if (stem === line || stem === '') return line;
  return effect === 'allow' && !stem.includes('/') ? `/${stem}` : stem;
}

/** `exceptions` are the `!` patterns that follow in the same list. */
export function pathMatcher(
  pattern: AnchoredPattern,
  effect: Effect,
  exceptions: readonly string[] = [],
): (path: string) => boolean {
  const lines = [gitignoreLine(pattern, effect), ...(pattern.anchor === 'start' ? exceptions : [])];
  const ignores = ignoreRules(lines, true);
  return (path) => {
    const relative = below(pattern.folder, pattern.folder === '/' ? path.replace(/^([A-Z]):/i, '/$1') : path);
    return relative !== undefined && ignores(relative) === true;
  };
}

/** Where one leading slash starts, for a rule in this file. */
export function sourceFolderOf({ session, path }: AgentFile): string {
  const location = path.endsWith('.json') ? locate(session, path) : undefined;
  if (!location) return session.cwd;
  return location.scope === 'user' ? location.folder : parentOf(location.folder);
}
