import type { Agent } from '../agent';
import { hooksConcept } from './hooks';
import { firedHooks } from './hooks/fire';
import { instructionsConcept } from './instructions';
import { loadInstructions } from './instructions/load';
import { launchFacts } from './launch-facts';
import { listingConcept } from './listing';
import { loadSkills } from './listing/load';
import { userFolder } from './locations';
import { mcpConcept } from './mcp';
import { CLAUDE } from './name';
import { decide } from './permissions/decide';
import { pluginsConcept } from './plugins';
import { REMEDIES } from './remedies';
import { settingsConcept } from './settings';
import { skillsConcept } from './skills';
import { subagentsConcept } from './subagents';
import { RECIPES } from './templates';

export const claude: Agent = {
  ...CLAUDE,
  markers: ['.claude', '.claude-plugin', 'CLAUDE.md', 'CLAUDE.local.md', '.mcp.json'],
  concepts: [
    pluginsConcept,
    skillsConcept,
    listingConcept,
    subagentsConcept,
    instructionsConcept,
    settingsConcept,
    mcpConcept,
    hooksConcept,
  ],
  remedies: REMEDIES,
  templates: RECIPES,
  personalFolder: userFolder,
  launchFacts,
  instructions: loadInstructions,
  skills: loadSkills,
  decide,
  firedHooks,
};
