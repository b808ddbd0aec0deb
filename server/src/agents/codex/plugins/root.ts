// Which plugin a file belongs to, and as what, whether or not that plugin is installed.
import { isInReach, type Session } from '../../../model/session';
import { memoize } from '../../../workspace/memo';
import { child, isWithin, nameOf, parentOf } from '../../../workspace/paths';
import type { Declaration } from '../../shared/plugins';
import { listingsByRoot, marketplaceIn } from './listings';
import { type ComponentKey, manifestPathIn, OWN_MANIFEST, type Plugin, pluginAt } from './plugin';

interface Surroundings {
  /** Both nearest first. */
  readonly roots: readonly string[];
  readonly marketplaces: readonly string[];
}

const NOTHING: Surroundings = { roots: [], marketplaces: [] };

const surroundingsOf: (session: Session, folder: string) => Surroundings = memoize((session: Session, folder) => {
  const { workspace } = session;
  if (!isInReach(session, folder)) return NOTHING;
  const outer = parentOf(folder) === folder ? NOTHING : surroundingsOf(session, parentOf(folder));
  const marketplaces = marketplaceIn(session, folder) ? [folder, ...outer.marketplaces] : outer.marketplaces;
  // Codex can load any Claude Code plugin, but judges only those that are meant for it.
  const isRoot =
    (workspace.mayHold(folder, '.codex-plugin') && workspace.isFile(child(folder, OWN_MANIFEST))) ||
    marketplaces.some((marketplace) => listingsByRoot(session, marketplace).has(folder)) ||
    (session.namedAgent === 'codex' && manifestPathIn(session, folder) !== undefined);
  if (!isRoot && marketplaces === outer.marketplaces) return outer;
  return { roots: isRoot ? [folder, ...outer.roots] : outer.roots, marketplaces };
});

/** The folder of the nearest plugin around a file that Codex judges. The file need not be one of its components. */
export function pluginRootOf(session: Session, path: string): string | undefined {
  return surroundingsOf(session, parentOf(path)).roots[0];
}

export function listingsOf(session: Session, root: string): Declaration[] {
  return surroundingsOf(session, root).marketplaces.flatMap(
    (marketplace) => listingsByRoot(session, marketplace).get(root) ?? [],
  );
}

export interface Component {
  /** The manifest's key for it: `skills` for a SKILL.md, `hooks` for a hooks file, and so on. */
  readonly key: ComponentKey;
  readonly plugin: Plugin;
}

const FILE_KEYS = ['hooks', 'mcpServers', 'apps'] as const;

/** What a plugin loads this file as, if any does. */
export function componentOf(session: Session, path: string): Component | undefined {
  for (const root of surroundingsOf(session, parentOf(path)).roots) {
    const plugin = pluginAt(session, root);
    const isSkill = nameOf(path) === 'SKILL.md' && plugin.skills.paths.some((folder) => isWithin(folder, path));
    const key = isSkill ? 'skills' : FILE_KEYS.find((each) => plugin[each].paths.includes(path));
    if (key) return { key, plugin };
  }
  return undefined;
}
