// A built-in plugin adds AGENTS.md files. It looks for itself, unaware of how Claude Code came by its own files.
import { displayPath, type Session } from '../../../model/session';
import { below, child } from '../../../workspace/paths';
import { AGENTS_FILES, claudeFilesOf, LOCAL_FILE, ownerOf } from './folders';
import { isLoaded, type Origin, type Part, skip, skipAll } from './part';
import { instructionMode } from './policy';
import { MAX_IMPORT_HOPS, Walk } from './walk';

export interface FolderFiles {
  readonly folder: string;
  readonly agentsFiles: readonly Part[];
  /** Those that can load, with their imports. An empty or excluded one does not count (agents-md-not-suppressed). */
  readonly claudeFiles: readonly Part[];
}

export function filesIn(session: Session, folder: string, origin: Origin): FolderFiles {
  const load = (names: readonly string[]): Part[] =>
    names.flatMap((name) => new Walk(session).file(child(folder, name), origin));
  const claudeNames = claudeFilesOf(session, folder);
  return { folder, agentsFiles: load(AGENTS_FILES), claudeFiles: load([...claudeNames, LOCAL_FILE]).filter(isLoaded) };
}

/**
 * Each folder's AGENTS.md files, loaded or skipped. `claudeFile` ends the fallback for the whole session; without it, a
 * CLAUDE.md stands in only for its own folder's (agents-md-nested).
 */
export function admitAgentsFiles(
  session: Session,
  folders: readonly FolderFiles[],
  context: readonly Part[],
  claudeFile: string | undefined,
): Part[][] {
  const mode = instructionMode(session);
  const loaded = context.filter(isLoaded);
  const paths = new Set(loaded.map(({ path }) => path));
  // Personal files are not compared, nor are files that arrive together (agents-md-duplicates).
  const comparable = loaded.filter(isProjectPart);
  const withoutRepeat = (part: Part): Part => {
    if (!isLoaded(part)) return part;
    if (paths.has(part.path)) return skip(part, { cause: 'repeated', reason: 'the same file is loaded already' });
    const twin = comparable.find(({ text }) => text === part.text);
    return twin
      ? skip(part, { cause: 'repeated', reason: `the same text is loaded from ${displayPath(session, twin.path)}` })
      : part;
  };
  return folders.map(({ agentsFiles, claudeFiles }) => {
    if (mode === 'claude-md' || mode === 'managed-only')
      return skipAll(agentsFiles, 'AGENTS.md is switched off in the settings');
    const suppressedBy = mode === 'claude-md-and-agents-md' ? undefined : (claudeFile ?? claudeFiles[0]?.path);
    if (suppressedBy !== undefined) {
      const reason = `${displayPath(session, suppressedBy)} is loaded instead`;
      return skipAll(agentsFiles.map(withoutRepeat), reason, { cause: 'suppressed', suppressedBy });
    }
    return agentsFiles.map((found) => {
      const part = withoutRepeat(found);
      if (isLoaded(part)) paths.add(part.path);
      return part;
    });
  });
}

/** A folder's AGENTS.md goes before the first project file that lies deeper, linked rules included (agents-md-before-deeper). */
export function withAgentsFiles(parts: readonly Part[], folder: string, added: readonly Part[]): readonly Part[] {
  if (added.length === 0) return parts;
  const loaded = new Map(parts.filter(isLoaded).map((part) => [part.path, part]));
  const firstImporter = ({ path, importedBy }: Part, hops = 0): string => {
    const importer = hops < MAX_IMPORT_HOPS ? loaded.get(importedBy ?? '') : undefined;
    return importer ? firstImporter(importer, hops + 1) : (importedBy ?? path);
  };
  const deeper = parts.findIndex(
    (part) => isLoaded(part) && isProjectPart(part) && below(folder, ownerOf(firstImporter(part))) !== undefined,
  );
  return parts.toSpliced(deeper < 0 ? parts.length : deeper, 0, ...added);
}

function isProjectPart({ scope }: Part): boolean {
  return scope === 'project' || scope === 'local';
}
