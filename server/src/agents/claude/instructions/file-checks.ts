import type { AgentFile } from '../../../model/agent-file';
import type { LocatedProblem, Problem } from '../../../model/finding';
import { displayPath, type Session } from '../../../model/session';
import { quote } from '../../../model/wording';
import { firstLine, replace } from '../../../syntax/span';
import { nameOf, parentOf } from '../../../workspace/paths';
import { linkWrittenAsText } from '../../shared/instruction-files';
import { claimsInstructionFile, isAgentsFile } from './claims';
import { locate, managedFolder } from '../locations';
import { originOf } from './at-start';
import { asOpened, ownerOf, startFolders } from './folders';
import { importProblems } from './import-checks';
import { instructionParts } from './load';
import { obstacleTo, obstacleToReach } from './obstacles';
import { isLoaded, type Origin } from './part';
import { instructionSource } from './source';
import { partsForFolder, suppressedAgentsFile, suppressingClaudeFile } from './suppression-checks';
import { ruleProblems } from './rule-checks';

export function checkClaudeFile(file: AgentFile): Problem[] {
  const link = linkWrittenAsText(file);
  if (!link) return [...contentProblems(file), ...suppressingClaudeFile(file)];
  return [
    { ...link, fixes: [{ title: 'Import the file instead', edits: [replace(link.span, `@${file.text.trim()}`)] }] },
  ];
}

export function checkAgentsFile(file: AgentFile): Problem[] {
  const { session, path } = file;
  const part = partsForFolder(session, ownerOf(path)).find((each) => each.path === path);
  return part && (isLoaded(part) || part.cause === 'too-large') ? contentProblems(file) : suppressedAgentsFile(file);
}

export function checkRule(file: AgentFile): Problem[] {
  const problem = unfollowedLink(file);
  return problem ? [problem] : [...ruleProblems(file), ...contentProblems(file)];
}

function contentProblems({ session, path, text }: AgentFile): Problem[] {
  const origin = originAt(session, path);
  const obstacle = obstacleTo(session, path, origin.scope);
  if (obstacle?.cause !== 'too-large') return obstacle ? [] : importProblems(session, path, origin);
  const message = `Claude Code skips this whole file: ${obstacle.reason}.`;
  return [{ rule: 'instructions-not-loaded', severity: 'error', span: firstLine(text), message }];
}

/** (rules-symlinks, rules-symlink-extension) */
function unfollowedLink({ session, path, text }: AgentFile): Problem | undefined {
  const real = asOpened(session, session.workspace.realPath(path));
  if (real === path) return undefined;
  const origin = originAt(session, path);
  const problem = (severity: Problem['severity'], reason: string): Problem => ({
    rule: 'instructions-not-loaded',
    severity,
    span: firstLine(text),
    message: `Claude Code skips the rule ${displayPath(session, path)}: ${reason}.`,
  });
  const obstacle = obstacleTo(session, real, origin.scope);
  if (obstacle?.cause === 'file-type') return problem('error', `a link counts as its target, and ${obstacle.reason}`);
  const reach = obstacleToReach(session, path, path, origin);
  return reach?.cause === 'outside'
    ? problem('warning', `it is a link, and ${reach.reason.replace('it lies', 'leads')}`)
    : undefined;
}

function originAt(session: Session, path: string): Origin {
  const location = locate(session, path);
  if (location?.scope === 'user') return originOf(session, 'user');
  if (location?.scope === 'managed' || parentOf(path) === managedFolder(session)) return originOf(session, 'managed');
  const folder = ownerOf(path);
  const origin = originOf(session, nameOf(path) === 'CLAUDE.local.md' ? 'local' : 'project', folder);
  const waits =
    !startFolders(session).includes(folder) ||
    (location?.rest.startsWith('rules/') && instructionSource(session.workspace, path).condition);
  return waits && !isAgentsFile(session, path) ? { ...origin, when: 'read', reach: 'start-folder' } : origin;
}

/** What goes wrong further down the chains of imports that begin at the start, in files of any name. */
export function importChainProblems(session: Session): LocatedProblem[] {
  const { workspace } = session;
  return instructionParts(session).flatMap(({ path, importedBy, scope, status, cause, reason }): LocatedProblem[] => {
    if (importedBy === undefined) return [];
    if (cause === 'too-deep') {
      const mention = instructionSource(workspace, importedBy).mentions.find(
        ({ target }) => asOpened(session, target) === path,
      );
      if (!mention || !workspace.isFile(path)) return [];
      const message = `Claude Code does not import ${quote(mention.path)}: ${reason}.`;
      return [{ path: importedBy, rule: 'import-not-loaded', severity: 'warning', span: mention.span, message }];
    }
    // In code and data, an `@` is not meant for the agent.
    if (status === 'skipped' || !/\.md$/i.test(path) || claimsInstructionFile(session, path)) return [];
    return importProblems(session, path, originOf(session, scope)).map((problem) => ({ ...problem, path }));
  });
}
