// An AGENTS.md that a CLAUDE.md turns off (agents-md-suppressed). The clash shows in both files.
import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { displayPath, type Session } from '../../../model/session';
import { firstLine, insert, lineEndOf } from '../../../syntax/span';
import { contentStart } from '../../../syntax/frontmatter';
import { memoize } from '../../../workspace/memo';
import { child, nameOf } from '../../../workspace/paths';
import { liesInSkill, linkWrittenAsText } from '../../shared/instruction-files';
import { isAmongTemplates } from '../../shared/shipped-files';
import { claudeFrontmatter } from '../frontmatter';
import { CLAUDE } from '../name';
import { filesIn } from './agents-md';
import { originOf } from './at-start';
import { ownerOf } from './folders';
import { importPath } from './import-checks';
import { instructionParts } from './load';
import { isLoaded, type Part } from './part';
import { instructionSource } from './source';

/** An AGENTS.md of this size that names CLAUDE.md only sends other agents there. */
const MAX_POINTER_LENGTH = 1000;

/** What is in context once Claude Code has read some file in `folder`. */
export const partsForFolder = memoize((session: Session, folder): readonly Part[] =>
  instructionParts(session, child(folder, '-')),
);

interface Suppression {
  readonly by: string;
  /** The CLAUDE.md of the same folder, which may be meant to take its place. */
  readonly sibling?: string;
  readonly severity: Problem['severity'];
}

function suppressionOf(session: Session, path: string): Suppression | undefined {
  const { workspace } = session;
  const folder = ownerOf(path);
  const parts = partsForFolder(session, folder);
  const by = parts.find((part) => part.path === path)?.suppressedBy;
  if (by === undefined || liesInSkill(session, path) || isAmongTemplates(session, path)) return undefined;
  const { text } = instructionSource(workspace, path);
  const isSentAnyway = parts.some((part) => isLoaded(part) && part.text.includes(text));
  if (isSentAnyway || (text.length <= MAX_POINTER_LENGTH && text.includes('CLAUDE.md'))) return undefined;
  const sibling = filesIn(session, folder, originOf(session, 'project')).claudeFiles[0]?.path;
  if (sibling === undefined || nameOf(sibling) === 'CLAUDE.local.md')
    return { by: sibling ?? by, sibling, severity: 'warning' };
  const siblingText = workspace.text(sibling) ?? '';
  if (linkWrittenAsText({ agent: CLAUDE, session, path: sibling, text: siblingText })) return undefined;
  const isPointer = siblingText.length <= MAX_POINTER_LENGTH && siblingText.includes('AGENTS.md');
  return { by: sibling, sibling, severity: isPointer ? 'warning' : 'information' };
}

export function suppressedAgentsFile({ session, path, text }: AgentFile): Problem[] {
  const suppression = suppressionOf(session, path);
  if (!suppression) return [];
  const { by, sibling, severity } = suppression;
  const reason = sibling
    ? `it loads ${displayPath(session, by)} instead, which does not import it`
    : `${displayPath(session, by)} turns off every AGENTS.md. A CLAUDE.md beside it that holds "@AGENTS.md" would load it`;
  return [
    {
      rule: 'agents-md-suppressed',
      severity,
      span: firstLine(text),
      message: `Claude Code does not load this file: ${reason}.`,
    },
  ];
}

export function suppressingClaudeFile({ session, path, text }: AgentFile): Problem[] {
  const agentsFile = child(ownerOf(path), 'AGENTS.md');
  const suppression = session.workspace.isFile(agentsFile) ? suppressionOf(session, agentsFile) : undefined;
  if (suppression?.sibling !== path) return [];
  const written = `@${importPath(session, path, agentsFile)}`;
  const top = Math.max(contentStart(text), claudeFrontmatter(session.workspace, path).bodyStart);
  return [
    {
      rule: 'agents-md-suppressed',
      severity: suppression.severity,
      span: firstLine(text),
      message: `Claude Code does not load ${displayPath(session, agentsFile)}: this file takes its place, and does not import it.`,
      fixes: [{ title: `Add "${written}"`, edits: [insert(top, written + lineEndOf(text).repeat(2))] }],
    },
  ];
}
