import type { SetupItem } from '../../model/loadout';
import type { Session } from '../../model/session';
import type { Agent, Concept } from '../agent';
import { configConcept } from './config';
import { refusalOf } from './config/refusal';
import { hooksConcept } from './hooks';
import { firedHooks } from './hooks/fire';
import { instructionsConcept } from './instructions';
import { loadInstructions } from './instructions/load';
import { launchFacts } from './launch-facts';
import { listingConcept } from './listing';
import { loadSkills } from './listing/load';
import { codexHome } from './locations';
import { CODEX } from './name';
import { pluginsConcept } from './plugins';
import { REMEDIES } from './remedies';
import { rulesConcept } from './rules';
import { decide } from './rules/decide';
import { skillsConcept } from './skills';
import { subagentsConcept } from './subagents';
import { RECIPES } from './templates';

export const codex: Agent = {
  ...CODEX,
  markers: ['.codex', '.codex-plugin', '.agents', 'AGENTS.md', 'AGENTS.override.md'],
  concepts: [
    pluginsConcept,
    skillsConcept,
    listingConcept,
    subagentsConcept,
    instructionsConcept,
    configConcept,
    rulesConcept,
    hooksConcept,
  ].map(needingStart),
  remedies: REMEDIES,
  templates: RECIPES,
  personalFolder: codexHome,
  launchFacts,
  instructions: loadInstructions,
  skills: loadSkills,
  decide,
  firedHooks,
};

/** Nothing is loaded by a Codex that does not start. */
function needingStart(concept: Concept): Concept {
  const stopped = (item: SetupItem): SetupItem =>
    item.status === 'loaded' ? { ...item, status: 'inactive', reason: 'Codex does not start' } : item;
  const setup = (session: Session): readonly SetupItem[] => {
    const items = concept.setup?.(session) ?? [];
    return refusalOf(session) === undefined ? items : items.map(stopped);
  };
  return { ...concept, setup };
}
