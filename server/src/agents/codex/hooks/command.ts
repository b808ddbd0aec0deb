import type { ParsedFile } from '../../../model/agent-file';
import type { Place, Traits } from '../../../schema/schema';
import { scanShell } from '../../../syntax/shell';
import { entryOf, stringAt, type StringNode } from '../../../syntax/tree';
import { isWithin, nameOf, parentOf } from '../../../workspace/paths';
import { scriptsIn, unclosedQuote, type UnsetFolder, unsetVariable } from '../../shared/hooks/command-checks';
import { eventAt } from '../../shared/hooks/events';
import { type HookSetting, scriptProblems, scriptReferences } from '../../shared/hooks/script-checks';
import { codexHome } from '../locations';
import { pluginRootOf } from '../plugins/root';
import { CODEX_EVENTS } from './events';

const GIT_ROOT_COMMAND = '$(git rev-parse --show-toplevel)';
const PLUGIN_ROOT = '${PLUGIN_ROOT}';

export const commandTraits: Traits<StringNode> = {
  check: (node, file, place) => {
    const handler = place.parent?.node;
    const isReplaced = entryOf(handler, 'commandWindows') ?? entryOf(handler, 'command_windows');
    if (isReplaced && file.session.workspace.host.platform === 'win32') return [];
    const script = scanShell(node.value);
    if (script.problem) return unclosedQuote(file, node, script);
    const setting = settingOf(file, place);
    return [
      ...unsetVariable(file, node, script, (name) => unsetFolder(name, setting.home !== undefined)),
      ...scriptsIn(node, script).flatMap((each) => scriptProblems(setting, each)),
    ];
  },
  references: (node, file, place) => scriptReferences(settingOf(file, place), scriptsIn(node, scanShell(node.value))),
};

function settingOf(file: ParsedFile, place: Place): HookSetting {
  const { session, path } = file;
  const folder = parentOf(path);
  const isLayer = nameOf(folder) === '.codex' || folder === codexHome(session) || path.endsWith('.toml');
  const isProject =
    nameOf(folder) === '.codex' && isWithin(session.root, path) && parentOf(folder) !== session.workspace.host.home;
  const plugin = isLayer ? undefined : pluginRootOf(session, path);
  return {
    file,
    projects: isProject ? [parentOf(folder), session.root] : [],
    folders: new Map(plugin === undefined ? [] : ['PLUGIN_ROOT', 'CLAUDE_PLUGIN_ROOT'].map((name) => [name, [plugin]])),
    // (hooks-run-in-start-folder)
    anchor:
      parentOf(folder) === session.root
        ? { spelling: GIT_ROOT_COMMAND, hazard: 'when it is started in a subfolder' }
        : undefined,
    home: plugin === undefined ? undefined : { folder: plugin, spelling: PLUGIN_ROOT },
    isGuard:
      eventAt(CODEX_EVENTS, place)?.name === 'PreToolUse' && stringAt(place.parent?.node, 'onFailure') !== 'block',
  };
}

/** (hooks-run-in-start-folder, plugin-default-locations) */
function unsetFolder(name: string, isInPlugin: boolean): UnsetFolder | undefined {
  if (/^(?:CLAUDE|CODEX)_PROJECT_(?:DIR|ROOT)$/.test(name))
    return { reason: `no variable holds the project's folder. Use ${GIT_ROOT_COMMAND}.`, meant: GIT_ROOT_COMMAND };
  if (!isInPlugin)
    return /^(?:CLAUDE_|CODEX_)?PLUGIN_(?:ROOT|DATA)$/.test(name)
      ? { reason: 'it is set only for plugins.' }
      : undefined;
  return name === 'CODEX_PLUGIN_ROOT'
    ? { reason: `the plugin's folder is ${PLUGIN_ROOT}.`, meant: PLUGIN_ROOT }
    : undefined;
}
