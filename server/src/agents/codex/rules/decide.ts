import type { Verdict } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import type { ToolCall } from '../../../model/tool-call';
import { configRefusalOf } from '../config/refusal';
import { decideCommand } from './decide-command';
import { decideEdit, decideRead } from './decide-file';
import { decideTool } from './decide-tool';

export function decide(session: Session, call: ToolCall): Verdict {
  const refusal = configRefusalOf(session);
  if (refusal) return { decision: 'unknown', reason: `Codex does not start: ${refusal.reason}.`, rules: [] };
  if (call.kind === 'command') return decideCommand(session, call.command);
  if (call.kind === 'tool') return decideTool(session, call.name);
  return call.kind === 'read' ? decideRead(session, call.path) : decideEdit(session, call.path);
}
