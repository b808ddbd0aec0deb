import type { FiredHook, Verdict } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import type { ToolCall } from '../../../model/tool-call';
import { nodeAt, stringAt, valueOf } from '../../../syntax/tree';
import { firedHookOf, matcherOf, type Stage, stagesAfter } from '../../shared/hooks/loaded';
import { matchesAny } from '../../shared/hooks/matcher-faults';
import { conditionHolds, isDeniedAsGiven, toolOf } from '../permissions/match';
import { parseRule } from '../permissions/rule';
import { CLAUDE_EVENTS } from './events';
import { type ClaudeHook, sessionHooks } from './load';
import { CLAUDE_MATCHERS, namesOfTool } from './matcher';

const OUTCOMES: readonly Stage[] = [
  { event: 'PostToolUse', condition: 'if the call succeeds' },
  { event: 'PostToolUseFailure', condition: 'if the call fails' },
];

/** The hooks of one event start together. They are listed in the order in which they were loaded. */
export function firedHooks(session: Session, call: ToolCall, verdict: Verdict): FiredHook[] {
  const names = namesOfTool(toolOf(session, call));
  const hooks = sessionHooks(session).filter(({ inactive }) => inactive === undefined);
  return stagesOf(session, call, verdict).flatMap(({ event, condition }) => {
    const hasMatcher = CLAUDE_EVENTS.events.get(event)?.matcher !== undefined;
    const matched = hooks.filter(
      (hook) => hook.event === event && (!hasMatcher || matchesAny(CLAUDE_MATCHERS, matcherOf(hook), names)),
    );
    return [...new Map(matched.map((hook) => [identityOf(hook), hook])).values()].flatMap((hook) => {
      const rule = stringAt(hook.handler, 'if');
      const holds = rule ? conditionHolds(session, parseRule(rule), call) : true;
      const doubt = holds ? undefined : 'if the input matches its "if"';
      const conditions = [condition, doubt].filter(Boolean).join(', and ');
      return holds === false ? [] : [firedHookOf(hook, { event, condition: conditions || undefined })];
    });
  });
}

/** A denied command still reaches PreToolUse. A denied file, or a tool that is denied as a whole, does not (hook-fire-by-verdict-*). */
function stagesOf(session: Session, call: ToolCall, { decision, rules }: Verdict): Stage[] {
  const isToolRemoved = rules.some(({ effect, text }) => effect === 'deny' && parseRule(text).pattern === undefined);
  const isFileDenied = (call.kind === 'read' || call.kind === 'edit') && isDeniedAsGiven(session, call.kind, call.path);
  const isStoppedEarly = decision === 'deny' && (isFileDenied || isToolRemoved);
  return [
    ...(isStoppedEarly ? [] : [{ event: 'PreToolUse' }]),
    ...stagesAfter(decision, OUTCOMES),
    { event: 'PostToolBatch' },
  ];
}

function identityOf({ handler, plugin }: ClaudeHook): string {
  const values = ['type', 'command', 'args', 'url', 'prompt', 'server', 'tool', 'input', 'if'].map((key) => {
    const node = nodeAt(handler, key);
    return node ? valueOf(node) : '';
  });
  return JSON.stringify([plugin, values]);
}
