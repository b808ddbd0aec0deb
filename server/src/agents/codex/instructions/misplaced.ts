// Instruction files in places, or under names, that Codex never reads (other-names).
import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { child, nameOf, parentOf } from '../../../workspace/paths';
import type { FileKind } from '../../agent';
import { wrongLetterCase } from '../../shared/instruction-files';
import { neverRead } from '../../shared/misplaced';
import { isKeptForHome } from '../../shared/shipped-files';
import { codexHome, systemFolder } from '../locations';
import { candidatesIn } from './project-files';

export const misplacedKind: FileKind = {
  pattern: /\/agents(?:\.override)?\.md$|\/AGENT\.md$|\/AGENTS\.local\.md$/i,
  check: (file) => (isReferredTo(file) ? [] : misplacements(file)),
};

/** Whether an AGENTS.md here is one that a start in some project folder would load. */
export function isReadFolder(file: Pick<AgentFile, 'session' | 'path'>): boolean {
  const folder = parentOf(file.path);
  if (folder === codexHome(file.session)) return true;
  return !/^\.(?:codex|agents)$/.test(nameOf(folder)) && folder !== systemFolder(file.session);
}

function misplacements(file: AgentFile): Problem[] {
  const { session, path } = file;
  const { workspace } = session;
  const [folder, name] = [parentOf(path), nameOf(path)];
  // Other tools read some of these, and a repository may ship one to be copied elsewhere.
  const warning = (reason: string, rightPath: string): Problem[] => [
    { ...neverRead(file, reason, rightPath), severity: 'warning' },
  ];
  if (!isReadFolder(file)) {
    if (!name.startsWith('AGENTS') || (nameOf(folder) === '.codex' && isKeptForHome(session, folder))) return [];
    const home = codexHome(session);
    const isPersonal = parentOf(folder) === workspace.host.home || folder === systemFolder(session);
    if (isPersonal)
      return home ? warning("instructions for every project belong in Codex's home folder", child(home, name)) : [];
    return warning(
      `unless it is started in ${nameOf(folder)}, it looks for ${name} only beside that folder`,
      child(parentOf(folder), name),
    );
  }
  if (name === 'AGENTS.local.md') {
    return warning(
      'its personal file is AGENTS.override.md, which replaces AGENTS.md',
      child(folder, 'AGENTS.override.md'),
    );
  }
  if (name === 'AGENT.md') {
    const isForCodex =
      folder === session.cwd &&
      workspace.isFolder(child(folder, '.codex')) &&
      candidatesIn(session, folder).length === 0;
    return isForCodex ? warning('the name must be AGENTS.md', child(folder, 'AGENTS.md')) : [];
  }
  if (!/^agents(?:\.override)?\.md$/i.test(name)) return [];
  return wrongLetterCase(file, /override/i.test(name) ? 'AGENTS.override.md' : 'AGENTS.md');
}

/** A file that the nearest instructions link to, or name, is known to be apart from them. */
function isReferredTo(file: AgentFile): boolean {
  const { session, path } = file;
  const { workspace } = session;
  const owner = isReadFolder(file) ? parentOf(path) : parentOf(parentOf(path));
  const written = path.slice(child(owner, '').length);
  return ['AGENTS.md', 'CLAUDE.md', 'CLAUDE.local.md']
    .map((name) => child(owner, name))
    .some(
      (other) => workspace.realPath(other) === workspace.realPath(path) || workspace.text(other)?.includes(written),
    );
}
