// Where a SKILL.md counts, and the files that were meant to be one.
import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import type { Session } from '../../../model/session';
import { intendedFrontmatter } from '../../../syntax/frontmatter';
import { memoize } from '../../../workspace/memo';
import { below, child, nameOf, parentOf } from '../../../workspace/paths';
import type { Workspace } from '../../../workspace/workspace';
import { neverRead } from '../misplaced';
import { isAmongTemplates } from '../shipped-files';

export const SKILL_FILE = 'SKILL.md';

export function isSkillFile({ workspace }: Session, path: string): boolean {
  return workspace.keyOf(nameOf(path)) === workspace.keyOf(SKILL_FILE);
}

/** A skill under no agent's folder. One inside another skill is that skill's template or example. */
export function isInCollection(session: Session, path: string, agentId: string): boolean {
  const rest = below(session.root, path) ?? path;
  if (/(?:^|\/)\.[\w-]+\/skills\//.test(rest) || isInsideSkill(session, session.root, parentOf(parentOf(path))))
    return false;
  // An installer's `codex/skills` is one agent's edition.
  const edition = /(?:^|\/)(?:dot[_-])?(claude|codex)\/skills\//.exec(rest)?.[1] ?? agentId;
  return edition === agentId && !isUnfilledTemplate(session, path);
}

function isUnfilledTemplate(session: Session, path: string): boolean {
  return isAmongTemplates(session, path) && /\{[{%]|<%/.test(frontmatterText(session, path));
}

/** Whether a skill's folder lies between `top`, which does not count, and `folder`. */
export function isInsideSkill({ workspace }: Session, top: string, folder: string): boolean {
  for (let each = folder; below(top, each) !== undefined; each = parentOf(each)) {
    if (holdsSkill(workspace, each)) return true;
  }
  return false;
}

const holdsSkill = memoize((workspace: Workspace, folder) =>
  workspace.list(folder).some(({ name }) => name === SKILL_FILE),
);

/** Whether a Markdown file opens as a skill or a subagent does, unlike a page about them. */
export function describesItself(session: Session, path: string): boolean {
  if (/^(?:_|(?:readme|index|claude|agents|gemini|changelog|contributing)\.)|template/i.test(nameOf(path)))
    return false;
  return /^description:/m.test(frontmatterText(session, path));
}

function frontmatterText({ workspace }: Session, path: string): string {
  const text = workspace.text(path) ?? '';
  const block = intendedFrontmatter(text)?.block;
  return block ? text.slice(block.start, block.end) : '';
}

/** For a file in an agent's skills folder that is no SKILL.md: where it must go, if it was meant as one. */
export function intendedSkillPath(session: Session, skillsFolder: string, path: string): string | undefined {
  const [folder, name] = [parentOf(path), nameOf(path)];
  const stem = name.replace(/(?:\.md)?\.\w+$/, '');
  // (skill-flat-file)
  if (folder === skillsFolder) {
    const rightPath = child(folder, `${stem}/${SKILL_FILE}`);
    return !session.workspace.exists(rightPath) && describesItself(session, path) ? rightPath : undefined;
  }
  // (skill-lower-case-file)
  const isNearName = /^skill$/i.test(stem);
  if (isInsideSkill(session, skillsFolder, folder)) return undefined;
  const isMeant =
    isNearName ||
    ((/^skills$/i.test(stem) || stem === nameOf(folder)) && describesItself(session, path)) ||
    (parentOf(folder) === skillsFolder && isNamedForFolder(session, path));
  return isMeant ? child(folder, SKILL_FILE) : undefined;
}

/** A README.md or prompt.md with the frontmatter of its folder's skill (skill-in-readme). */
function isNamedForFolder(session: Session, path: string): boolean {
  const keys = frontmatterText(session, path);
  return /^description:/m.test(keys) && /^name: *["']?([\w-]+)["']?\s*$/m.exec(keys)?.[1] === nameOf(parentOf(path));
}

export function misnamedSkill(file: AgentFile, rightPath: string | undefined): Problem {
  return neverRead(file, `a skill is a folder of its own with a file named exactly ${SKILL_FILE}`, rightPath);
}

/** The files in a personal skills folder that may have been meant as skills. The skills themselves are not searched. */
export function filesOutsideSkills({ workspace }: Session, skillsFolder: string): string[] {
  const pathsIn = (folder: string): string[] => workspace.list(folder).map(({ name }) => child(folder, name));
  const within = (paths: readonly string[]): string[] =>
    paths.filter((path) => workspace.isFolder(path) && !workspace.isFile(child(path, SKILL_FILE))).flatMap(pathsIn);
  const top = pathsIn(skillsFolder);
  const second = within(top);
  const categorized = second.map((path) => child(path, SKILL_FILE));
  return [...top, ...second, ...categorized].filter((path) => workspace.isFile(path));
}
