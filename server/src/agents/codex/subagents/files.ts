// One agent's file, apart from the layers around it.
import type { Session } from '../../../model/session';
import { faultsOf } from '../../../schema/faults';
import { nodeAt, stringAt, type StringNode } from '../../../syntax/tree';
import { crawl } from '../../../workspace/crawl';
import { memoize } from '../../../workspace/memo';
import { child } from '../../../workspace/paths';
import type { Workspace } from '../../../workspace/workspace';
import { tomlDocument } from '../../shared/documents';
import { entryFlaws } from '../config/entry-flaws';
import { byteOrderKey } from '../listing/scan';
import { nicknameProblems } from './nicknames';
import { agentSchema } from './schema';

export interface AgentSource {
  /** Absent if it is blank. */
  readonly name?: StringNode;
  readonly description?: string;
  readonly hasInstructions: boolean;
  /** Whether something that it holds drops it. What it lacks depends on the layers. */
  readonly isInvalid: boolean;
}

export const agentSource = memoize((session: Session, path): AgentSource => {
  const { workspace } = session;
  const document = tomlDocument(workspace, path);
  const { root } = document;
  const name = nodeAt(root, 'name');
  return {
    name: name?.kind === 'string' && name.value.trim() !== '' ? name : undefined,
    description: stringAt(root, 'description')?.trim(),
    hasInstructions: nodeAt(root, 'developer_instructions') !== undefined,
    isInvalid:
      !root ||
      workspace.read(path)?.fault !== undefined ||
      faultsOf(agentSchema([]), document).some(({ consequence }) => consequence?.severity === 'error') ||
      entryFlaws(session, [{ path, document, scope: 'project' }]).length > 0 ||
      nicknameProblems(root).length > 0,
  };
});

/** Every file below the `agents` of a configuration folder, in Codex's order: by each part of the path in turn. */
export const filesInAgentsFolder = memoize((workspace: Workspace, configFolder): readonly string[] =>
  [...crawl(workspace, child(configFolder, 'agents'))]
    .flatMap(({ path, files }) => files.map((name) => child(path, name)))
    .map((path) => ({ path, key: byteOrderKey(path.replaceAll('/', '\0')) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ path }) => path),
);
