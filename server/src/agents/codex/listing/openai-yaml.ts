// agents/openai.yaml, beside a SKILL.md.
import type { Session } from '../../../model/session';
import { faultsOf } from '../../../schema/faults';
import { booleanAt, nodeAt, stringsAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { child, nameOf, parentOf } from '../../../workspace/paths';
import type { Workspace } from '../../../workspace/workspace';
import type { FileKind } from '../../agent';
import { asYaml, yamlDocument } from '../../shared/documents';
import { neverRead } from '../../shared/misplaced';
import { FILE_IGNORED, OPENAI_YAML } from './openai-yaml-schema';

const PLACE = 'agents/openai.yaml';

export interface Policy {
  readonly manualOnly: boolean;
  readonly isForOtherProducts: boolean;
}

/** One type error voids the whole file (openai-yaml). */
export const policyOf = memoize((workspace: Workspace, path): Policy | undefined => {
  const document = yamlDocument(workspace, path);
  const policy = nodeAt(document.root, 'policy');
  if (!policy || document.problem || workspace.read(path)?.fault) return undefined;
  if (faultsOf(OPENAI_YAML, document).some(({ consequence }) => consequence === FILE_IGNORED)) return undefined;
  const products = stringsAt(policy, 'products').map(({ value }) => value.toLowerCase());
  return {
    manualOnly: booleanAt(policy, 'allow_implicit_invocation') === false,
    isForOtherProducts: products.length > 0 && !products.includes('codex'),
  };
});

/** The skill that a file is meant for. Codex reads nothing in Claude Code's skills folder. */
function skillFolderOf({ workspace }: Session, path: string): string | undefined {
  const parent = parentOf(path);
  const folder = /^\.?agents?$/i.test(nameOf(parent)) ? parentOf(parent) : parent;
  return workspace.isFile(child(folder, 'SKILL.md')) && !path.includes('/.claude/skills/') ? folder : undefined;
}

function isInPlace(session: Session, path: string): boolean {
  const { workspace } = session;
  const folder = skillFolderOf(session, path);
  return folder !== undefined && workspace.keyOf(child(folder, PLACE)) === workspace.keyOf(path);
}

export const openaiYamlKind: FileKind = {
  pattern: /\/agents\/openai\.yaml$/i,
  claims: isInPlace,
  data: { parse: asYaml, schema: () => OPENAI_YAML },
  needsUtf8: true,
};

export const misplacedOpenaiYamlKind: FileKind = {
  pattern: /\/openai\.(?:ya?ml|json)$/i,
  claims: (session, path) =>
    skillFolderOf(session, path) !== undefined &&
    Object.keys(OPENAI_YAML.fields).some((key) => nodeAt(yamlDocument(session.workspace, path).root, key)),
  check: (file) => {
    const folder = skillFolderOf(file.session, file.path);
    return [neverRead(file, `a skill's settings must be in ${PLACE}`, folder && child(folder, PLACE))];
  },
};
