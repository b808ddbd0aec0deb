import { checkLeftOut, type Problem } from '../../../model/finding';
import { displayPath, isInReachFrom, type Session } from '../../../model/session';
import { didYouMean, quote } from '../../../model/wording';
import { replace } from '../../../syntax/span';
import { isIgnoredFolder } from '../../../workspace/git';
import { foldersBetween, isWithin, relativePath } from '../../../workspace/paths';
import { isSecretFile } from '../../shared/secret-files';
import { isKeptForHome } from '../../shared/shipped-files';
import { locate } from '../locations';
import { asOpened } from './folders';
import { notRecognized, overrunPath } from './import-boundaries';
import { intendedTarget, isMeantAsImport } from './meant-as-import';
import { obstacleTo, obstacleToReach } from './obstacles';
import type { Origin } from './part';
import { denialOf } from './policy';
import { type Import, importBase, instructionSource } from './source';
import { isLoadableType } from './text-extensions';

export function importProblems(session: Session, importer: string, origin: Origin): Problem[] {
  const { workspace } = session;
  const source = instructionSource(workspace, importer);
  if (source.holdsSecrets) return [];
  if (source.limit)
    return [checkLeftOut(`The imports of this file were not checked: ${source.limit}.`, { start: 0, end: 1 })];
  // A list item is read twice, so one `@` may give two paths. The one that leads to a file counts.
  const byOffset = new Map<number, Import>();
  for (const mention of source.mentions) {
    const known = byOffset.get(mention.span.start);
    if (!known || (!workspace.isFile(known.target) && workspace.isFile(mention.target)))
      byOffset.set(mention.span.start, mention);
  }
  const mentions = [...byOffset.values()].map((mention) => ({ ...mention, target: asOpened(session, mention.target) }));
  const imported = new Set(mentions.flatMap(({ form, target }) => (form === 'import' ? [target] : [])));
  return mentions.flatMap((mention) => {
    if (mention.form !== 'import')
      return imported.has(mention.target) ? [] : (notRecognized(session, importer, mention) ?? []);
    const isFile = isInReachFrom(session, importer, mention.target) && workspace.isFile(mention.target);
    return (
      (isFile
        ? notLoaded(session, importer, mention, origin)
        : unresolved(session, importer, mention, origin, imported)) ?? []
    );
  });
}

/** As it is written after the `@` in `importer`. */
export function importPath(session: Session, importer: string, target: string): string {
  const { workspace } = session;
  const relative = relativePath(importBase(workspace, importer), workspace.realPath(target));
  return (/^[\w.-]/.test(relative) ? relative : `./${relative}`).replaceAll(' ', '\\ ');
}

function notLoaded(session: Session, importer: string, mention: Import, origin: Origin): Problem | undefined {
  const { span, path, target } = mention;
  const obstacle = obstacleToReach(session, importer, target, origin) ?? obstacleTo(session, target, origin.scope);
  if (!obstacle) return sendsSecrets(session, mention);
  if (obstacle.cause === 'outside') return outside(session, importer, mention, origin);
  if (mention.isAccidental || !['file-type', 'too-large', 'denied'].includes(obstacle.cause)) return undefined;
  const reason = obstacle.cause === 'denied' ? `it is ${obstacle.reason}` : obstacle.reason;
  return {
    rule: 'import-not-loaded',
    severity: 'warning',
    span,
    message: `Claude Code does not import ${quote(path)}: ${reason}.`,
  };
}

function sendsSecrets(session: Session, { span, path, target }: Import): Problem | undefined {
  if (!isSecretFile(session.workspace, target)) return undefined;
  return {
    rule: 'import-sends-secrets',
    severity: 'warning',
    span,
    message: `Claude Code sends the secrets in ${quote(path)} to the model: an "@" path imports the whole file.`,
    fixes: [
      { title: 'Name the file without importing it', edits: [replace({ start: span.start, end: span.start + 1 }, '')] },
    ],
  };
}

/** (import-external, import-external-approved) */
function outside(
  session: Session,
  importer: string,
  { span, path, isAccidental }: Import,
  { reach }: Origin,
): Problem | undefined {
  const location = locate(session, importer);
  if (isAccidental || (location && isKeptForHome(session, location.folder))) return undefined;
  const where = `it lies outside the start folder, ${displayPath(session, session.cwd)}`;
  return reach === 'needs-approval'
    ? {
        rule: 'import-not-loaded',
        severity: 'information',
        span,
        message: `Claude Code imports ${quote(path)} only once each user has approved outside imports: ${where}.`,
      }
    : {
        rule: 'import-not-loaded',
        severity: 'warning',
        span,
        message: `Claude Code does not import ${quote(path)}: ${where}, and a file that loads on a read cannot leave that.`,
      };
}

function unresolved(
  session: Session,
  importer: string,
  mention: Import,
  origin: Origin,
  imported: ReadonlySet<string>,
): Problem | undefined {
  const { workspace } = session;
  const { span, path, target, isAccidental } = mention;
  if (isAccidental) return undefined;
  const overrun = overrunPath(session, importer, mention);
  if (overrun) return imported.has(overrun.target) ? undefined : overrun.problem;
  const isLocal = isWithin(session.root, target);
  if (
    isLocal &&
    path.includes('.env') &&
    !obstacleToReach(session, importer, target, origin) &&
    !denialOf(session, target)
  ) {
    // It is missing from a fresh checkout, but not from a working one.
    const secrets = isLoadableType(target) && sendsSecrets(session, mention);
    if (secrets) return secrets;
  }
  if (!isMeantAsImport(session, importer, mention)) return undefined;
  const meant = intendedTarget(session, importer, path);
  if (
    !meant &&
    !isLocal &&
    origin.scope !== 'user' &&
    (path.startsWith('~') || !isInReachFrom(session, importer, target))
  ) {
    return obstacleToReach(session, importer, target, origin)?.cause === 'outside'
      ? outside(session, importer, mention, origin)
      : undefined;
  }
  if (!meant && isOptional(session, target)) return undefined;
  const written = meant && importPath(session, importer, meant);
  return {
    rule: 'import-not-found',
    severity: 'warning',
    span,
    message: `Claude Code imports nothing here: ${whyMissing(session, mention)}.${didYouMean(written && `@${written}`)}`,
    fixes:
      written && workspace.text(importer)?.startsWith(path, span.start + 1)
        ? [{ title: `Change to ${quote(`@${written}`)}`, edits: [replace(span, `@${written}`)] }]
        : [],
  };
}

function whyMissing(session: Session, { path, target }: Import): string {
  if (session.workspace.isFolder(target)) return `${quote(path)} is a folder, and only files can be imported`;
  return path.includes('*')
    ? 'an import names one file, not a glob'
    : `there is no file ${displayPath(session, target)}`;
}

/** Personal additions are imported in the hope that they exist. */
function isOptional({ workspace, root }: Session, target: string): boolean {
  if (workspace.isFolder(target)) return false;
  return (
    /[.-]local\.[^/]*$/.test(target) ||
    foldersBetween(root, target)
      .slice(1)
      .some((path) => isIgnoredFolder(workspace, path))
  );
}
