import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import type { Cut } from '../../../model/loadout';
import { displayPath, isInReachFrom, type Session } from '../../../model/session';
import { formatNumber, quote } from '../../../model/wording';
import { firstLine, lineAt } from '../../../syntax/span';
import { nameOf, parentOf, resolveUserPath } from '../../../workspace/paths';
import { cutProblem, liesInSkill, linkWrittenAsText } from '../../shared/instruction-files';
import { markdownBody } from '../../shared/markdown';
import { isSecretFile } from '../../shared/secret-files';
import { codexHome } from '../locations';
import { globalFiles } from './load';
import { filesFromOwnFolder, type ProjectFile, STANDARD_NAMES } from './project-files';
import { trim } from './text';

export function checkInstructionFile(file: AgentFile): Problem[] {
  const { session, path } = file;
  if (liesInSkill(session, path)) return [];
  const link = linkWrittenAsText(file);
  if (link) return [link];
  if (parentOf(path) === codexHome(session)) {
    return globalFiles(session).some((each) => each.path === path && each.status === 'loaded')
      ? importsLeftAsText(file)
      : [];
  }
  const hiddenBy = ownEntry(session, path)?.hiddenBy;
  if (hiddenBy) return hidden(file, hiddenBy);
  return [...hiding(file), ...cutsOf(file).map((cut) => poolProblem(file, cut)), ...importsLeftAsText(file)];
}

/** What a start in the file's own folder cuts off. A start further down spends the same bytes first. */
export function cutsOf({ session, path, text }: AgentFile): Cut[] {
  const cut = liesInSkill(session, path) ? undefined : ownEntry(session, path)?.cut;
  return cut && trim(text.slice(cut.span.start)) !== '' ? [cut] : [];
}

function ownEntry(session: Session, path: string): ProjectFile | undefined {
  const { workspace } = session;
  const name = workspace.keyOf(nameOf(path));
  return filesFromOwnFolder(session, parentOf(path)).files.find((each) => workspace.keyOf(nameOf(each.path)) === name);
}

function poolProblem({ session, path, text }: AgentFile, cut: Cut): Problem {
  const { limitBytes, demandBytes } = filesFromOwnFolder(session, parentOf(path));
  const loss = ownEntry(session, path)?.status === 'skipped' ? 'drops this whole file' : 'cuts this file off here';
  const isAlone = demandBytes === session.workspace.read(path)?.size;
  const demand = `${isAlone ? 'it has' : 'with the files above it, it needs'} ${formatNumber(demandBytes)} bytes`;
  const folder = displayPath(session, parentOf(path));
  return cutProblem(
    text,
    cut,
    `Codex, started in ${folder}, ${loss}: ${demand}, and project_doc_max_bytes allows ${formatNumber(limitBytes)}.`,
  );
}

/** An override is there to hide, unless it is empty (project-override). A fallback name is meant to give way. */
function hidden({ session, path, text }: AgentFile, hiddenBy: string): Problem[] {
  if (!STANDARD_NAMES.includes(nameOf(path)) || trim(text) === '') return [];
  const other = trim(session.workspace.text(hiddenBy) ?? '');
  if (other.includes(trim(text))) return [];
  return [
    {
      rule: 'agents-md-hidden',
      severity: other === '' ? 'warning' : 'information',
      span: firstLine(text),
      message: `Codex does not load this file: it takes ${nameOf(hiddenBy)} instead${other === '' ? ', although that is empty' : ''}.`,
    },
  ];
}

function hiding({ session, path: own, text }: AgentFile): Problem[] {
  if (trim(text) !== '') return [];
  const victim = filesFromOwnFolder(session, parentOf(own)).files.find(
    ({ path, hiddenBy }) => hiddenBy && trim(session.workspace.text(path) ?? '') !== '',
  );
  if (!victim) return [];
  const message = `Codex does not load ${nameOf(victim.path)}: this file comes first, although it is empty.`;
  return [{ rule: 'agents-md-hidden', severity: 'warning', span: firstLine(text), message }];
}

/** (verbatim) Within a sentence, the path may be meant as a pointer that the model can follow. */
function importsLeftAsText({ session, path, text }: AgentFile): Problem[] {
  const { workspace } = session;
  if (isSecretFile(workspace, path)) return [];
  const base = parentOf(workspace.realPath(path));
  const mentions = markdownBody(workspace, path, 0).mentions.filter((mention) => {
    if (mention.form !== 'import' || mention.isAccidental || !/[./]/.test(mention.path)) return false;
    const target = resolveUserPath(workspace.host.home, base, mention.path);
    return isInReachFrom(session, path, target) && workspace.isFile(target);
  });
  return [...new Map(mentions.map((mention) => [mention.span.start, mention])).values()].map(
    ({ span, path: written }) => {
      const line = lineAt(text, span.start);
      const standsAlone = /^[\s*+-]*$/.test(text.slice(line.start, span.start) + text.slice(span.end, line.end));
      return {
        rule: 'import-left-as-text',
        severity: standsAlone ? 'warning' : 'information',
        span,
        message: `Codex does not import ${quote(written)}: it sends the "@" path as text, and the model may or may not open the file.`,
      };
    },
  );
}
