// What settings, approvals and the environment say about instruction files.
import picomatch from 'picomatch';
import { isMachineScope } from '../../../model/loadout';
import { displayPath, type Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { booleanAt, stringsAt } from '../../../syntax/tree';
import { MAX_PATTERN_LENGTH } from '../../../workspace/ignore-rules';
import { memoize } from '../../../workspace/memo';
import { guardedTest, mayBacktrack } from '../../../workspace/time-limit';
import { everySetting, strongestSetting } from '../../shared/layers';
import { readDenyFor } from '../permissions/match';
import { settingsLayers } from '../settings/layers';
import { projectState } from '../state';

const AGENTS_MD_PLUGIN_IDS = ['agents-md@builtin', 'cc-plugin-agents-md@builtin'];
const MODES = ['claude-md-or-agents-md', 'claude-md-and-agents-md', 'claude-md', 'managed-only'] as const;

export type InstructionMode = (typeof MODES)[number];

export const instructionMode = memoize((session: Session): InstructionMode => {
  const layers = settingsLayers(session);
  const switches = AGENTS_MD_PLUGIN_IDS.map((id) => strongestSetting(layers, 'enabledPlugins', id)).filter(Boolean);
  if (booleanAt(switches.at(-1)?.value) === false) return 'claude-md';
  // A project cannot choose the mode, though it can switch the plugin off (agents-md-mode-in-project).
  const personal = layers.filter(({ scope }) => isMachineScope(scope));
  // The stronger file wins under either id (agents-md-mode-ids).
  const chosen = personal
    .flatMap(({ document }) =>
      AGENTS_MD_PLUGIN_IDS.flatMap((id) =>
        stringsAt(document.root, 'pluginConfigs', id, 'options', 'instructionFiles'),
      ),
    )
    .at(-1);
  return MODES.find((mode) => mode === chosen?.value) ?? 'claude-md-or-agents-md';
});

export const approvesExternalImports = memoize(
  (session: Session): boolean => booleanAt(projectState(session), 'hasClaudeMdExternalIncludesApproved') === true,
);

const excludes = memoize((session: Session) =>
  everySetting(settingsLayers(session), 'claudeMdExcludes').flatMap(({ value, layer }) =>
    stringsAt(value).map(({ value: glob }) => ({ layer, test: globTest(glob) })),
  ),
);

function globTest(glob: string): (path: string) => boolean | undefined {
  if (glob.length > MAX_PATTERN_LENGTH) return () => false;
  try {
    const test = picomatch(glob.replaceAll('\\', '/'), { dot: true });
    // picomatch passes groups on to its regex.
    return mayBacktrack(glob) || glob.includes('(') ? guardedTest((path) => test(path)) : (path) => test(path);
  } catch {
    return () => false;
  }
}

/** Why `claudeMdExcludes` removes the file. Patterns apply to the absolute path (excludes-no-match). */
export const exclusionOf = memoize((session: Session, path): string | undefined => {
  const found = excludes(session).find(({ test }) => test(path));
  return found && `excluded by claudeMdExcludes in ${displayPath(session, found.layer.path)}`;
});

/** Why a permission rule keeps the file from being read (deny-read). */
export const denialOf = memoize((session: Session, path): string | undefined => {
  const rule = readDenyFor(session, path);
  return rule && `denied by the rule ${quote(rule.text)}`;
});
