import type { Cut } from '../../../model/loadout';
import { count, formatNumber } from '../../../model/wording';
import { nodeAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import type { Workspace } from '../../../workspace/workspace';
import { spanAfter } from '../../shared/listing';
import { codexFrontmatter } from '../frontmatter';
import type { Candidate } from './catalog';
import { ELLIPSIS, MAX_DESCRIPTION, skillText } from './skill-text';

/** The first `kept` code points of a description. */
export function keptText({ description = '', size }: Candidate, kept: number): string {
  return size.length === description.length
    ? description.slice(0, kept)
    : Array.from(description).slice(0, kept).join('');
}

/** The end of a shortened description in its SKILL.md, be it the budget or the cap that takes it. */
export function descriptionCut(workspace: Workspace, candidate: Candidate, kept: number): Cut | undefined {
  const { file, uncappedLength } = candidate;
  if (!file) return undefined;
  if (uncappedLength && kept >= MAX_DESCRIPTION - ELLIPSIS.length) return capCut(workspace, file.real);
  const why = `its listing is over budget, which leaves this description ${count(kept, 'character')}`;
  return cutAfter(workspace, file.real, keptText(candidate, kept), why);
}

const capCut = memoize((workspace: Workspace, real): Cut | undefined => {
  const { description, uncappedLength = 0 } = skillText(workspace, real);
  const why = `it lists ${formatNumber(MAX_DESCRIPTION)} characters of a description, and this one has ${formatNumber(uncappedLength)}`;
  return cutAfter(workspace, real, description.slice(0, -ELLIPSIS.length), why);
});

function cutAfter(workspace: Workspace, real: string, kept: string, why: string): Cut | undefined {
  const { root, text } = codexFrontmatter(workspace, real).document;
  const node = nodeAt(root, 'description');
  return node && { span: spanAfter(text, node, kept), reason: `Codex cuts this off: ${why}.` };
}
