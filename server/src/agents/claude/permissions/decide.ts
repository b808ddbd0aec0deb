import type { Verdict } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import type { ToolCall } from '../../../model/tool-call';

export function decide(_session: Session, _call: ToolCall): Verdict {
  return { decision: 'unknown', reason: '', rules: [] };
}
