// The variables and settings that take whole groups of skills out of the listing.
import { displayPath, type Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { booleanAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { strongestSetting } from '../../shared/layers';
import { firstSwitchedOn, isSwitchedOn, NO_ATTACHMENTS, SAFE_MODE, SIMPLE_MODE } from '../environment';
import { activeRules } from '../permissions/load';
import { namesTool } from '../permissions/match';
import { settingsLayers } from '../settings/layers';
import { mainAgent } from '../subagents/main-agent';
import type { SkillFile } from './discover';

/** Why no listing is sent at all, as a clause (deny-tool, deny-tool-glob, main-agent-without-skill-tool, simple-mode). */
export function whyNoListing(session: Session): string | undefined {
  const denial = activeRules(session).find(
    (rule) => rule.effect === 'deny' && rule.pattern === undefined && namesTool(rule, 'Skill'),
  );
  if (denial) return `${displayPath(session, denial.path)} denies the Skill tool`;
  const agent = mainAgent(session);
  if (agent?.lacksSkillTool) return `the main agent ${quote(agent.name)} has no Skill tool`;
  const variable = firstSwitchedOn(session, SIMPLE_MODE, NO_ATTACHMENTS);
  return variable && `${variable} is set`;
}

/** (safe-mode, managed-skills-disabled, workflows-disabled) */
export function whySwitchedOff(session: Session, { kind, scope }: SkillFile): string | undefined {
  if (kind === 'workflow' && areWorkflowsOff(session)) return 'workflows are disabled';
  const isManaged = kind === 'skill' && scope === 'managed';
  const variable = safeMode(session) ?? (isManaged ? firstSwitchedOn(session, NO_MANAGED_SKILLS) : undefined);
  return variable && `${variable} is set`;
}

const NO_MANAGED_SKILLS = 'CLAUDE_CODE_DISABLE_POLICY_SKILLS';
const safeMode = memoize((session: Session) => firstSwitchedOn(session, SAFE_MODE));

/** A built-in skill goes with the feature that it explains (workflows-disabled, cron-disabled). */
export function whyFeatureIsOff(session: Session, builtIn: string): string | undefined {
  if (builtIn === 'workflow-authoring' && areWorkflowsOff(session)) return 'workflows are disabled';
  const isOff = (id: string): boolean =>
    booleanAt(strongestSetting(settingsLayers(session), 'enabledPlugins', id)?.value) === false;
  // (built-in-plugin-disabled)
  if (builtIn === 'plugin-authoring' && [`${builtIn}@builtin`, `cc-plugin-${builtIn}@builtin`].some(isOff))
    return 'its plugin is switched off';
  return builtIn === 'loop' && isSwitchedOn(session, 'CLAUDE_CODE_DISABLE_CRON') ? 'scheduling is disabled' : undefined;
}

function areWorkflowsOff(session: Session): boolean {
  const setting = (key: string): boolean | undefined =>
    booleanAt(strongestSetting(settingsLayers(session), key)?.value);
  return (
    isSwitchedOn(session, 'CLAUDE_CODE_DISABLE_WORKFLOWS') ||
    setting('disableWorkflows') === true ||
    setting('enableWorkflows') === false
  );
}
