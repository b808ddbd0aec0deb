// Which plugin a file belongs to, and as what, whether or not that plugin is installed.
import type { Session } from '../../../model/session';
import { entriesOf, stringAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { child, nameOf, parentOf, resolvePath } from '../../../workspace/paths';
import { pluginRoots } from '../../shared/plugin-roots';
import { listingsByRoot, MANIFEST, MARKETPLACE } from './listings';
import { type ComponentKey, type Plugin, readPlugin } from './plugin';

export const { rootsAround, listingsOf } = pluginRoots({
  isMarketplace: (session, folder) => holds(session, folder, MARKETPLACE),
  isPlugin: (session, folder) => holds(session, folder, MANIFEST) || session.pluginDirs?.includes(folder) === true,
  listingsByRoot,
});

function holds({ workspace }: Session, folder: string, file: string): boolean {
  return workspace.mayHold(folder, '.claude-plugin') && workspace.isFile(child(folder, file));
}

/** The folder of the nearest plugin around a file. The file need not be one of its components. */
export function pluginRootOf(session: Session, path: string): string | undefined {
  return rootsAround(session, parentOf(path))[0];
}

/** Several marketplace entries may make different plugins of one folder. */
export const pluginsAt = memoize((session: Session, root): readonly Plugin[] => {
  const listings = listingsOf(session, root);
  return listings.length > 0
    ? listings.map((listing) => readPlugin(session, root, listing))
    : [readPlugin(session, root)];
});

export interface Component {
  /** The manifest's key for it: `skills` for a SKILL.md, `hooks` for a hooks file, and so on. */
  readonly key: ComponentKey;
  readonly plugin: Plugin;
}

const FILE_KEYS = ['hooks', 'mcpServers', 'lspServers', 'monitors'] as const;
const MARKDOWN_KEYS = ['commands', 'agents', 'outputStyles'] as const;

/** Each path that the plugins of a folder read, so that a file is looked up rather than compared with them all. */
const placesAt = memoize((session: Session, root) => {
  const index = (keys: readonly ComponentKey[]): Map<string, Component> =>
    new Map(
      pluginsAt(session, root)
        .flatMap((plugin) =>
          keys.flatMap((key) => pathsOf(plugin, key).map((path) => [path, { key, plugin }] as const)),
        )
        .reverse(),
    );
  return { skills: index(['skills']), markdown: index(MARKDOWN_KEYS), files: index(FILE_KEYS) };
});

function pathsOf(plugin: Plugin, key: ComponentKey): readonly string[] {
  if (key !== 'commands') return plugin[key].paths;
  const sources = plugin.commands.inline
    .flatMap(({ node }) => entriesOf(node))
    .flatMap(({ value }) => stringAt(value, 'source') ?? []);
  return [...plugin.commands.paths, ...sources.map((source) => resolvePath(plugin.root, source))];
}

/** What a plugin loads this file as, if any does. */
export function componentOf(session: Session, path: string): Component | undefined {
  const folder = parentOf(path);
  for (const root of rootsAround(session, folder)) {
    const { skills, markdown, files } = placesAt(session, root);
    let found = nameOf(path) === 'SKILL.md' ? (skills.get(folder) ?? skills.get(parentOf(folder))) : files.get(path);
    if (path.endsWith('.md')) {
      for (let place = path; !found && place.length > root.length; place = parentOf(place)) found = markdown.get(place);
    }
    if (found) return found;
  }
  return undefined;
}
