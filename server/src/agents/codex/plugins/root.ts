// Which plugin a file belongs to, and as what, whether or not that plugin is installed.
import type { Session } from '../../../model/session';
import { child, isWithin, nameOf, parentOf } from '../../../workspace/paths';
import { pluginRoots } from '../../shared/plugin-roots';
import { listingsByRoot, marketplaceIn } from './listings';
import { type ComponentKey, manifestPathIn, OWN_MANIFEST, type Plugin, pluginAt } from './plugin';

export const { rootsAround, listingsOf } = pluginRoots({
  isMarketplace: (session, folder) => marketplaceIn(session, folder) !== undefined,
  // Codex can load any Claude Code plugin, but judges only those that are meant for it.
  isPlugin: (session, folder) =>
    (session.workspace.mayHold(folder, '.codex-plugin') && session.workspace.isFile(child(folder, OWN_MANIFEST))) ||
    (session.namedAgent === 'codex' && manifestPathIn(session, folder) !== undefined),
  listingsByRoot,
});

/** The folder of the nearest plugin around a file that Codex judges. The file need not be one of its components. */
export function pluginRootOf(session: Session, path: string): string | undefined {
  return rootsAround(session, parentOf(path))[0];
}

export interface Component {
  /** The manifest's key for it: `skills` for a SKILL.md, `hooks` for a hooks file, and so on. */
  readonly key: ComponentKey;
  readonly plugin: Plugin;
}

const FILE_KEYS = ['hooks', 'mcpServers', 'apps'] as const;

/** What a plugin loads this file as, if any does. */
export function componentOf(session: Session, path: string): Component | undefined {
  for (const root of rootsAround(session, parentOf(path))) {
    const plugin = pluginAt(session, root);
    const isSkill = nameOf(path) === 'SKILL.md' && plugin.skills.paths.some((folder) => isWithin(folder, path));
    const key = isSkill ? 'skills' : FILE_KEYS.find((each) => plugin[each].paths.includes(path));
    if (key) return { key, plugin };
  }
  return undefined;
}
