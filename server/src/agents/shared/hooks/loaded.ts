import type { FiredHook, Scope, SetupItem, Verdict } from '../../../model/loadout';
import { maskSecrets } from '../../../model/secrets';
import { stringAt } from '../../../syntax/tree';
import { labelOfHandler, type WrittenHandler } from './handlers';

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
