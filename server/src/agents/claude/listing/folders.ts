// The files that Claude Code finds in one skills folder or one commands folder.
import type { Session } from '../../../model/session';
import type { FolderEntry } from '../../../workspace/host';
import { memoize } from '../../../workspace/memo';
import { child, isWithin } from '../../../workspace/paths';
import { UNSEARCHED_FOLDER } from '../locations';
import { compareNames } from './text';

export interface FoundFile {
  readonly name: string;
  readonly path: string;
  readonly real: string;
}

/** Links are followed anywhere (symlinks). Folder entries spare a look at each file, so saving one changes nothing here. */
function fileAt(session: Session, folder: string, entry: FolderEntry, name: string): FoundFile | undefined {
  const { workspace } = session;
  const path = child(folder, entry.name);
  if (entry.kind !== 'file' && !workspace.isFile(path)) return undefined;
  const real = entry.kind === 'file' ? child(workspace.realPath(folder), entry.name) : workspace.realPath(path);
  const isKnown = !session.projectOnly || isWithin(workspace.realPath(session.root), real);
  return isKnown ? { name, path, real } : undefined;
}

export function skillAt(session: Session, folder: string, name: string): FoundFile | undefined {
  const { workspace } = session;
  const wanted = workspace.keyOf('SKILL.md');
  const entry = workspace.list(folder).find((each) => workspace.keyOf(each.name) === wanted);
  return entry && fileAt(session, folder, entry, name);
}

/** By name. */
export const skillsIn = memoize((session: Session, folder): readonly FoundFile[] =>
  session.workspace
    .list(folder)
    .flatMap(({ name, kind }) => (kind === 'file' ? [] : (skillAt(session, child(folder, name), name) ?? [])))
    .sort((a, b) => compareNames(a.name, b.name)),
);

/** `x/y/z.md` is `x:y:z`. A SKILL.md names its folder and hides its siblings, in a plugin its subfolders too (commands). */
export function commandsIn(session: Session, top: string, { inPlugin = false } = {}): FoundFile[] {
  const { workspace } = session;
  const visited = new Set<string>();
  const walk = (folder: string, names: readonly string[]): FoundFile[] => {
    if (visited.has(workspace.realPath(folder))) return [];
    visited.add(workspace.realPath(folder));
    const entries = workspace.list(folder);
    const skillEntry = entries.find(({ name }) => name.toLowerCase() === 'skill.md');
    const skill = skillEntry && fileAt(session, folder, skillEntry, names.join(':') || 'commands');
    if (skill && inPlugin) return [skill];
    const others = entries.flatMap((entry) => {
      const path = child(folder, entry.name);
      if (entry.name === UNSEARCHED_FOLDER) return [];
      if (entry.kind !== 'file' && workspace.isFolder(path)) return walk(path, [...names, entry.name]);
      if (skill || !entry.name.endsWith('.md')) return [];
      return fileAt(session, folder, entry, [...names, entry.name.slice(0, -'.md'.length)].join(':')) ?? [];
    });
    return skill ? [skill, ...others] : others;
  };
  return walk(top, []);
}
