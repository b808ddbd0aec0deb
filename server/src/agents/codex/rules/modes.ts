// The approval policy and the sandbox in force, once requirements.toml has had its say.
import type { Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { booleanAt, itemsOf, type Node, nodeAt, stringAt, stringsAt } from '../../../syntax/tree';
import { configLayers, configValue, projectRoot, requirement, trustOf } from '../config/layers';
import { whyOverruled } from '../config/overruled';
import { sandboxChoice } from '../config/permission-flaws';

const GRANULAR_KINDS = ['sandbox_approval', 'rules', 'mcp_elicitations', 'skill_approval', 'request_permissions'];
const BUILT_IN_MODES = new Map([
  [':read-only', 'read-only'],
  [':workspace', 'workspace-write'],
  [':danger-full-access', 'danger-full-access'],
]);

export interface Sandbox {
  /** Absent under a permission profile that is not built in. */
  readonly mode?: string;
  readonly profile?: string;
  /** What chose it. */
  readonly origin: string;
}

/** A forbidden mode gives way to read-only, whatever else is allowed (explain-required-mode, explain-required-deny-read-full). */
export function sandboxOf(session: Session): Sandbox {
  const chosen = chosenSandbox(session);
  const { mode } = chosen;
  const allowed = requirement(session, 'allowed_sandbox_modes');
  const hidesPaths = itemsOf(requirement(session, 'permissions', 'filesystem', 'deny_read')).length > 0;
  const isForbidden =
    (mode === 'danger-full-access' && hidesPaths) ||
    (mode !== undefined && allowed !== undefined && !stringsAt(allowed).some(({ value }) => value === mode));
  return isForbidden ? { mode: 'read-only', origin: `read-only, as requirements.toml forbids ${quote(mode)}` } : chosen;
}

/** (explain-files-unset-mode, explain-mode-beats-profile, explain-required-profile) */
function chosenSandbox(session: Session): Sandbox {
  const choice = sandboxChoice(configLayers(session));
  const name = stringAt(choice?.value);
  const profile = choice?.key.value === 'default_permissions' ? name : undefined;
  const allowed = requirement(session, 'allowed_permission_profiles');
  if (allowed && (profile === undefined || !booleanAt(allowed, profile)))
    return profileSandbox(
      stringAt(requirement(session, 'default_permissions')) ?? ':workspace',
      ' of requirements.toml',
    );
  if (profile !== undefined) return profileSandbox(profile);
  if (name !== undefined) return { mode: name, origin: `sandbox_mode ${quote(name)}` };
  const isKnown = trustOf(session, projectRoot(session)) !== undefined;
  return { mode: isKnown ? 'workspace-write' : 'read-only', origin: 'sandbox_mode is not set' };
}

function profileSandbox(profile: string, source = ''): Sandbox {
  const mode = BUILT_IN_MODES.get(profile);
  return { mode, profile: mode ? undefined : profile, origin: `default_permissions ${quote(profile)}${source}` };
}

/** A forbidden policy gives way to the first one allowed (explain-required-policy, explain-required-policy-default). */
function approvalPolicyOf(session: Session): Node | undefined {
  const own = configValue(session, 'approval_policy');
  const allowed = itemsOf(requirement(session, 'allowed_approval_policies'));
  if (allowed.length === 0) return own;
  const stands =
    own?.kind === 'map'
      ? allowed.some((each) => nodeAt(each, 'granular') && refusalsOf(each) === refusalsOf(own))
      : own
        ? !whyOverruled(session, ['approval_policy'], own)
        : allowed.some((each) => /^on-(?:request|failure)$/.test(stringAt(each) ?? ''));
  return stands ? own : allowed[0];
}

function refusalsOf(policy: Node): string {
  return GRANULAR_KINDS.filter((kind) => !booleanAt(policy, 'granular', kind)).join();
}

/** Only requirements.toml can still choose this policy (explain-required-untrusted). */
export function asksAboutEverything(session: Session): boolean {
  return stringAt(approvalPolicyOf(session)) === 'untrusted';
}

/** Why Codex refuses instead of asking, if it does. `kind` is a key of the granular policy (explain-never-asks). */
export function whyNoQuestion(session: Session, kind?: 'rules' | 'sandbox_approval'): string | undefined {
  const policy = approvalPolicyOf(session);
  if (stringAt(policy) === 'never') return 'approval_policy is "never"';
  return kind && booleanAt(policy, 'granular', kind) === false
    ? `approval_policy.granular.${kind} is false`
    : undefined;
}

/** A sentence on what the sandbox and the approval policy leave to a call that no rule decides. */
export function leftToModes(session: Session): string {
  if (asksAboutEverything(session))
    return 'Codex asks first, as requirements.toml sets the "untrusted" approval policy.';
  const { mode, origin } = sandboxOf(session);
  if (mode === 'danger-full-access') return `It runs unconfined and unasked (${origin}).`;
  const closed = whyNoQuestion(session, 'sandbox_approval');
  return `It is confined to the sandbox (${origin}), and Codex ${closed ? `cannot leave that, as ${closed}` : 'asks before it leaves that'}.`;
}
