import type { Cut } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { formatNumber } from '../../../model/wording';
import type { Span } from '../../../syntax/span';
import { type Entry, entryOf } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { spanAfter } from '../../shared/listing';
import { claudeFrontmatter } from '../frontmatter';
import { listingSettings } from './candidates';
import type { SkillFile } from './discover';
import { skillText, writtenDescription } from './skill-text';

const DASH = ' - ';

/** A cut can be shown only in frontmatter, and not in a workflow's script or a plugin's manifest. */
export function canShowCut(file: SkillFile | undefined): file is SkillFile {
  return file !== undefined && !file.declared && file.kind !== 'workflow';
}

/** What the cap on one entry takes from a file's `description` and `when_to_use` (entry-cap). */
export const descriptionCut = memoize((session: Session, path): Cut | undefined => {
  const { cap } = listingSettings(session);
  const { description, whenToUse } = skillText(session.workspace, path);
  const length = description.length + whenToUse.length;
  if (length <= cap) return undefined;
  const { root, text } = claudeFrontmatter(session.workspace, path).document;
  const restOf = ({ value }: Entry, kept: string): Span => spanAfter(text, value, kept.replace(/&[lg]t;/g, '<'));
  const room = cap - 1;
  const first = description.length > room && writtenDescription(root) ? entryOf(root, 'description') : undefined;
  const second = whenToUse ? entryOf(root, 'when_to_use') : undefined;
  const subject = second ? '"description" and "when_to_use" together have' : 'this one has';
  const reason = `Claude Code cuts this off: it lists ${formatNumber(cap)} characters of a description, and ${subject} ${formatNumber(length)}.`;
  if (!first) {
    const kept = whenToUse.slice(DASH.length, Math.max(0, room - description.length));
    return second && { span: restOf(second, kept), reason };
  }
  const { start, end } = restOf(first, description.slice(0, room));
  const followsAtOnce = second && second.key.start > end && text.slice(first.value.end, second.key.start).trim() === '';
  return { span: { start, end: followsAtOnce ? second.value.end : end }, reason };
});
