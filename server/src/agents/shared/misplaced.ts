import type { AgentFile } from '../../model/agent-file';
import type { Problem } from '../../model/finding';
import { displayPath } from '../../model/session';
import { firstLine } from '../../syntax/span';

/** `reason` is a clause to follow the colon. Give `rightPath` only if moving the file there is all that it takes. */
export function neverRead({ agent, session, text }: AgentFile, reason: string, rightPath?: string): Problem {
  const canMove = rightPath !== undefined && !session.workspace.exists(rightPath);
  if (rightPath !== undefined && !canMove && session.workspace.text(rightPath) === text) {
    const message = `${agent.title} never reads this copy, only ${displayPath(session, rightPath)}: ${reason}.`;
    return { rule: 'file-never-read', severity: 'information', span: firstLine(text), message };
  }
  return {
    rule: 'file-never-read',
    severity: 'error',
    span: firstLine(text),
    message: `${agent.title} never reads this file: ${reason}.`,
    fixes: canMove ? [{ title: `Move to ${displayPath(session, rightPath)}`, edits: [], moveTo: rightPath }] : [],
  };
}
