import type { Cut } from '../../../model/loadout';
import { count, formatNumber } from '../../../model/wording';
import { nodeAt } from '../../../syntax/tree';
import type { Workspace } from '../../../workspace/workspace';
import { spanAfter } from '../../shared/listing';
import { codexFrontmatter } from '../frontmatter';
import type { Candidate } from './catalog';
import { ELLIPSIS, MAX_DESCRIPTION } from './skill-text';

/** The first `kept` code points of a description. */
export function keptText({ description = '', size }: Candidate, kept: number): string {
  return size.length === description.length
    ? description.slice(0, kept)
    : Array.from(description).slice(0, kept).join('');
}

/** The end of a shortened description in its SKILL.md, be it the budget or the cap that takes it. */
export function descriptionCut(workspace: Workspace, candidate: Candidate, kept: number): Cut | undefined {
  const { file, uncappedLength } = candidate;
  const document = file && codexFrontmatter(workspace, file.real).document;
  const node = nodeAt(document?.root, 'description');
  if (!document || !node) return undefined;
  const beforeEllipsis = MAX_DESCRIPTION - ELLIPSIS.length;
  const isCapped = uncappedLength !== undefined && kept >= beforeEllipsis;
  const why = isCapped
    ? `it lists ${formatNumber(MAX_DESCRIPTION)} characters of a description, and this one has ${formatNumber(uncappedLength)}`
    : `its listing is over budget, which leaves this description ${count(kept, 'character')}`;
  const span = spanAfter(document.text, node, keptText(candidate, isCapped ? beforeEllipsis : kept));
  return { span, reason: `Codex cuts this off: ${why}.` };
}
