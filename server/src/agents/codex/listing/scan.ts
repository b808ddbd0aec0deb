// Codex's walk of one skills root.
import type { FolderEntry } from '../../../workspace/host';
import { memoize } from '../../../workspace/memo';
import { child } from '../../../workspace/paths';
import type { Workspace } from '../../../workspace/workspace';

export const MAX_DEPTH = 6;
export const MAX_FOLDERS = 2000;
export const MAX_ENTRIES = 20_000;

export interface ScannedSkill {
  /** Through any linked folder, as Codex shows it. */
  readonly path: string;
  readonly realFolder: string;
  /** What lies beside the SKILL.md. */
  readonly siblings: readonly FolderEntry[];
  /** Why Codex passes it by (symlinked-skills, scan-limit). */
  readonly missed?: 'linked' | 'past-limit';
}

/** Equal to the order of UTF-8 bytes, which for emoji is not that of JavaScript's `<`. */
export function byteOrderKey(text: string): string {
  return /[\ud800-\uffff]/.test(text) ? text.replace(/[\ud800-\udfff]|[\ue000-\uffff]/g, shiftSurrogatesLast) : text;
}

function shiftSurrogatesLast(unit: string): string {
  const code = unit.charCodeAt(0);
  return String.fromCharCode(code < 0xe000 ? code + 0x2000 : code - 0x800);
}

/** Breadth first. Folders that the limit turns away are still looked into, one level deep, to say what is lost. */
export const scanRoot = memoize((workspace: Workspace, root): readonly ScannedSkill[] => {
  const found: ScannedSkill[] = [];
  const queue = [{ folder: root, realFolder: root, depth: 0 }];
  const visited = new Set([root]);
  let entriesLeft = MAX_ENTRIES;
  for (const [index, { folder, realFolder, depth }] of queue.entries()) {
    const siblings = workspace.list(realFolder);
    const entries =
      siblings.length > 1
        ? siblings.toSorted((a, b) => (byteOrderKey(a.name) < byteOrderKey(b.name) ? -1 : 1))
        : siblings;
    for (const { name, kind } of entries) {
      const isPastLimit = index >= MAX_FOLDERS || entriesLeft-- <= 0;
      const real = child(realFolder, name);
      if (kind === 'folder' || (kind === 'link' && workspace.isFolder(real))) {
        const target = kind === 'link' ? workspace.realPath(real) : real;
        if (isPastLimit || depth >= MAX_DEPTH || name.startsWith('.') || visited.has(target)) continue;
        visited.add(target);
        queue.push({ folder: child(folder, name), realFolder: target, depth: depth + 1 });
      } else if (name === 'SKILL.md' && (kind === 'file' || workspace.isFile(real))) {
        const missed = kind === 'link' ? 'linked' : isPastLimit ? 'past-limit' : undefined;
        found.push({ path: child(folder, name), realFolder, siblings, missed });
      }
    }
  }
  return found;
});
