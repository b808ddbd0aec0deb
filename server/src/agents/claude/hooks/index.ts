import { record } from '../../../schema/forms';
import { child } from '../../../workspace/paths';
import type { Concept, FileKind } from '../../agent';
import { asJson } from '../../shared/documents';
import { setupItemOf } from '../../shared/hooks/loaded';
import { holdsEvents, misplacedPluginHooksKind, unreadHooks } from '../../shared/hooks/unread-files';
import { locate, userFolder } from '../locations';
import { checkUnmarkedJson } from '../plugins/byte-order-mark';
import { componentOf, pluginRootOf } from '../plugins/root';
import { CLAUDE_EVENTS } from './events';
import { frontmatterHooks, sessionHooks } from './load';
import { hooksSchema } from './schema';
import { pluginFileSchema } from './plugin-file';

const pluginFile: FileKind = {
  pattern: /\.json$/,
  claims: (session, path) => componentOf(session, path)?.key === 'hooks',
  data: { parse: asJson, schema: pluginFileSchema },
  check: (file) => checkUnmarkedJson(file, pluginFileSchema(), 'hook'),
};

/** Not under names that mark a file as an example. */
const STANDALONE_FILE = /^(?:hooks(?:\.local)?|hooks\/(?:hooks|settings))\.json$/;

/** (hook-standalone-file) */
const standaloneFile: FileKind = {
  pattern: /\/(?:hooks(?:\.local)?|hooks\/settings)\.json$/,
  claims: (session, path) =>
    STANDALONE_FILE.test(locate(session, path)?.rest ?? '') && holdsEvents(CLAUDE_EVENTS, session, path),
  check: (file) => {
    const { folder = '', scope, rest } = locate(file.session, file.path) ?? {};
    const name = scope === 'project' && rest === 'hooks.local.json' ? 'settings.local.json' : 'settings.json';
    const schema = record({ hooks: hooksSchema('settings') }, undefined, { required: ['hooks'] });
    return unreadHooks(file, `outside plugins, hooks belong under "hooks" in ${name}`, child(folder, name), schema);
  },
};

const misplacedPluginFile = misplacedPluginHooksKind(CLAUDE_EVENTS, pluginRootOf, pluginFileSchema);

export const hooksConcept: Concept = {
  kinds: [pluginFile, standaloneFile, misplacedPluginFile],
  setup: (session) => [...sessionHooks(session), ...frontmatterHooks(session)].map(setupItemOf),
  personalFiles: (session) => {
    const folder = userFolder(session);
    return folder === undefined ? [] : [child(folder, 'hooks.json'), child(folder, 'hooks/hooks.json')];
  },
};
