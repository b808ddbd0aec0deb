import type { Session } from '../../../model/session';
import { child, parentOf } from '../../../workspace/paths';
import type { Concept, FileKind } from '../../agent';
import { asToml } from '../../shared/documents';
import { machineFolders } from '../locations';
import { configProblems, requirementsProblems } from './check';
import { misplacedConfigKind, OTHER_CONFIG_NAMES, SYSTEM_ONLY_NAMES } from './misplaced';
import { folderRole, roleOf } from './places';
import { configSchema, requirementsSchema } from './schema';
import { configSetup } from './setup';

const configKind: FileKind = {
  pattern: /config\.toml$/,
  claims: (session, path) => roleOf(session, path) !== undefined,
  data: { parse: asToml, schema: ({ session, path }) => configSchema(roleOf(session, path) ?? 'project') },
  check: (file) => configProblems(file, roleOf(file.session, file.path) ?? 'project'),
  needsUtf8: true,
};

const requirementsKind: FileKind = {
  pattern: /\/requirements\.toml$/,
  claims: (session, path) => folderRole(session, parentOf(path)) === 'system',
  data: { parse: asToml, schema: () => requirementsSchema() },
  check: requirementsProblems,
  needsUtf8: true,
};

export const configConcept: Concept = {
  kinds: [configKind, requirementsKind, misplacedConfigKind],
  setup: configSetup,
  personalFiles,
};

function personalFiles(session: Session): string[] {
  return machineFolders(session).flatMap((folder) => {
    const profiles = session.workspace
      .list(folder)
      .flatMap(({ name }) => (name.endsWith('.config.toml') ? [name] : []));
    return ['config.toml', ...profiles, ...SYSTEM_ONLY_NAMES, ...OTHER_CONFIG_NAMES].map((name) => child(folder, name));
  });
}
