import type { FiredHook, Scope, SetupItem, Verdict } from '../../../model/loadout';
import { maskSecrets } from '../../../model/secrets';
import { stringAt } from '../../../syntax/tree';
import type { HookEvent } from './events';
import { labelOfHandler, type WrittenHandler } from './handlers';
import { deadPartOf, type MatcherDialect, matchesAll, MAX_MATCHER_LENGTH, searchMatcher } from './matcher-faults';

/** A handler of the session, wherever it is written. */
export interface LoadedHook extends WrittenHandler {
  readonly path: string;
  readonly scope: Scope;
  /** Why it does not run. */
  readonly inactive?: string;
}

export function matcherOf({ group }: WrittenHandler): string {
  return stringAt(group, 'matcher') ?? '';
}

/** Why the matcher keeps the hook from ever firing. A tool that is merely unknown to us may still exist. */
export function matcherFailure(
  dialect: MatcherDialect,
  { matcher: target }: HookEvent,
  hook: WrittenHandler,
): string | undefined {
  const matcher = matcherOf(hook);
  if (!target || matchesAll(matcher) || matcher.length > MAX_MATCHER_LENGTH) return undefined;
  if ('error' in searchMatcher(dialect, matcher, [])) return 'its matcher is not valid';
  const dead = deadPartOf(dialect, target, matcher);
  return dead?.isAllDead && !dead.isHarmless ? 'its matcher never matches' : undefined;
}

export function setupItemOf(hook: LoadedHook): SetupItem {
  const { event, handler, path, scope, inactive } = hook;
  return {
    kind: 'hook',
    name: labelOfHandler(handler),
    group: maskSecrets(event),
    detail: maskSecrets(matcherOf(hook)) || undefined,
    status: inactive === undefined ? 'loaded' : 'inactive',
    reason: inactive,
    scope,
    path,
    offset: handler.start,
  };
}

/** An event on the way of a tool call. */
export interface Stage {
  readonly event: string;
  readonly condition?: string;
}

/** The stages between PreToolUse and the end of the call. `outcomes` are those that follow once the tool has run. */
export function stagesAfter(decision: Verdict['decision'], outcomes: readonly Stage[]): Stage[] {
  if (decision === 'deny') return [];
  if (decision === 'allow') return [...outcomes];
  const gate = decision === 'ask' ? 'if the call is approved' : 'if the call goes ahead';
  return [
    { event: 'PermissionRequest', condition: decision === 'ask' ? undefined : 'if the call needs approval' },
    ...outcomes.map(({ event, condition }) => ({
      event,
      condition: condition?.replace('if the call', `${gate} and`) ?? gate,
    })),
  ];
}

export function firedHookOf({ handler, path }: LoadedHook, { event, condition }: Stage): FiredHook {
  return { event, command: labelOfHandler(handler), path, offset: handler.start, condition };
}
