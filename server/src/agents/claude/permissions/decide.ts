import { EFFECTS } from '../../../model/effect';
import type { MatchedRule, Verdict } from '../../../model/loadout';
import { maskSecrets } from '../../../model/secrets';
import type { Session } from '../../../model/session';
import type { ToolCall } from '../../../model/tool-call';
import { count, didYouMean } from '../../../model/wording';
import { refusalOf } from '../settings/refusal';
import { judgeCommand } from './decide-command';
import { judgeFile } from './decide-file';
import { byRules, type Judgement } from './judgement';
import { activeRules, type LoadedRule, permissionRules, WAITS_FOR_TRUST } from './load';
import { namesTool, toolOf } from './match';
import { leftToMode } from './mode';
import { maskRule, type WrittenRule } from './rule';
import { isKnownTool, isMcpTool, NEEDS_APPROVAL, toolMeantBy } from './tools';

export function decide(session: Session, call: ToolCall): Verdict {
  const refusal = refusalOf(session);
  if (refusal) return { decision: 'unknown', reason: `Claude Code does not start: ${refusal.reason}.`, rules: [] };
  const { decision, reason, matched, parts = [] } = judge(session, activeRules(session), call);
  const rules = EFFECTS.flatMap((effect) => matched.filter((rule) => rule.effect === effect)).map(
    ({ text, effect, path, span }): MatchedRule => ({
      text: maskRule(text),
      effect,
      decides: effect === decision,
      path,
      offset: span.start,
    }),
  );
  return {
    decision,
    reason: decision === 'default' ? reason + trustNote(session, call) : reason,
    rules,
    parts: parts.length > 1 ? parts.map((part) => ({ ...part, text: maskSecrets(part.text) })) : undefined,
  };
}

/** Whether a command runs without asking, given a skill's grants besides the settings. `undefined` if we cannot know. */
export function grantsCover(session: Session, grants: readonly WrittenRule[], command: string): boolean | undefined {
  const granted = grants.map((rule): LoadedRule => ({
    ...rule,
    effect: 'allow',
    path: '',
    scope: 'project',
    sourceFolder: session.cwd,
  }));
  const { decision, needsNoApproval = false } = judgeCommand(session, [...activeRules(session), ...granted], command);
  return decision === 'unknown' ? undefined : decision === 'allow' || needsNoApproval;
}

function judge(session: Session, rules: readonly LoadedRule[], call: ToolCall): Judgement {
  if (call.kind === 'command') return judgeCommand(session, rules, call.command);
  const tool = toolOf(session, call);
  return call.kind === 'tool' ? judgeTool(session, rules, tool) : judgeFile(session, rules, tool, call.path);
}

function judgeTool(session: Session, rules: readonly LoadedRule[], tool: string): Judgement {
  if (!isKnownTool(tool)) {
    const reason = `Claude Code has no built-in tool of this name.${didYouMean(toolMeantBy(tool))}`;
    return { decision: 'unknown', reason, matched: [] };
  }
  const own = rules.filter(
    (rule) => namesTool(rule, tool) || (tool === 'Write' && rule.tool === 'Edit' && rule.pattern),
  );
  const ruled = byRules(own.filter(({ pattern }) => pattern === undefined));
  const rank = ruled ? EFFECTS.findIndex((effect) => effect === ruled.decision) : EFFECTS.length;
  const narrower = own.filter(({ pattern, effect }) => pattern !== undefined && EFFECTS.indexOf(effect) < rank);
  if (narrower.length > 0) {
    const reason = `The decision turns on the input of the call, which ${count(narrower.length, 'rule')} may match.`;
    return { decision: 'unknown', reason, matched: [...narrower, ...(ruled?.matched ?? [])] };
  }
  if (ruled) return ruled;
  const outcome =
    isMcpTool(tool) || NEEDS_APPROVAL.has(tool)
      ? leftToMode(session)
      : 'Claude Code needs no approval for ordinary uses of this tool.';
  return { decision: 'default', reason: `No rule matches. ${outcome}`, matched: [] };
}

function trustNote(session: Session, call: ToolCall): string {
  const waiting = permissionRules(session).filter(({ inactive }) => inactive === WAITS_FOR_TRUST);
  const wouldAllow =
    waiting.length > 0 && judge(session, [...activeRules(session), ...waiting], call).decision === 'allow';
  return wouldAllow ? " The project's rules allow it once the folder is trusted." : '';
}
