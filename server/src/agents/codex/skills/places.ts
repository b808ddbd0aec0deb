import type { Session } from '../../../model/session';
import { below, child } from '../../../workspace/paths';
import type { Claim } from '../../agent';
import { intendedSkillPath, isInCollection } from '../../shared/skills/places';
import { MAX_DEPTH } from '../listing/scan';
import { machineFolders } from '../locations';
import { CODEX } from '../name';
import { pluginAt } from '../plugins/plugin';
import { componentOf, pluginRootOf } from '../plugins/root';

/** The skills folder around a path, outside plugins (roots-and-order). */
function rootOf(session: Session, path: string): string | undefined {
  const named = /^.*\/\.(?:agents|codex)\/skills(?=\/)/.exec(path)?.[0];
  if (named !== undefined || session.projectOnly) return named;
  return machineFolders(session)
    .map((folder) => child(folder, 'skills'))
    .find((folder) => below(folder, path) !== undefined);
}

/** A dot-folder is how people put a skill aside (scan-names). */
function isPutAside(root: string, path: string): boolean {
  return path.includes('/.', root.length);
}

/** (scan-depth) */
export function isTooDeep(session: Session, path: string): boolean {
  const root = rootOf(session, path);
  if (root === undefined || isPutAside(root, path) || path.includes('/node_modules/')) return false;
  return path.slice(root.length + 1).split('/').length > MAX_DEPTH + 1;
}

export function claimsSkill(session: Session, path: string): Claim {
  if (!path.endsWith('/SKILL.md')) return false;
  const root = rootOf(session, path);
  if (root !== undefined) return !isPutAside(root, path) && !isTooDeep(session, path);
  if (componentOf(session, path)?.key === 'skills') return true;
  return isInCollection(session, path, CODEX.id) && 'collection';
}

/** Where a file that misses being a skill must go. */
export function rightPathOf(session: Session, path: string): string | undefined {
  const plugin = pluginRootOf(session, path);
  const inPlugin = plugin === undefined ? [] : pluginAt(session, plugin).skills.paths;
  const root = rootOf(session, path) ?? inPlugin.find((folder) => below(folder, path) !== undefined);
  return root === undefined || isPutAside(root, path) ? undefined : intendedSkillPath(session, root, path);
}
