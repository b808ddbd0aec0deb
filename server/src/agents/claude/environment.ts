import { isMachineScope } from '../../model/loadout';
import type { Session } from '../../model/session';
import { strongestSetting } from '../shared/layers';
import { settingsLayers } from './settings/layers';

/** The variables behind `--bare` and `--safe-mode` (simple-mode, safe-mode). */
export const SIMPLE_MODE = 'CLAUDE_CODE_SIMPLE';
export const SAFE_MODE = 'CLAUDE_CODE_SAFE_MODE';
/** The skill listing and all that a read adds are attachments (attachments-disabled). */
export const NO_ATTACHMENTS = 'CLAUDE_CODE_DISABLE_ATTACHMENTS';

/** An environment variable as Claude Code sees it: `env` in settings beats the shell (budget-variable-in-settings). */
export function variable(session: Session, name: string): string | undefined {
  // A project cannot choose these modes (safe-mode-in-project).
  const isPersonal = name === SIMPLE_MODE || name === SAFE_MODE;
  const layers = settingsLayers(session).filter(({ scope }) => !isPersonal || isMachineScope(scope));
  const node = strongestSetting(layers, 'env', name)?.value;
  return (node && 'value' in node ? String(node.value) : session.env[name]) || undefined;
}

export function isSwitchedOn(session: Session, name: string): boolean {
  return /^(?:1|true|yes|on)$/i.test(variable(session, name)?.trim() ?? '');
}

export function firstSwitchedOn(session: Session, ...names: readonly string[]): string | undefined {
  return names.find((name) => isSwitchedOn(session, name));
}
