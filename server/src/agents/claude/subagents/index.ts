import { isMachineScope, type SetupItem } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { oneLine } from '../../../model/wording';
import { stringAt } from '../../../syntax/tree';
import { child } from '../../../workspace/paths';
import type { Concept, FileKind } from '../../agent';
import { neverRead } from '../../shared/misplaced';
import { setupItem } from '../../shared/setup-items';
import { describesItself } from '../../shared/skills/places';
import { asFrontmatter, claudeFrontmatter } from '../frontmatter';
import { locate } from '../locations';
import { isInPlugin, rulesFor, subagentProblems } from './check';
import { isMeantAsSubagent, loadSubagents, type Subagent } from './load';

const MAX_DETAIL = 120;

function agentsFolderOf(session: Session, path: string): string | undefined {
  const location = locate(session, path);
  return location?.rest.startsWith('agents/') ? child(location.folder, 'agents') : undefined;
}

const subagent: FileKind = {
  pattern: /\.md$/,
  claims: (session, path) => agentsFolderOf(session, path) !== undefined || isInPlugin(session, path),
  data: {
    parse: asFrontmatter,
    schema: (file) => rulesFor(file).schema,
  },
  check: (file) => {
    const { session, path } = file;
    const folder = agentsFolderOf(session, path);
    return folder === undefined || isMeantAsSubagent(session, folder, path) ? subagentProblems(file) : [];
  },
};

function rightPathOf(session: Session, path: string): string | undefined {
  const { folder = '', rest = '' } = locate(session, path) ?? {};
  const name = /^(?:agents?|sub-?agents)\/(.*)\.\w+$/.exec(rest)?.[1];
  return name === undefined ? undefined : child(folder, `agents/${name}.md`);
}

/** (agent-yaml-file) */
const yamlFile: FileKind = {
  pattern: /\/agents\/[^/]+\.ya?ml$/,
  claims: (session, path) => {
    const text = /^agents\/[^/]+$/.test(locate(session, path)?.rest ?? '') ? (session.workspace.text(path) ?? '') : '';
    return (
      /^name:/m.test(text) &&
      /^description:/m.test(text) &&
      !session.workspace.exists(rightPathOf(session, path) ?? path)
    );
  },
  check: (file) => [neverRead(file, 'a subagent is a ".md" file with frontmatter')],
};

const misplaced: FileKind = {
  pattern: /\/(?:agents\/.*\.(?:markdown|mdc|MD)|(?:agent|sub-?agents)\/.*\.md)$/,
  claims: (session, path) => rightPathOf(session, path) !== undefined && describesItself(session, path),
  check: (file) => [neverRead(file, 'a subagent is a ".md" file in "agents"', rightPathOf(file.session, file.path))],
};

function itemOf({ workspace }: Session, loaded: Subagent): SetupItem {
  const description = stringAt(claudeFrontmatter(workspace, loaded.path).document.root, 'description');
  return {
    ...setupItem('subagent', loaded),
    detail: description && oneLine(description.trim(), MAX_DETAIL),
  };
}

export const subagentsConcept: Concept = {
  kinds: [subagent, misplaced, yamlFile],
  setup: (session) => loadSubagents(session).map((loaded) => itemOf(session, loaded)),
  personalFiles: (session) =>
    loadSubagents(session)
      .filter(({ scope }) => isMachineScope(scope))
      .map(({ path }) => path),
};
