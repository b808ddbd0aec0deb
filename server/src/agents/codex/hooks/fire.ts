import type { FiredHook, Verdict } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import type { ToolCall } from '../../../model/tool-call';
import { firedHookOf, matcherOf, type Stage, stagesAfter } from '../../shared/hooks/loaded';
import { matchesAny } from '../../shared/hooks/matcher-faults';
import { loadHooks } from './load';
import { CODEX_MATCHERS, namesOfTool, spellServer } from './matcher';

/** PreToolUse fires even for a forbidden command, and PostToolUse even for one that fails (hooks-fire-by-verdict-*). */
export function firedHooks(session: Session, call: ToolCall, verdict: Verdict): FiredHook[] {
  if (verdict.isToolWithheld) return [];
  // For an MCP tool, a hook is asked even where the user cannot be (explain-mcp-never-asks).
  const decision = call.kind === 'tool' && verdict.decision === 'deny' ? 'ask' : verdict.decision;
  const names = namesOfTool(toolOf(call));
  const hooks = loadHooks(session).filter(({ inactive }) => inactive === undefined);
  return [{ event: 'PreToolUse' }, ...stagesAfter(decision, [{ event: 'PostToolUse' }])].flatMap((stage) =>
    hooks
      .filter((hook) => hook.event === stage.event && matchesAny(CODEX_MATCHERS, matcherOf(hook), names))
      .map((hook) => firedHookOf(hook, hook.scope === 'plugin' && !session.assumeTrusted ? ifUnchanged(stage) : stage)),
  );
}

/** The hash of a plugin's files is not checked here. */
function ifUnchanged({ event, condition }: Stage): Stage {
  return {
    event,
    condition: `${condition ? `${condition}, and ` : ''}if its plugin is unchanged since it was trusted`,
  };
}

/** Codex reads files through the shell. */
function toolOf(call: ToolCall): string {
  if (call.kind === 'tool') return call.name.replace(/^mcp__.+?__/, spellServer);
  return call.kind === 'edit' ? 'apply_patch' : 'Bash';
}
