import { groupBy } from '../../../model/groups';
import type { Scope, Source } from '../../../model/loadout';
import { displayPath, isInReach, type Session } from '../../../model/session';
import { entryOf } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { below, child, nameOf } from '../../../workspace/paths';
import { describesItself } from '../../shared/skills/places';
import { claudeFrontmatter } from '../frontmatter';
import { locate, rootsOf } from '../locations';
import { markdownFilesIn } from '../plugins/contents';
import { enabledPlugins } from '../plugins/load';
import type { Plugin } from '../plugins/plugin';
import { pluginRootOf, pluginsAt } from '../plugins/root';
import { isPluginOnly } from '../settings/layers';
import { declaredName, dropReason } from './identity';

export const BUILT_IN_SUBAGENTS: ReadonlyMap<string, string> = new Map([
  ['general-purpose', 'Researches and carries out tasks of several steps, with every tool.'],
  ['Explore', 'Searches the code and changes nothing.'],
  ['Plan', 'Designs an approach and changes nothing.'],
  ['statusline-setup', 'Sets up the status line.'],
  ['claude-code-guide', 'Answers questions about Claude Code.'],
]);

export interface Subagent extends Source {
  /** With its plugin's prefix. */
  readonly name: string;
  readonly scope: Scope;
  /** Why it does not load. */
  readonly inactive?: string;
  /** Another file of the same name in its own folder or plugin. */
  readonly namesake?: string;
}

/** Strongest first (agent-project-beats-user, agent-scopes). */
const SCOPES: readonly Scope[] = ['managed', 'project', 'user'];

/** Every subagent that the session's files define, with those that do not load. */
export const loadSubagents = memoize((session: Session): readonly Subagent[] => {
  const roots = rootsOf(session, 'agents');
  const own = SCOPES.flatMap((scope) =>
    roots
      .filter((root) => root.scope === scope)
      .flatMap(({ folder }) => subagentsIn(session, folder).map((each) => ({ ...each, scope }))),
  );
  const all = [...own, ...enabledPlugins(session).flatMap((plugin) => subagentsOfPlugin(session, plugin))];
  const [winners, seen] = [new Map<string, Subagent>(), new Set<string>()];
  const isRestricted = isPluginOnly(session, 'agents');
  return all
    .filter(
      ({ path, scope }) =>
        scope === 'plugin' ||
        (!seen.has(session.workspace.realPath(path)) && seen.add(session.workspace.realPath(path))),
    )
    .map((subagent) => {
      if (subagent.inactive) return subagent;
      if (isRestricted && (subagent.scope === 'project' || subagent.scope === 'user'))
        return { ...subagent, inactive: 'managed settings allow only the subagents of plugins' };
      const winner = winners.get(subagent.name);
      if (!winner) winners.set(subagent.name, subagent);
      return winner ? { ...subagent, inactive: `overridden by ${displayPath(session, winner.path)}` } : subagent;
    });
});

/** Those of the plugin or the `.claude` folder around a file, whether or not the session loads them. */
export function subagentsBeside(session: Session, path: string): Subagent[] {
  const [root, folder] = [pluginRootOf(session, path), locate(session, path)?.folder];
  return [
    ...(folder === undefined ? [] : subagentsIn(session, child(folder, 'agents'))),
    ...(root === undefined ? [] : subagentsOfPluginsAt(session, root)),
  ];
}

const filesIn = memoize((session: Session, folder): readonly string[] => {
  const files = isInReach(session, folder) ? markdownFilesIn(session.workspace, folder) : [];
  return [...new Map(files.toReversed().map((path) => [session.workspace.realPath(path), path])).values()].reverse();
});

/** Outside plugins, a README or a reference page is no failed subagent. */
export function isMeantAsSubagent(session: Session, folder: string, path: string): boolean {
  const { workspace } = session;
  if (!dropReason(workspace, path) || describesItself(session, path)) return true;
  const rest = below(folder, path) ?? '';
  if (
    /^(?:_|[A-Z_-]+\.md$|(?:readme|index)\.)|template/.test(
      nameOf(path).replace(/^(readme|index)/i, (word) => word.toLowerCase()),
    )
  )
    return false;
  return !rest.includes('/') || entryOf(claudeFrontmatter(workspace, path).document.root, 'name') !== undefined;
}

const subagentsIn = memoize((session: Session, folder): readonly Subagent[] =>
  lastWins(
    session,
    filesIn(session, folder)
      .filter((path) => isMeantAsSubagent(session, folder, path))
      .map((path) => ({ ...sourceOf(session, path), scope: 'project', inactive: dropReason(session.workspace, path) })),
  ),
);

const subagentsOfPluginsAt = memoize((session: Session, root) =>
  pluginsAt(session, root).flatMap((plugin) => subagentsOfPlugin(session, plugin)),
);

/** Every Markdown file loads, and subfolders join the name (agent-plugin-no-name, agent-plugin-names). */
function subagentsOfPlugin(session: Session, plugin: Plugin): Subagent[] {
  const byPath = new Map(
    plugin.agents.paths.flatMap((top) => filesIn(session, top).map((path) => [path, top] as const)),
  );
  const found = [...byPath].map(([path, top]): Subagent => {
    const source = sourceOf(session, path);
    const folders = below(top, path)?.split('/').slice(0, -1) ?? [];
    return { ...source, name: [plugin.name, ...folders, source.name].join(':'), scope: 'plugin' };
  });
  return lastWins(session, found);
}

function sourceOf({ workspace }: Session, path: string): Pick<Subagent, 'name' | 'path' | 'offset'> {
  const { root } = claudeFrontmatter(workspace, path).document;
  const name = declaredName(root) ?? nameOf(path).slice(0, -'.md'.length);
  return { name, path, offset: entryOf(root, 'name')?.value.start ?? 0 };
}

/** (agent-duplicate-name, agent-names) */
function lastWins(session: Session, subagents: readonly Subagent[]): Subagent[] {
  const loadable = subagents.filter(({ inactive }) => !inactive);
  const byName = groupBy(loadable, ({ name }) => name);
  return subagents.map((subagent) => {
    const namesakes = byName.get(subagent.name) ?? [];
    const [first, last] = [namesakes[0]?.path, namesakes.at(-1)?.path];
    if (subagent.inactive || first === last || last === undefined) return subagent;
    if (subagent.path === last) return { ...subagent, namesake: first };
    return { ...subagent, namesake: last, inactive: `${displayPath(session, last)} has the same name` };
  });
}
