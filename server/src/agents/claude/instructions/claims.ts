import type { Session } from '../../../model/session';
import { nameOf, parentOf } from '../../../workspace/paths';
import { locate, managedFolder, userFolder } from '../locations';
import { LOCAL_FILE } from './folders';

function isNamed({ workspace }: Session, path: string, name: string): boolean {
  return workspace.keyOf(nameOf(path)) === workspace.keyOf(name);
}

export function isRule(session: Session, path: string): boolean {
  return path.endsWith('.md') && locate(session, path)?.rest.startsWith('rules/') === true;
}

export function isClaudeFile(session: Session, path: string): boolean {
  if (isNamed(session, path, 'CLAUDE.md')) return true;
  const folder = parentOf(path);
  const takesLocalFile =
    nameOf(folder) !== '.claude' && folder !== userFolder(session) && folder !== managedFolder(session);
  return takesLocalFile && isNamed(session, path, LOCAL_FILE);
}

export function isAgentsFile(session: Session, path: string): boolean {
  return isNamed(session, path, 'AGENTS.md') && !/\/\.(?:codex|agents)\//.test(path);
}

export function claimsInstructionFile(session: Session, path: string): boolean {
  return isRule(session, path) || isClaudeFile(session, path) || isAgentsFile(session, path);
}
