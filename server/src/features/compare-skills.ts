import type { Skill } from '../model/loadout';
import { once } from '../workspace/memo';
import { finderByName, type Named, type Thing } from './compare-names';
import type { Launched } from './views/viewpoint';

interface OwnSkill extends Named, Pick<Skill, 'manualOnly' | 'reason'> {
  readonly path: string;
  /** Whether the user or the model can start it. */
  readonly isUsable: boolean;
}

export function compareSkills(has: Launched, lacks: Launched, file: string | undefined): Thing[] {
  const twinsOf = twinFinder(lacks, file);
  return skillsOf(has, file)
    .filter(({ isUsable }) => isUsable)
    .map((skill) => {
      const twins = twinsOf(skill);
      const isShared = twins.some(({ isUsable }) => isUsable);
      return { name: skill.name, path: skill.path, offset: 0, isShared, inactiveBecause: twins[0]?.reason };
    });
}

export function compareManualOnly(has: Launched, lacks: Launched, file: string | undefined): Thing[] {
  const twinsOf = once(() => twinFinder(lacks, file));
  return skillsOf(has, file)
    .filter(({ manualOnly }) => manualOnly)
    .map((skill) => {
      const isShared = twinsOf()(skill).every(({ isUsable, manualOnly }) => !isUsable || manualOnly);
      return { name: skill.name, path: skill.path, offset: 0, isShared };
    });
}

function skillsOf({ agent, session }: Launched, file: string | undefined): OwnSkill[] {
  return agent
    .skills(session, file)
    .skills.flatMap(({ name, path, origin, status, reason, manualOnly, overBudget }) => {
      const isUsable = manualOnly || overBudget || (status !== 'hidden' && status !== 'dropped');
      return path === undefined
        ? []
        : { name, path, inPlugin: origin.startsWith('Plugin'), isUsable, manualOnly, reason };
    });
}

/** One agent names a skill by its folder and another by its `name`, so the file counts too. */
function twinFinder(other: Launched, file: string | undefined): (skill: OwnSkill) => OwnSkill[] {
  const { workspace } = other.session;
  const theirs = skillsOf(other, file);
  const byFile = new Map(theirs.map((skill) => [workspace.realPath(skill.path), [skill]]));
  const namesakesOf = finderByName(theirs);
  return (skill) => [...(byFile.get(workspace.realPath(skill.path)) ?? []), ...namesakesOf(skill)];
}
