import type { LaunchFacts } from '../../model/loadout';
import { type Session, sessionFor } from '../../model/session';
import { effectiveModel } from './listing/limit';
import { MODELS_TO_PICK } from './listing/models';
import { isTrusted } from './state';

const TRUSTED: LaunchFacts['trust'] = {
  state: 'trusted',
  consequence: "Claude Code applies all of the project's configuration.",
};

const NOT_YET_TRUSTED: LaunchFacts['trust'] = {
  state: 'not yet trusted',
  consequence:
    "Until you accept its trust prompt, Claude Code leaves out the project's allow rules, its subagents' hooks and plugins in .claude/skills.",
};

export function launchFacts(session: Session): LaunchFacts {
  const model = effectiveModel(session);
  const real = sessionFor(session.workspace, { ...session, assumeTrusted: false });
  return {
    model,
    models: MODELS_TO_PICK.includes(model) ? MODELS_TO_PICK : [model, ...MODELS_TO_PICK],
    trust: isTrusted(real) ? TRUSTED : NOT_YET_TRUSTED,
  };
}
