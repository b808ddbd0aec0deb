// What a Markdown file is to Claude Code, by where it lies.
import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import type { Session } from '../../../model/session';
import { nodeAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { below, child, nameOf, parentOf } from '../../../workspace/paths';
import { neverRead } from '../../shared/misplaced';
import {
  describesItself,
  intendedSkillPath,
  isInCollection,
  isInsideSkill,
  isSkillFile,
  misnamedSkill,
  SKILL_FILE,
} from '../../shared/skills/places';
import { commandsIn, skillsIn } from '../listing/folders';
import { locate } from '../locations';
import { CLAUDE } from '../name';
import type { Plugin } from '../plugins/plugin';
import { componentOf, pluginRootOf, pluginsAt } from '../plugins/root';

export interface SkillPlace {
  readonly kind: 'skill' | 'command';
  readonly plugin?: Plugin;
  readonly inCollection?: boolean;
}

export const placeOf = memoize((session: Session, path): SkillPlace | undefined => {
  const rest = locate(session, path)?.rest ?? '';
  const isSkill = isSkillFile(session, path);
  if (isSkill && /^skills\/[^/]+\/[^/]+$/.test(rest)) return { kind: 'skill' };
  const component = componentOf(session, path);
  if (component?.key === 'skills') return { kind: 'skill', plugin: component.plugin };
  if (component?.key === 'commands' || rest.startsWith('commands/')) {
    // A SKILL.md there hides its siblings, which are its own pages (commands).
    const isPage = !isSkill && session.workspace.isFile(child(parentOf(path), SKILL_FILE));
    return isPage ? undefined : { kind: 'command', plugin: component?.plugin };
  }
  const isLoose =
    isSkill &&
    !component &&
    !isInSingularFolder(session, path) &&
    isInCollection(session, path, CLAUDE.id) &&
    !isInCategory(session, path);
  return isLoose ? { kind: 'skill', inCollection: true } : undefined;
});

/** The folder of skills around a path. A plugin that names its skills may leave others out on purpose. */
function skillsFolderOf(session: Session, path: string): string | undefined {
  const [location, root] = [locate(session, path), pluginRootOf(session, path)];
  if (location?.rest.startsWith('skills/') && (root === undefined || root.length < location.folder.length))
    return child(location.folder, 'skills');
  if (root === undefined || below(child(root, 'skills'), path) === undefined) return undefined;
  const picks = pluginsAt(session, root).some(
    ({ manifest, listing, skills }) =>
      nodeAt(listing?.node, 'skills') ?? (nodeAt(manifest?.node, 'skills') && skills.paths.length > 1),
  );
  return picks ? undefined : child(root, 'skills');
}

const realSkillsIn = memoize((session: Session, folder) => new Set(skillsIn(session, folder).map(({ real }) => real)));

const commandTextsBeside = memoize((session: Session, skillsFolder) =>
  commandsIn(session, child(parentOf(skillsFolder), 'commands')).map(({ path }) => session.workspace.text(path) ?? ''),
);

/** A SKILL.md that lies too deep, and that neither a link nor a command brings up (skill-category-folder). */
function isInCategory(session: Session, path: string): boolean {
  const folder = skillsFolderOf(session, path);
  if (folder === undefined || parentOf(parentOf(path)) === folder) return false;
  if (
    /^(?:synced|anthropic-skills)\/|(?:^|\/)(?:[._]|(?:archived?|deprecated|disabled|templates?)\/)/.test(
      below(folder, path) ?? '',
    )
  )
    return false;
  if (isInsideSkill(session, folder, parentOf(parentOf(path)))) return false;
  const written = `skills/${below(folder, path)}`;
  if (commandTextsBeside(session, folder).some((text) => text.includes(written))) return false;
  return !realSkillsIn(session, folder).has(session.workspace.realPath(path));
}

/** (skill-singular-folder) */
function isInSingularFolder(session: Session, path: string): boolean {
  return /^skill\/[^/]+\/[^/]+$/.test(locate(session, path)?.rest ?? '');
}

export function isMisplaced(session: Session, path: string): boolean {
  if (nameOf(path) === SKILL_FILE) return isInCategory(session, path) || isInSingularFolder(session, path);
  return rightPathOf(session, path) !== undefined;
}

function rightPathOf(session: Session, path: string): string | undefined {
  const location = locate(session, path);
  const [, command] =
    /^commands\/(.*)\.(?:markdown|mdc|MD)$/.exec(location?.rest ?? '') ??
    /^command\/(.*)\.md$/.exec(location?.rest ?? '') ??
    [];
  if (location && command !== undefined) return child(location.folder, `commands/${command}.md`);
  // Any other text file there may be a command's data (command-text-file).
  if (location && /^commands\/.*\.txt$/.test(location.rest) && describesItself(session, path))
    return path.replace(/(?:\.md)?\.txt$/, '.md');
  const folder = skillsFolderOf(session, path);
  return folder && intendedSkillPath(session, folder, path);
}

export function misplacedProblem(file: AgentFile): Problem {
  const { session, path } = file;
  if (nameOf(path) !== SKILL_FILE) {
    const rightPath = rightPathOf(session, path);
    return rightPath?.endsWith(SKILL_FILE)
      ? misnamedSkill(file, rightPath)
      : neverRead(file, 'a command is a ".md" file in "commands"', rightPath);
  }
  if (isInSingularFolder(session, path)) return neverRead(file, 'the folder of skills is named "skills"');
  const folder = skillsFolderOf(session, path) ?? '';
  if (parentOf(path) === folder) return misnamedSkill(file, undefined);
  // A skill's other files would stay behind.
  const isAlone = session.workspace.list(parentOf(path)).length === 1;
  const rightPath = child(folder, `${nameOf(parentOf(path))}/${SKILL_FILE}`);
  return neverRead(file, 'the folder of a skill must lie directly in "skills"', isAlone ? rightPath : undefined);
}
