// What a plugin holds, by name, for the setup and for saying what is lost with it.
import type { Session } from '../../../model/session';
import { count, series } from '../../../model/wording';
import { nodeAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { child, nameOf } from '../../../workspace/paths';
import type { Workspace } from '../../../workspace/workspace';
import { declarationAt, declarationsOf, serverMapOf } from '../../shared/plugins';
import { keyParts, type Part } from '../../shared/setup-items';
import { UNSEARCHED_FOLDER } from '../locations';
import type { Plugin } from './plugin';
import { pluginsAt } from './root';

const MAX_DEPTH = 8;

/** The folder itself if it is a skill, or else those directly in it. */
export function skillFoldersIn(workspace: Workspace, folder: string): string[] {
  const isSkill = (path: string): boolean => workspace.isFile(child(path, 'SKILL.md'));
  if (isSkill(folder)) return [folder];
  return workspace
    .list(folder)
    .map(({ name }) => child(folder, name))
    .filter(isSkill)
    .sort();
}

export function markdownFilesIn(workspace: Workspace, path: string, depth = 0): string[] {
  if (!workspace.isFolder(path)) return path.endsWith('.md') && workspace.isFile(path) ? [path] : [];
  // Below a link there may be a way back up.
  if (depth >= MAX_DEPTH || nameOf(path) === UNSEARCHED_FOLDER) return [];
  return workspace
    .list(path)
    .flatMap(({ name, kind }) =>
      markdownFilesIn(workspace, child(path, name), kind === 'link' ? Math.max(depth + 1, MAX_DEPTH - 1) : depth + 1),
    )
    .sort();
}

export function partsOf({ workspace }: Session, plugin: Plugin): Part[] {
  const filesOf = (kind: Part['kind'], paths: readonly string[]): Part[] =>
    [...new Set(paths.flatMap((path) => markdownFilesIn(workspace, path)))].map((path) => ({
      kind,
      name: nameOf(path).slice(0, -'.md'.length),
      path,
      offset: 0,
    }));
  const skills = [...new Set(plugin.skills.paths.flatMap((folder) => skillFoldersIn(workspace, folder)))];
  const hookFiles = plugin.hooks.paths.map((path) => declarationAt(workspace, path));
  return [
    ...skills.map((folder): Part => ({
      kind: 'skill',
      name: nameOf(folder),
      path: child(folder, 'SKILL.md'),
      offset: 0,
    })),
    ...filesOf('skill', plugin.commands.paths),
    ...plugin.commands.inline.flatMap((commands) => keyParts('skill', commands, commands.node)),
    ...filesOf('subagent', plugin.agents.paths),
    ...hookFiles.flatMap((file) => keyParts('hook', file, nodeAt(file.node, 'hooks'))),
    ...plugin.hooks.inline.flatMap((hooks) => keyParts('hook', hooks, hooks.node)),
    ...declarationsOf(workspace, plugin.mcpServers).flatMap((file) => keyParts('mcp-server', file, serverMapOf(file))),
  ];
}

/** ", its 3 skills and its hooks included", or nothing. */
export const describeContents = memoize((session: Session, root): string => {
  const parts = pluginsAt(session, root)
    .slice(0, 1)
    .flatMap((plugin) => partsOf(session, plugin));
  const counted = (kind: Part['kind'], noun: string): string[] => {
    const amount = parts.filter((part) => part.kind === kind).length;
    return amount === 0 ? [] : [kind === 'hook' ? noun : count(amount, noun)];
  };
  const named = [
    ...counted('skill', 'skill'),
    ...counted('subagent', 'subagent'),
    ...counted('mcp-server', 'MCP server'),
    ...counted('hook', 'hooks'),
  ];
  return named.length > 0 ? `, its ${series(named, 'and')} included` : '';
});

/** Whether loading the plugin starts programs. */
export function runsPrograms({ hooks, mcpServers, lspServers, monitors }: Plugin): boolean {
  return [hooks, mcpServers, lspServers, monitors].some(({ paths, inline }) => paths.length + inline.length > 0);
}
