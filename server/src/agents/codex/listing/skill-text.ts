// What one SKILL.md gives the listing, whichever session reads it.
import { memoize } from '../../../workspace/memo';
import { nameOf, parentOf } from '../../../workspace/paths';
import type { Workspace } from '../../../workspace/workspace';
import { codexFrontmatter } from '../frontmatter';
import { collapseSpace, rejectionOf, textAt } from './rejection';
import { type Measured, measure } from './round-robin';

export const MAX_DESCRIPTION = 1024;
export const ELLIPSIS = '...';

export interface SkillText {
  readonly name: string;
  /** As it is listed when the budget allows. */
  readonly description: string;
  readonly size: Measured;
  /** Its length in code points before the cap cut it (description-cap). */
  readonly uncappedLength?: number;
  /** Why Codex does not load it. */
  readonly rejected?: string;
}

/** Takes the real path, whose folder gives the default name (symlinked-skills). */
export const skillText = memoize((workspace: Workspace, real): SkillText => {
  const frontmatter = codexFrontmatter(workspace, real);
  const folderName = collapseSpace(nameOf(parentOf(real)));
  const whole = textAt(frontmatter.document, 'description');
  const codePoints = whole.length > MAX_DESCRIPTION ? Array.from(whole) : [];
  const isCapped = codePoints.length > MAX_DESCRIPTION;
  const description = isCapped ? codePoints.slice(0, MAX_DESCRIPTION - ELLIPSIS.length).join('') + ELLIPSIS : whole;
  return {
    name: textAt(frontmatter.document, 'name') || folderName,
    description,
    size: measure(description),
    uncappedLength: isCapped ? codePoints.length : undefined,
    rejected:
      workspace.read(real)?.fault === 'not-utf8'
        ? 'it is not saved as UTF-8'
        : rejectionOf(frontmatter, folderName)?.reason,
  };
});
