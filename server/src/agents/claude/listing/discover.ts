// Which skills and commands a session has. It seldom reads one, so typing in one leaves it all remembered.
import { groupBy } from '../../../model/groups';
import type { Scope } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { entriesOf, type Node, nodeAt, stringAt, stringsAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { child, isWithin, nameOf, parentOf, resolvePath } from '../../../workspace/paths';
import { rootsOf } from '../locations';
import { enabledPlugins } from '../plugins/load';
import type { Plugin } from '../plugins/plugin';
import { commandsIn, type FoundFile, skillAt, skillsIn } from './folders';
import { skillText } from './skill-text';
import { compareNames } from './text';
import { workflowsIn } from './workflows';

export interface SkillFile {
  /** What follows the slash, a plugin's prefix included. */
  readonly name: string;
  readonly path: string;
  readonly kind: 'skill' | 'command' | 'workflow';
  readonly scope: Scope;
  readonly plugin?: string;
  /** A command's entry in its plugin's manifest. Without a file of its own, `path` is that manifest. */
  readonly declared?: Node;
}

/** Every skill and command of the start, hidden ones too, in listing order. Of equal names the first wins (clash). */
export const discoverSkills = memoize((session: Session): readonly SkillFile[] => {
  const seen = new Set<string>();
  const own = (
    kind: SkillFile['kind'],
    find: (session: Session, folder: string) => readonly FoundFile[],
  ): SkillFile[] =>
    rootsOf(session, `${kind}s`).flatMap(({ folder, scope }) =>
      find(session, folder)
        // One real file lists once, under its first name (symlinks).
        .filter(({ real }) => !seen.has(real) && seen.add(real))
        .map(({ name, path }) => ({ name, path, kind, scope })),
    );
  const plugins = enabledPlugins(session);
  return [
    ...own('skill', skillsIn),
    ...own('command', commandsIn).sort((a, b) => compareNames(a.name, b.name)),
    ...plugins.flatMap((plugin) =>
      workflowFoldersOf(plugin)
        .flatMap((folder) => workflowsIn(session, folder))
        .map(({ name, path }) => pluginFile(plugin, 'workflow', name, path)),
    ),
    ...ownWorkflows(session),
    ...plugins.flatMap((plugin) => pluginCommands(session, plugin)),
    ...plugins.flatMap((plugin) => pluginSkills(session, plugin)),
  ];
});

/** (plugin-workflows-path) */
function workflowFoldersOf({ root, manifest }: Plugin): string[] {
  const own = nodeAt(manifest?.node, 'workflows');
  if (!own) return [child(root, 'workflows')];
  return stringsAt(own)
    .map(({ value }) => resolvePath(root, value))
    .filter((folder) => isWithin(root, folder));
}

/** A project's beats a personal one, and neither managed nor added folders have any (workflows, workflows-places). */
function ownWorkflows(session: Session): SkillFile[] {
  const roots = rootsOf({ ...session, addDirs: [] }, 'workflows');
  return (['project', 'user'] as const)
    .flatMap((scope) => roots.filter((root) => root.scope === scope))
    .flatMap(({ folder, scope }) =>
      workflowsIn(session, folder).map((each): SkillFile => ({ ...each, kind: 'workflow', scope })),
    )
    .sort((a, b) => compareNames(a.name, b.name));
}

export function skillsOfPlugin(session: Session, plugin: Plugin): SkillFile[] {
  return [...pluginCommands(session, plugin), ...pluginSkills(session, plugin)];
}

function pluginFile(plugin: Plugin, kind: SkillFile['kind'], name: string, path: string, declared?: Node): SkillFile {
  return { name: `${plugin.name}:${name}`, path, kind, scope: 'plugin', plugin: plugin.name, declared };
}

function pluginCommands(session: Session, plugin: Plugin): SkillFile[] {
  const { workspace } = session;
  const files = plugin.commands.paths.flatMap((path) => {
    if (workspace.isFolder(path)) return groupedByFolder(commandsIn(session, path, { inPlugin: true }));
    return path.endsWith('.md') ? [{ name: nameOf(path).slice(0, -'.md'.length), path }] : [];
  });
  const declared = plugin.commands.inline.flatMap(({ path, node }) =>
    entriesOf(node).map(({ key, value }) => ({ name: key.value, path, value, source: stringAt(value, 'source') })),
  );
  // Those with a file come first (plugin-declared-commands).
  return [
    ...files.map(({ name, path }) => pluginFile(plugin, 'command', name, path)),
    ...declared.flatMap(({ name, value, source }) => {
      const path = source && resolvePath(plugin.root, source);
      return path && isWithin(plugin.root, path) && workspace.isFile(path)
        ? [pluginFile(plugin, 'command', name, path, value)]
        : [];
    }),
    ...declared.flatMap(({ name, path, value, source }) =>
      source ? [] : [pluginFile(plugin, 'command', name, path, value)],
    ),
  ];
}

/** Sorted by path, then each folder's files moved up to its first (plugin-names). */
function groupedByFolder(files: FoundFile[]): FoundFile[] {
  const sorted = files.toSorted((a, b) => compareNames(a.path, b.path));
  return [...groupBy(sorted, ({ path }) => parentOf(path)).values()].flat();
}

function pluginSkills(session: Session, plugin: Plugin): SkillFile[] {
  const seen = new Set<string>();
  return plugin.skills.paths.flatMap((folder) => {
    const lone = skillAt(session, folder, nameOf(folder));
    // Only a skill whose own folder is the plugin's path goes by its `name` (plugin-declared-commands).
    const ownName = lone && skillText(session.workspace, lone.path).declaredName?.replace(`${plugin.name}:`, '');
    return (lone ? [{ ...lone, name: ownName || lone.name }] : skillsIn(session, folder))
      .filter(({ real }) => !seen.has(real) && seen.add(real))
      .map(({ name, path }) => ({ name: name.replace(/[^\w-]/g, '-'), path }))
      .sort((a, b) => compareNames(a.name, b.name) || (a.path < b.path ? -1 : 1))
      .map(({ name, path }) => pluginFile(plugin, 'skill', name, path));
  });
}
