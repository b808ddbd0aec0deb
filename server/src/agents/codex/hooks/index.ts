import type { AgentFile } from '../../../model/agent-file';
import type { LocatedProblem, Problem } from '../../../model/finding';
import type { Session } from '../../../model/session';
import { validate } from '../../../schema/validate';
import { BOM, firstLine } from '../../../syntax/span';
import { entryOf } from '../../../syntax/tree';
import { child, nameOf, parentOf } from '../../../workspace/paths';
import type { Concept, FileKind } from '../../agent';
import { asJson, jsonDocument } from '../../shared/documents';
import { handlersIn } from '../../shared/hooks/handlers';
import { setupItemOf } from '../../shared/hooks/loaded';
import { holdsEvents, misplacedPluginHooksKind, unreadHooks } from '../../shared/hooks/unread-files';
import { type ConfigLayer, configFiles, configLayers } from '../config/layers';
import { isLayerFolder } from '../locations';
import { componentOf, pluginRootOf } from '../plugins/root';
import { CODEX_EVENTS } from './events';
import { hooksFileOf, loadHooks, whyAllAreOff } from './load';
import { hooksFileSchema } from './schema';

const hooksFile: FileKind = {
  pattern: /\.json$/,
  claims: (session, path) =>
    (nameOf(path) === 'hooks.json' && isLayerFolder(session, parentOf(path))) ||
    componentOf(session, path)?.key === 'hooks',
  data: { parse: asJson, schema: () => hooksFileSchema() },
  check: checkHooksFile,
  needsUtf8: true,
};

function checkHooksFile(file: AgentFile): Problem[] {
  const problems = validate(hooksFileSchema(), { ...file, document: asJson(file) });
  if (!file.text.startsWith(BOM)) return problems;
  // An editor hides the mark, so no edit can remove it (hooks-bom).
  const message =
    'Codex drops every hook in this file: it starts with a byte order mark. Save it as UTF-8 without one.';
  return [{ rule: 'syntax-error', severity: 'error', span: firstLine(file.text), message }, ...problems];
}

const fileInHooksFolder: FileKind = {
  pattern: /\/hooks\/hooks\.json$/,
  claims: (session, path) => {
    const { workspace } = session;
    const layer = parentOf(parentOf(path));
    const isLinked = (): boolean => workspace.realPath(child(layer, 'hooks.json')) === workspace.realPath(path);
    return isLayerFolder(session, layer) && !isLinked() && holdsEvents(CODEX_EVENTS, session, path);
  },
  check: (file) =>
    unreadHooks(
      file,
      'hooks.json belongs beside config.toml, not in a hooks folder',
      child(parentOf(parentOf(file.path)), 'hooks.json'),
      hooksFileSchema(),
    ),
};

const misnamedFile: FileKind = {
  pattern: /\/hook\.json$/,
  claims: (session, path) => isLayerFolder(session, parentOf(path)) && holdsEvents(CODEX_EVENTS, session, path),
  check: (file) =>
    unreadHooks(file, 'its name must be hooks.json', child(parentOf(file.path), 'hooks.json'), hooksFileSchema()),
};

const misplacedPluginFile = misplacedPluginHooksKind(CODEX_EVENTS, pluginRootOf, hooksFileSchema);

/** The `hooks` key of each of a layer's two files, if it has handlers. */
function hookTablesOf({ workspace }: Session, layer: ConfigLayer): Pick<LocatedProblem, 'path' | 'span'>[] {
  const file = hooksFileOf(layer);
  const places = file === undefined ? [layer] : [layer, { path: file, document: jsonDocument(workspace, file) }];
  return places.flatMap(({ path, document }) => {
    const entry = entryOf(document.root, 'hooks');
    return entry && handlersIn(entry.value).length > 0 ? [{ path, span: entry.key }] : [];
  });
}

/** (hooks-inline-and-json) */
function layersWithBothForms(session: Session): LocatedProblem[] {
  const message =
    'Codex runs these hooks, but warns at each start: this folder has hooks in both config.toml and hooks.json.';
  return configLayers(session)
    .filter(({ scope }) => !whyAllAreOff(session, scope))
    .map((layer) => hookTablesOf(session, layer))
    .flatMap((tables) => (tables.length > 1 ? tables : []))
    .map((table) => ({ ...table, rule: 'hook-in-two-files', severity: 'information', message }));
}

function idleHooks(session: Session): LocatedProblem[] {
  return configLayers(session).flatMap((layer) => {
    const reason = whyAllAreOff(session, layer.scope);
    if (reason === undefined) return [];
    const message = `Codex runs none of these hooks: ${reason}.`;
    return hookTablesOf(session, layer).map((table): LocatedProblem => ({
      ...table,
      rule: 'config-no-effect',
      severity: 'warning',
      message,
    }));
  });
}

export const hooksConcept: Concept = {
  kinds: [hooksFile, fileInHooksFolder, misnamedFile, misplacedPluginFile],
  findings: (session) => [...idleHooks(session), ...layersWithBothForms(session)],
  setup: (session) => loadHooks(session).map(setupItemOf),
  personalFiles: (session) =>
    configFiles(session)
      .filter(({ role }) => role === 'user' || role === 'system')
      .flatMap(({ folder }) => [child(folder, 'hooks.json'), child(folder, 'hooks/hooks.json')]),
};
