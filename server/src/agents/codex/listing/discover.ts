// Which SKILL.md files a session has. Nothing here reads one, so typing in one leaves it all remembered.
import type { Scope } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { memoize } from '../../../workspace/memo';
import { child, foldersBetween, isWithin, parentOf } from '../../../workspace/paths';
import { BUILT_IN_ORIGIN, originOf } from '../../shared/listing';
import { declarationAt } from '../../shared/plugins';
import { configFiles, projectRoot } from '../config/layers';
import { codexHome, systemFolder, workingFolder } from '../locations';
import { enabledPlugins } from '../plugins/load';
import { agentManifestIn, isPortable, type Plugin, pluginNameOf } from '../plugins/plugin';
import { type ScannedSkill, scanRoot } from './scan';

/** Stands in for the user's folder when only the project is read, so that sizes do not depend on the machine. */
const NOMINAL_HOME = '/home/user/.codex';

export interface Root {
  /** Its real path (symlinked-root). */
  readonly folder: string;
  readonly scope: Scope | 'built-in';
  readonly origin: string;
  readonly plugin?: Pick<Plugin, 'name' | 'root' | 'manifest'>;
}

export interface SkillFile extends ScannedSkill {
  readonly root: Root;
  readonly real: string;
  /** `NAME:` of the plugin around it, or empty. */
  readonly prefix: string;
}

/** In scan order (roots-and-order). Trust plays no part (untrusted-project-skills). */
export const skillRoots = memoize((session: Session): readonly Root[] => {
  const { workspace, projectOnly } = session;
  const [home, system] = [codexHome(session), systemFolder(session)];
  const at = (scope: Scope, folder: string | undefined, plugin?: Root['plugin']): Root[] =>
    folder === undefined
      ? []
      : [{ folder: workspace.realPath(folder), scope, origin: originOf(scope, plugin?.name), plugin }];
  const projectLayers = configFiles(session).filter(({ role }) => role === 'project');
  const builtIns = child(home === undefined ? NOMINAL_HOME : workspace.realPath(home), 'skills/.system');
  return [
    ...projectLayers.reverse().flatMap(({ folder }) => at('project', child(folder, 'skills'))),
    ...at('user', home && child(home, 'skills')),
    ...at('user', projectOnly ? undefined : child(workspace.host.home, '.agents/skills')),
    {
      folder: home === undefined ? builtIns : workspace.realPath(builtIns),
      scope: 'built-in',
      origin: BUILT_IN_ORIGIN,
    },
    ...at('managed', system && child(system, 'skills')),
    ...enabledPlugins(session).flatMap((plugin) =>
      // By path, not in the manifest's order (plugin-roots-sorted).
      plugin.skills.paths.toSorted().flatMap((folder) => at('plugin', folder, plugin)),
    ),
    ...foldersBetween(projectRoot(session), workingFolder(session)).flatMap((folder) =>
      at('project', child(folder, '.agents/skills')),
    ),
  ];
});

/** One real file is one skill, owned by the first root that reaches it (symlinked-root). */
export const skillFiles = memoize((session: Session): readonly SkillFile[] => {
  const files = new Map<string, SkillFile>();
  for (const root of skillRoots(session)) {
    if (root.scope === 'built-in' || !isKnown(session, root.folder)) continue;
    for (const { path, realFolder, siblings, missed } of scanRoot(session.workspace, root.folder)) {
      // (plugin-portable-depth)
      if (root.plugin && isPortable(root.plugin) && parentOf(parentOf(path)) !== root.folder) continue;
      const real = child(realFolder, 'SKILL.md');
      const earlier = files.get(real);
      if ((earlier && (missed || !earlier.missed)) || !isKnown(session, real)) continue;
      const mayBePlugin = siblings.some(({ name }) => name.endsWith('-plugin'));
      const prefix = root.plugin
        ? `${root.plugin.name}:`
        : prefixIn(session, mayBePlugin ? realFolder : parentOf(realFolder));
      files.set(real, { path, realFolder, siblings, missed, root, real, prefix });
    }
  }
  return [...files.values()];
});

function isKnown({ projectOnly, workspace, root }: Session, real: string): boolean {
  return !projectOnly || isWithin(workspace.realPath(root), real);
}

/** Any manifest above a skill's real path, but a portable one, gives it a prefix (plugin-prefix-in-project, plugin-portable-no-prefix). */
const prefixIn: (session: Session, folder: string) => string = memoize((session: Session, folder) => {
  if (!isKnown(session, folder)) return '';
  const path = agentManifestIn(session, folder);
  const manifest = path === undefined ? undefined : declarationAt(session.workspace, path);
  if (manifest && !manifest.document.problem) return `${pluginNameOf(folder, manifest)}:`;
  return parentOf(folder) === folder ? '' : prefixIn(session, parentOf(folder));
});
