import type { AgentFile } from '../../../model/agent-file';
import { isOnlyMissing, type Problem } from '../../../model/finding';
import type { Session } from '../../../model/session';
import { reasonIn } from '../../../model/wording';
import type { MapSchema } from '../../../schema/schema';
import { validate } from '../../../schema/validate';
import { firstLine } from '../../../syntax/span';
import { renameKey } from '../../../syntax/edits';
import { type Document, entryOf, type Node } from '../../../syntax/tree';
import { asToml } from '../../shared/documents';
import { fixOf } from '../../shared/fixes';
import { entryFlaws } from '../config/entry-flaws';
import { AGENT_DROPPED } from '../config/keys/roles';
import { withSlippedKeys } from '../config/slipped-keys';
import { withStringProblems } from '../config/strings';
import { unappliedKeyProblems } from './applied-keys';
import { effortProblems } from './effort';
import { inheritsDescription, MAY_BE_DROPPED, roleProblemsIn } from './load';
import { nicknameProblems } from './nicknames';
import { isDeclared, launchOf } from './places';
import { agentSchema } from './schema';

export function schemaOfAgent({ session, path }: AgentFile): MapSchema {
  if (isDeclared(session, path)) return agentSchema([]);
  const description = inheritsDescription(launchOf(session, path), path) ? [] : ['description'];
  return agentSchema(['name', ...description, 'developer_instructions']);
}

export function agentProblems(file: AgentFile): Problem[] {
  const { path, text } = file;
  const session = launchOf(file.session, path);
  const document = asToml(file);
  const parsed = { ...file, session, document };
  const schema = schemaOfAgent(file);
  const flaws = entryFlaws(session, [{ path, document, scope: 'project' }]).map(
    ({ rule, span, reason, fixes }): Problem => ({
      rule,
      severity: 'error',
      span,
      fixes,
      message: `${AGENT_DROPPED.effect}: ${reason}`,
    }),
  );
  const own = [...validate(schema, parsed), ...flaws, ...nicknameProblems(document.root)];
  const problems = withSlippedKeys(schema, parsed, own).map((problem) =>
    allowForPersonalAgent(session, explainToolList(document.root, explainInstructions(document, problem))),
  );
  // What an agent that does not load would ignore is beside the point.
  if (!problems.some(({ severity }) => severity === 'error')) {
    // A misspelt effort has a finding already.
    const effort = effortProblems(session, document).filter(
      ({ span }) => !problems.some((other) => other.span === span),
    );
    problems.push(...unappliedKeyProblems(document), ...effort);
  }
  if (session.workspace.isLink(path)) {
    // (agent-linked-file)
    const message =
      'Codex lists this agent, but cannot spawn it: its file is a symbolic link. Link its folder instead.';
    problems.push({ rule: 'subagent-file-linked', severity: 'error', span: firstLine(text), message });
  }
  return withStringProblems(parsed, [...problems, ...roleProblemsIn(session, path)]);
}

function allowForPersonalAgent({ projectOnly }: Session, problem: Problem): Problem {
  const isCurable = projectOnly && isOnlyMissing('description', problem);
  return isCurable
    ? { ...problem, severity: 'warning', message: `${MAY_BE_DROPPED}: ${reasonIn(problem.message)}` }
    : problem;
}

/** "instructions" is a key of config.toml, so it is not unknown here. */
function explainInstructions(document: Document, problem: Problem): Problem {
  const key = entryOf(document.root, 'instructions')?.key;
  if (!key || !isOnlyMissing('developer_instructions', problem)) return problem;
  const message = `${AGENT_DROPPED.effect}: the key must be called "developer_instructions".`;
  const fixes = fixOf('Rename to "developer_instructions"', renameKey(document, key, 'developer_instructions'));
  return { ...problem, span: key, message, fixes };
}

/** (agent-tools-list) */
function explainToolList(root: Node | undefined, problem: Problem): Problem {
  const tools = entryOf(root, 'tools');
  if (problem.rule !== 'wrong-type' || !tools || (problem.span !== tools.key && problem.span !== tools.value))
    return problem;
  const reason = '"tools" is a table of options. Unlike in Claude Code, an agent has no list of allowed tools.';
  return { ...problem, message: `${AGENT_DROPPED.effect}: ${reason}` };
}
