// agents/openai.yaml, beside a SKILL.md.
import type { AgentFile } from '../../../model/agent-file';
import type { Session } from '../../../model/session';
import { type Fault, faultsOf } from '../../../schema/faults';
import { fieldOf } from '../../../schema/schema';
import { validate } from '../../../schema/validate';
import { booleanAt, type Document, nodeAt, stringsAt } from '../../../syntax/tree';
import { parseYaml } from '../../../syntax/yaml';
import { memoize } from '../../../workspace/memo';
import { child, nameOf, parentOf } from '../../../workspace/paths';
import type { Workspace } from '../../../workspace/workspace';
import type { FileKind } from '../../agent';
import { yamlDocument } from '../../shared/documents';
import { neverRead } from '../../shared/misplaced';
import { claimsSkill } from '../skills/places';
import { leniencyIn } from '../yaml-leniency';
import { FILE_IGNORED, OPENAI_YAML, parserProblems } from './openai-yaml-schema';

const PLACE = 'agents/openai.yaml';

export interface Policy {
  readonly manualOnly: boolean;
  readonly isForOtherProducts: boolean;
}

/** (openai-yaml-unindented) */
const settingsDocument = memoize((workspace: Workspace, path): Document => {
  const strict = yamlDocument(workspace, path);
  const { text, span, problem } = strict;
  const edits = problem?.kind === 'invalid' ? leniencyIn(text, span).edits : [];
  return edits.length > 0 ? parseYaml(text, span, edits) : strict;
});

function asSettings({ session, path }: AgentFile): Document {
  return settingsDocument(session.workspace, path);
}

/** A key that Codex does not know may be repeated (openai-yaml-types). */
function isHarmlessRepeat({ rule, place, span }: Fault, { text }: Document): boolean {
  return (
    rule === 'duplicate-key' && place.schema.form === 'map' && !fieldOf(place.schema, text.slice(span.start, span.end))
  );
}

/** One type error voids the whole file (openai-yaml). */
export const policyOf = memoize((workspace: Workspace, path): Policy | undefined => {
  const document = settingsDocument(workspace, path);
  const policy = nodeAt(document.root, 'policy');
  if (!policy || document.problem || workspace.read(path)?.fault || parserProblems(document).length > 0)
    return undefined;
  if (
    faultsOf(OPENAI_YAML, document).some(
      (fault) => fault.consequence === FILE_IGNORED && !isHarmlessRepeat(fault, document),
    )
  )
    return undefined;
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
  data: { parse: asSettings, schema: () => OPENAI_YAML },
  check: (file) => {
    const document = asSettings(file);
    const problems = validate(OPENAI_YAML, { ...file, document });
    if (!problems.some(({ rule }) => rule === 'duplicate-key')) return problems;
    const harmless = faultsOf(OPENAI_YAML, document).filter((fault) => isHarmlessRepeat(fault, document));
    return problems.filter(({ span }) => !harmless.some((fault) => fault.span === span));
  },
  needsUtf8: true,
};

export const misplacedOpenaiYamlKind: FileKind = {
  pattern: /\/openai\.(?:ya?ml|json)$/i,
  claims: (session, path) =>
    skillFolderOf(session, path) !== undefined &&
    Object.keys(OPENAI_YAML.fields).some((key) => nodeAt(yamlDocument(session.workspace, path).root, key)),
  check: (file) => {
    const folder = skillFolderOf(file.session, file.path);
    const problem = neverRead(file, `a skill's settings must be in ${PLACE}`, folder && child(folder, PLACE));
    // Elsewhere, Codex may not be meant to load the skill at all.
    const isOwn = folder !== undefined && claimsSkill(file.session, child(folder, 'SKILL.md')) === true;
    return [isOwn || problem.severity !== 'error' ? problem : { ...problem, severity: 'warning' }];
  },
};
