import type { Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { booleanAt, stringAt } from '../../../syntax/tree';
import { configValue } from '../config/layers';

export function stringSetting(session: Session, key: string): string | undefined {
  return stringAt(configValue(session, key));
}

/** Why Codex refuses instead of asking, if it does. `kind` is a key of the granular policy (explain-never-asks). */
export function whyNoQuestion(session: Session, kind?: 'rules' | 'sandbox_approval'): string | undefined {
  const policy = configValue(session, 'approval_policy');
  if (stringAt(policy) === 'never') return 'approval_policy is "never"';
  return kind && booleanAt(policy, 'granular', kind) === false
    ? `approval_policy.granular.${kind} is false`
    : undefined;
}

/** A sentence on what the sandbox and the approval policy leave to a call that no rule decides. */
export function leftToModes(session: Session): string {
  const profile = stringSetting(session, 'default_permissions');
  const mode = stringSetting(session, 'sandbox_mode');
  if (mode === 'danger-full-access' && !profile)
    return 'It runs unconfined and unasked: sandbox_mode is "danger-full-access".';
  const setting = profile
    ? `default_permissions ${quote(profile)}`
    : mode
      ? `sandbox_mode ${quote(mode)}`
      : 'sandbox_mode is not set';
  const closed = whyNoQuestion(session, 'sandbox_approval');
  return `It is confined to the sandbox (${setting}), and Codex ${closed ? `cannot leave that, as ${closed}` : 'asks before it leaves that'}.`;
}
