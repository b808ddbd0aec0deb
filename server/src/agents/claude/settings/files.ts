import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import type { Scope } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { entriesOf, entryOf } from '../../../syntax/tree';
import { child, nameOf, parentOf } from '../../../workspace/paths';
import type { FileKind } from '../../agent';
import { asJson } from '../../shared/documents';
import { neverRead } from '../../shared/misplaced';
import { isKeptForHome } from '../../shared/shipped-files';
import { noEffect } from '../frontmatter-fields';
import { locate, managedFolder } from '../locations';
import { pluginRootOf } from '../plugins/root';
import { settingsDocument } from './layers';
import { settingsSchema } from './schema';

function scopeOf(session: Session, path: string): Scope | undefined {
  const [folder, name, managed] = [parentOf(path), nameOf(path), managedFolder(session)];
  if (folder === managed) return name === 'managed-settings.json' ? 'managed' : undefined;
  if (managed !== undefined && folder === child(managed, 'managed-settings.d')) return 'managed';
  const location = locate(session, path);
  if (!location || location.scope === 'managed') return undefined;
  if (location.rest === 'settings.json') return isKeptForHome(session, location.folder) ? 'user' : location.scope;
  // The personal folder is also the project's when Claude Code starts in the home folder.
  const isProject = location.scope === 'project' || parentOf(location.folder) === session.cwd;
  return location.rest === 'settings.local.json' && isProject ? 'local' : undefined;
}

export const settingsKind: FileKind = {
  pattern: /settings(?:\.local|\.d\/[^/]+)?\.json$/,
  claims: (session, path) => scopeOf(session, path) !== undefined,
  data: {
    parse: ({ session, path }) => settingsDocument(session.workspace, path),
    schema: ({ session, path }) => settingsSchema(scopeOf(session, path) ?? 'project'),
  },
};

/** They show that a file holds Claude Code's settings, and not another program's. */
const TELLING_KEYS = ['permissions', 'hooks', 'env', 'enabledPlugins', 'statusLine'];

const NEAR_NAME = /^(?:settings?(?:[._-]local)?|local[._-]settings|managed-settings|config)\.(?:jsonc?|ya?ml|toml)$/i;

export const misplacedSettingsKind: FileKind = {
  pattern: /\/[\w.-]*settings?[\w.-]*$|\/config\.json$/i,
  claims: (session, path) =>
    parentOf(path) === managedFolder(session)
      ? nameOf(path) === 'settings.json'
      : NEAR_NAME.test(locate(session, path)?.rest ?? ''),
  check: checkMisplaced,
};

function checkMisplaced(file: AgentFile): Problem[] {
  const { session, path } = file;
  const [folder, name] = [parentOf(path), nameOf(path)];
  if (folder === managedFolder(session))
    return [neverRead(file, 'managed settings are in managed-settings.json', child(folder, 'managed-settings.json'))];
  if (locate(session, path)?.scope === 'user' && name === 'settings.local.json') {
    const problem = neverRead(file, 'personal settings are in settings.json alone', child(folder, 'settings.json'));
    const message =
      'Claude Code reads this file only when it starts in your home folder: personal settings belong in settings.json.';
    return [{ ...problem, severity: 'warning', message }];
  }
  // Other tools keep files of their own here, and settings of any name can be passed with --settings.
  const rightName = /local/i.test(name) ? 'settings.local.json' : 'settings.json';
  const { root, problem } = asJson(file);
  const holdsSettings = TELLING_KEYS.some((key) =>
    /\.jsonc?$/i.test(name) ? entryOf(root, key) : new RegExp(`^\\[?${key}\\b`, 'm').test(file.text),
  );
  if (!holdsSettings || session.workspace.exists(child(folder, rightName))) return [];
  if (name === 'managed-settings.json')
    return [{ ...neverRead(file, 'managed settings count only in the system folder'), severity: 'warning' }];
  return [neverRead(file, `settings are in ${rightName}`, problem ? undefined : child(folder, rightName))];
}

/** At the top of a repository, a file of this name is more often one to copy (plugin-settings-ignored). */
export const pluginSettingsKind: FileKind = {
  pattern: /\/settings\.json$/,
  claims: (session, path) => parentOf(path) !== session.root && pluginRootOf(session, path) === parentOf(path),
  check: (file) => {
    const ignored = entriesOf(asJson(file).root).filter(({ key }) => TELLING_KEYS.includes(key.value));
    return ignored.map(({ key }) =>
      noEffect(key, key.value, 'the settings of a plugin can set only "agent" and "subagentStatusLine"'),
    );
  },
};
