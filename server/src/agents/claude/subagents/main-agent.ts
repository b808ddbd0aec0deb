// The subagent that the `agent` setting makes the main conversation.
import type { Session } from '../../../model/session';
import { nodeAt, stringAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { strongestSetting } from '../../shared/layers';
import { claudeFrontmatter } from '../frontmatter';
import { rulesIn } from '../permissions/rule';
import { settingsLayers } from '../settings/layers';
import { loadSubagents } from './load';

export interface MainAgent {
  readonly name: string;
  readonly model?: string;
  readonly lacksSkillTool: boolean;
}

/** (main-agent-model, main-agent-without-skill-tool) */
export const mainAgent = memoize((session: Session): MainAgent | undefined => {
  const name = stringAt(strongestSetting(settingsLayers(session), 'agent')?.value);
  const found = name && loadSubagents(session).find((each) => each.name === name && !each.inactive);
  if (!found) return undefined;
  const { root, text } = claudeFrontmatter(session.workspace, found.path).document;
  const toolsIn = (key: string): string[] => rulesIn(text, nodeAt(root, key)).map(({ tool }) => tool);
  const isGiven = !nodeAt(root, 'tools') || toolsIn('tools').some((tool) => tool === 'Skill' || tool === '*');
  const model = stringAt(root, 'model');
  return {
    name: found.name,
    model: model?.toLowerCase() === 'inherit' ? undefined : model,
    lacksSkillTool: !isGiven || toolsIn('disallowedTools').includes('Skill'),
  };
});
