// Files that look like Codex's configuration, in places where it does not look.
import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import type { Session } from '../../../model/session';
import { type Document, entriesOf } from '../../../syntax/tree';
import { child, nameOf, parentOf } from '../../../workspace/paths';
import type { FileKind } from '../../agent';
import { jsonDocument, tomlDocument, yamlDocument } from '../../shared/documents';
import { neverRead } from '../../shared/misplaced';
import { folderRole, PROFILE_NAME_REQUIREMENT } from './places';

/** Other tools keep files of these names in `.codex` too, so the keys must be Codex's. */
const TELLING_KEY = /^(?:model(?:_\w+)?|approval_?(?:policy|mode)|sandbox_mode|mcp_?servers|developer_instructions)$/i;

export const OTHER_CONFIG_NAMES = [
  'config.json',
  'config.yaml',
  'config.yml',
  'config.local.toml',
  'settings.toml',
  'settings.json',
  'codex.toml',
  'mcp.toml',
  'mcp.json',
  '.mcp.json',
];
export const SYSTEM_ONLY_NAMES = ['requirements.toml', 'managed_config.toml'];

export const misplacedConfigKind: FileKind = {
  pattern:
    /\/(?:(?:.*\.)?config|config\.local|settings|codex|\.?mcp|requirements|managed_config)\.(?:toml|json|ya?ml)$/,
  claims: (session, path) => {
    const [role, name] = [folderRole(session, parentOf(path)), nameOf(path)];
    if (role === undefined || role === 'system') return false;
    if (SYSTEM_ONLY_NAMES.includes(name) || name.endsWith('.config.toml')) return true;
    return (
      OTHER_CONFIG_NAMES.includes(name) &&
      entriesOf(documentOf(session, path).root).some(({ key }) => TELLING_KEY.test(key.value))
    );
  },
  check: (file) => [misplacedProblem(file)],
};

function documentOf({ workspace }: Session, path: string): Document {
  return (path.endsWith('.toml') ? tomlDocument : path.endsWith('.json') ? jsonDocument : yamlDocument)(
    workspace,
    path,
  );
}

function misplacedProblem(file: AgentFile): Problem {
  const name = nameOf(file.path);
  // (requirements-in-project)
  if (SYSTEM_ONLY_NAMES.includes(name)) return neverRead(file, `${name} counts only in /etc/codex`);
  if (name.endsWith('.config.toml') && folderRole(file.session, parentOf(file.path)) === 'user')
    return neverRead(file, `--profile cannot name it, since ${PROFILE_NAME_REQUIREMENT}`);
  if (name.endsWith('.config.toml')) {
    // A script may point CODEX_HOME at this folder.
    const reason = 'a profile counts only in ~/.codex, or wherever CODEX_HOME points';
    return { ...neverRead(file, reason), severity: 'warning' };
  }
  const rightPath = name.endsWith('.toml') ? child(parentOf(file.path), 'config.toml') : undefined;
  const reason = /^\.?mcp\./.test(name)
    ? 'its servers are [mcp_servers.NAME] tables in config.toml'
    : 'its configuration is config.toml alone';
  return neverRead(file, reason, rightPath);
}
