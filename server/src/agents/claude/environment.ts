import type { Session } from '../../model/session';
import { strongestSetting } from '../shared/layers';
import { settingsLayers } from './settings/layers';

/** An environment variable as Claude Code sees it: `env` in settings beats the shell (budget-variable-in-settings). */
export function variable(session: Session, name: string): string | undefined {
  const node = strongestSetting(settingsLayers(session), 'env', name)?.value;
  return (node && 'value' in node ? String(node.value) : session.env[name]) || undefined;
}

export function isSwitchedOn(session: Session, name: string): boolean {
  return /^(?:1|true|yes|on)$/i.test(variable(session, name)?.trim() ?? '');
}
