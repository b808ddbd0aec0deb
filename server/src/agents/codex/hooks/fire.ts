import type { FiredHook, Verdict } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import type { ToolCall } from '../../../model/tool-call';

export function firedHooks(_session: Session, _call: ToolCall, _verdict: Verdict): FiredHook[] {
  return [];
}
