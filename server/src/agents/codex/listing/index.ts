import { isMachineScope } from '../../../model/loadout';
import type { Concept } from '../../agent';
import { skillFiles } from './discover';
import { listingFindings } from './findings';
import { misplacedOpenaiYamlKind, openaiYamlKind } from './openai-yaml';

export const listingConcept: Concept = {
  kinds: [openaiYamlKind, misplacedOpenaiYamlKind],
  findings: listingFindings,
  personalFiles: (session) =>
    skillFiles(session)
      .filter(({ root }) => isMachineScope(root.scope))
      .flatMap(({ path }) => [path, path.replace(/SKILL\.md$/, 'agents/openai.yaml')]),
};
