// Links from a SKILL.md to the files that come with it.
import type { AgentFile, Reference } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { groupBy } from '../../../model/groups';
import { isInReachFrom, type Session } from '../../../model/session';
import { nearMiss } from '../../../model/spelling';
import { didYouMean, quote } from '../../../model/wording';
import { codeFinder } from '../../../syntax/markdown-code';
import { replace, type Span } from '../../../syntax/span';
import { child, foldersBetween, nameOf, parentOf, resolvePath } from '../../../workspace/paths';

/** A relative path: no scheme, anchor, root or placeholder. */
const LINK = /\]\(([\p{L}\p{N}_.][\p{L}\p{N}_./%+-]{0,300})(?:#[^\s)]{0,200})?(?: "[^"\n]{0,200}")?\)/uy;
const STAND_IN =
  /(?:^|\/)(?:path\/to\/|(?:url|link|path|file|filename|image|foo|bar)(?:\.\w+)?$)|\.\.\.|(?:NNN|XXX|YYYY)/;
const USUAL_FOLDER = /^(?:\.\.?|references?|scripts|assets|templates|examples|resources|rules)\//;
const MENTION = /(?<=[`\s(]|\$\{CLAUDE_SKILL_DIR\}\/)(?:\.\/)?[\w-][\w./-]{0,200}\.\w{1,8}(?=[`\s)#"'])/g;

interface Link {
  readonly written: string;
  readonly span: Span;
}

function linksIn(text: string, bodyStart: number): Link[] {
  const links: Link[] = [];
  for (let at = text.indexOf('](', bodyStart); at >= 0; at = text.indexOf('](', at + 2)) {
    LINK.lastIndex = at;
    const written = LINK.exec(text)?.[1];
    if (written !== undefined) links.push({ written, span: { start: at + 2, end: at + 2 + written.length } });
  }
  return links;
}

function targetOf(folder: string, written: string): string {
  if (/^(?:\w[\w.-]*\/)*\w[\w.-]*$/.test(written)) return child(folder, written);
  try {
    return resolvePath(folder, decodeURI(written));
  } catch {
    return resolvePath(folder, written);
  }
}

export function missingFileProblems(file: AgentFile, bodyStart: number): Problem[] {
  const { session, path, text } = file;
  const links = linksIn(text, bodyStart);
  if (links.length === 0) return [];
  const codeAt = codeFinder(text, bodyStart);
  const folders = [...new Set([parentOf(path), parentOf(session.workspace.realPath(path))])];
  const broken = links
    .filter(({ written }) => folders.every((folder) => isAbsent(file, targetOf(folder, written))))
    .filter(({ written, span }) => isMeantAsFile(session, parentOf(path), written) && !codeAt(span.start));
  const subfolders = subfoldersByFile(session, parentOf(path), broken);
  const moved = broken.filter(({ written }) => subfolders.has(written));
  const lost = broken.filter(({ written }) => !subfolders.has(written));
  // A folder that is missing is one mistake, however many links lead into it.
  const groups = groupBy(lost, ({ written }) => {
    const target = targetOf(parentOf(path), written);
    return session.workspace.exists(parentOf(target)) ? target : parentOf(target);
  });
  const missingFiles = [...groups].map(([missing, [{ written, span }, ...others]]) => {
    const target = targetOf(parentOf(path), written);
    const folder = { start: span.start, end: span.start + written.lastIndexOf('/', written.length - 2) };
    return missingFile(file, missing, missing === target ? span : folder, lossOf(others));
  });
  return [...movedFiles(file, moved, subfolders), ...missingFiles];
}

function lossOf(others: readonly Link[]): string {
  return `cannot follow this link${others.length > 0 ? `, nor ${others.length} more` : ''}`;
}

/** For the links that give a bare name, the subfolder that holds a file of that name. */
function subfoldersByFile({ workspace }: Session, folder: string, links: readonly Link[]): Map<string, string> {
  const names = new Set(links.map(({ written }) => written));
  const subfolders = names.size > 0 ? workspace.list(folder).filter(({ kind }) => kind === 'folder') : [];
  return new Map(
    subfolders
      .filter(({ name }) => /^\w[\w-]*$/.test(name))
      .flatMap((sub) => workspace.list(child(folder, sub.name)).map(({ name }) => [name, sub.name] as const))
      .filter(([name]) => names.has(name)),
  );
}

/** Links that all leave out a folder are one mistake. */
function movedFiles({ agent }: AgentFile, links: readonly Link[], subfolders: ReadonlyMap<string, string>): Problem[] {
  const [first, ...others] = links;
  if (!first) return [];
  const meant = ({ written }: Link): string => `${subfolders.get(written)}/${written}`;
  const title = others.length > 0 ? `Add the folder to all ${links.length} links` : `Change to ${quote(meant(first))}`;
  return [
    {
      rule: 'bundled-file-missing',
      severity: 'warning',
      span: first.span,
      message: `${agent.title} ${lossOf(others)}: ${quote(first.written)} does not exist.${didYouMean(meant(first))}`,
      fixes: [{ title, edits: links.map((link) => replace(link.span, meant(link))) }],
    },
  ];
}

function isAbsent({ session, path }: AgentFile, target: string): boolean {
  return isInReachFrom(session, path, target) && !session.workspace.exists(target);
}

/** Skills also hold samples of links that the model is to write, and links that start from the project. */
function isMeantAsFile(session: Session, folder: string, written: string): boolean {
  const { workspace, root } = session;
  if (STAND_IN.test(written) || !/\.[a-z]\w{0,7}$|\/$/i.test(written)) return false;
  const [first = ''] = written.split('/');
  const isOwn =
    first === written
      ? written.endsWith('.md')
      : USUAL_FOLDER.test(written) || workspace.isFolder(targetOf(folder, first));
  return isOwn && !foldersBetween(root, folder).some((above) => workspace.exists(targetOf(above, written)));
}

/** `span` ends with the name of the file. */
export function missingFile({ agent, session, text }: AgentFile, target: string, span: Span, loss: string): Problem {
  const written = text.slice(span.start, span.end);
  const siblings = session.workspace.list(parentOf(target)).map(({ name }) => name);
  const meant = written.endsWith(nameOf(target)) ? nearMiss(nameOf(target), siblings) : undefined;
  const name = { start: span.end - nameOf(target).length, end: span.end };
  return {
    rule: 'bundled-file-missing',
    severity: 'warning',
    span,
    message: `${agent.title} ${loss}: ${quote(written)} does not exist.${didYouMean(meant)}`,
    fixes:
      meant === undefined || /\s/.test(meant)
        ? []
        : [{ title: `Change to ${quote(meant)}`, edits: [replace(name, meant)] }],
  };
}

/** Every path in the body, linked or not, that leads from the skill's folder to a file. */
export function bundledFileReferences({ session, path, text }: AgentFile, bodyStart: number): Reference[] {
  const mentions = [...text.slice(bodyStart).matchAll(MENTION)].map(({ 0: written, index }) => ({
    written,
    span: { start: bodyStart + index, end: bodyStart + index + written.length },
  }));
  return [...linksIn(text, bodyStart), ...mentions].flatMap(({ written, span }) => {
    const target = targetOf(parentOf(path), written);
    return target !== path && isInReachFrom(session, path, target) && session.workspace.isFile(target)
      ? [{ span, path: target }]
      : [];
  });
}
