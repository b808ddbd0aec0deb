import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import type { Session } from '../../../model/session';
import type { Schema } from '../../../schema/schema';
import { validate } from '../../../schema/validate';
import { nodeAt, stringsAt } from '../../../syntax/tree';
import { child, resolvePath } from '../../../workspace/paths';
import type { FileKind } from '../../agent';
import { asJson, jsonDocument } from '../documents';
import { neverRead } from '../misplaced';
import type { EventTable } from './events';
import { eventsIn } from './shapes';

/** Other tools keep files of the same name, with events of their own. */
export function holdsEvents(table: EventTable, { workspace }: Session, path: string): boolean {
  const { root } = jsonDocument(workspace, path);
  return eventsIn(table, nodeAt(root, 'hooks') ?? root).length > 0;
}

/**
 * Whether a file near a plugin's hooks/hooks.json was meant to be it. Not if that exists too, or if the manifest for
 * some other agent names the file.
 */
function standsInForPluginHooks({ workspace }: Session, root: string | undefined, path: string): boolean {
  if (root === undefined || workspace.exists(child(root, 'hooks/hooks.json'))) return false;
  if (!['hooks.json', 'hooks/hook.json'].some((name) => path === child(root, name))) return false;
  const manifests = workspace
    .list(root)
    .flatMap(({ name }) => (name.endsWith('-plugin') ? [`${name}/plugin.json`] : []));
  return ![...manifests, 'plugin.json', '.github/plugin/plugin.json']
    .flatMap((name) => stringsAt(jsonDocument(workspace, child(root, name)).root, 'hooks'))
    .some(({ value }) => resolvePath(root, value) === path);
}

/** The move is offered only if the file would be sound under `schema` in its new place. */
export function unreadHooks(file: AgentFile, reason: string, rightPath: string, schema: Schema): Problem[] {
  const isSound = validate(schema, { ...file, document: asJson(file) }).every(
    ({ severity }) => severity === 'information',
  );
  return [neverRead(file, reason, isSound ? rightPath : undefined)];
}

export function misplacedPluginHooksKind(
  table: EventTable,
  pluginRootOf: (session: Session, path: string) => string | undefined,
  schema: () => Schema,
): FileKind {
  return {
    pattern: /\/hooks?\.json$/,
    claims: (session, path) =>
      standsInForPluginHooks(session, pluginRootOf(session, path), path) && holdsEvents(table, session, path),
    check: (file) => {
      const reason = "a plugin's hooks belong in hooks/hooks.json, unless its manifest names another file";
      return unreadHooks(
        file,
        reason,
        child(pluginRootOf(file.session, file.path) ?? '', 'hooks/hooks.json'),
        schema(),
      );
    },
  };
}
