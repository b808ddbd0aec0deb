import type { LaunchFacts } from '../../model/loadout';
import type { Session } from '../../model/session';
import { projectRoot, recordedTrustOf } from './config/layers';
import { effectiveModel } from './listing/limit';
import { MODELS } from './listing/models';
import { codexHome, workingFolder } from './locations';

const CONSEQUENCES: Record<LaunchFacts['trust']['state'], string> = {
  trusted: "Codex applies all of the project's configuration.",
  'not yet trusted':
    "Codex reads AGENTS.md and lists the project's skills, but ignores the config, hooks, rules and agents in .codex until you trust the project.",
  untrusted:
    "Codex ignores AGENTS.md, and the config, hooks, rules and agents in .codex. It still lists the project's skills.",
};

export function launchFacts(session: Session): LaunchFacts {
  const state = recordedTrustOf(session, workingFolder(session), projectRoot(session)) ?? 'not yet trusted';
  const model = effectiveModel(session);
  const offered = MODELS.filter(({ hidden }) => !hidden).map(({ name }) => name);
  return {
    model,
    models: offered.includes(model) ? offered : [model, ...offered],
    profiles: profilesOf(session),
    trust: { state, consequence: CONSEQUENCES[state] },
  };
}

function profilesOf(session: Session): string[] {
  const home = codexHome(session);
  const entries = home === undefined ? [] : session.workspace.list(home);
  return entries.flatMap(({ name }) => /^(.+)\.config\.toml$/.exec(name)?.[1] ?? []).sort();
}
