// A built-in plugin adds AGENTS.md files after Claude Code has chosen its own.
import { displayPath, type Session } from '../../../model/session';
import { child } from '../../../workspace/paths';
import { AGENTS_FILES, CLAUDE_FILES, LOCAL_FILE } from './folders';
import { isLoaded, type Origin, type Part, skip, skipAll } from './part';
import { instructionMode } from './policy';
import { Walk } from './walk';

export function agentsFilesIn(session: Session, folder: string, origin: Origin): Part[] {
  return AGENTS_FILES.flatMap((name) => new Walk(session).file(child(folder, name), origin));
}

/** The first of a folder's own CLAUDE.md files among `parts`. One that did not load does not count (agents-md-not-suppressed). */
export function claudeFileAmong(parts: readonly Part[], folder: string): string | undefined {
  const paths = [...CLAUDE_FILES, LOCAL_FILE].map((name) => child(folder, name));
  return parts.find(
    (part) => isLoaded(part) && part.scope !== 'user' && part.scope !== 'managed' && paths.includes(part.path),
  )?.path;
}

/** Which of `found` are sent, given what is in context and the CLAUDE.md, if any, that they would stand in for. */
export function admitAgentsFiles(
  session: Session,
  found: readonly Part[],
  context: readonly Part[],
  claudeFile: string | undefined,
): Part[] {
  if (found.length === 0) return [];
  const mode = instructionMode(session);
  const loaded = context.filter(isLoaded);
  const paths = new Set(loaded.map(({ path }) => path));
  // Personal files are not compared, nor are files that arrive together (agents-md-duplicates).
  const comparable = loaded.filter(({ scope }) => scope === 'project' || scope === 'local');
  const fresh = found.map((part) => {
    if (!isLoaded(part)) return part;
    if (paths.has(part.path)) return skip(part, { cause: 'repeated', reason: 'the same file is loaded already' });
    const twin = comparable.find(({ text }) => text === part.text);
    if (twin)
      return skip(part, {
        cause: 'repeated',
        reason: `the same text is loaded from ${displayPath(session, twin.path)}`,
      });
    paths.add(part.path);
    return part;
  });
  if (mode === 'claude-md' || mode === 'managed-only')
    return skipAll(fresh, 'AGENTS.md is switched off in the settings');
  if (mode === 'claude-md-and-agents-md' || claudeFile === undefined) return fresh;
  return skipAll(fresh, `${displayPath(session, claudeFile)} is loaded instead`, {
    cause: 'suppressed',
    suppressedBy: claudeFile,
  });
}
