import { isInReachFrom, type Session } from '../../../model/session';
import { child, nameOf, parentOf, resolvePath } from '../../../workspace/paths';
import { type Import, importBase } from './source';
import { extensionOf } from './text-extensions';

/**
 * Whether a mention that leads to no file was meant to. Most are prose: `@types/node`, `@Injectable()`, `@app.route`,
 * `@/components/Button.tsx`, a user's handle.
 */
export function isMeantAsImport(session: Session, importer: string, { path, target, isAccidental }: Import): boolean {
  const { workspace } = session;
  if (isAccidental || /[<>{}$`@]|\]\(|\.\.\.|^path\/to\//.test(path)) return false;
  if (/^(?:\.\.?|~)\/./.test(path)) return true;
  const [first = ''] = path.split('/');
  const folders = [importBase(workspace, importer), session.root];
  if (/^\.md[cx]?$/.test(extensionOf(path))) {
    return !folders.some((folder) => workspace.exists(child(folder, `node_modules/@${first}`)));
  }
  if (first === '' || !isInReachFrom(session, importer, target)) return false;
  if (path.endsWith('/')) return workspace.isFolder(target);
  const startsInFolder = path !== first && folders.some((folder) => workspace.isFolder(child(folder, first)));
  if (startsInFolder && /^\.[a-z]\w{0,9}$/.test(extensionOf(path))) return true;
  return intendedTarget(session, importer, path) !== undefined;
}

/** The file that a path which leads nowhere most likely means: from the project root, with `.md`, or in another case. */
export function intendedTarget(session: Session, importer: string, path: string): string | undefined {
  const { workspace, root } = session;
  const base = importBase(workspace, importer);
  const isFileLike = /[./]/.test(path) || /^[A-Z_]{4,}$|file$/.test(path);
  if (!isFileLike || path.startsWith('~/')) return undefined;
  const owner = base.replace(/\/\.claude(?:\/.*)?$/, '');
  const places = [base, owner, root].map((folder) => resolvePath(folder, path.replace(/^\/+/, '')));
  for (const place of new Set(places)) {
    const names = workspace.list(parentOf(place)).map(({ name }) => name);
    const wanted = nameOf(place);
    const sameLetters =
      extensionOf(wanted) === '' ? undefined : names.find((name) => name.toLowerCase() === wanted.toLowerCase());
    const name = [wanted, `${wanted}.md`].find((candidate) => names.includes(candidate)) ?? sameLetters;
    const found = name === undefined ? undefined : child(parentOf(place), name);
    if (
      found &&
      workspace.isFile(found) &&
      isInReachFrom(session, importer, found) &&
      workspace.realPath(found) !== workspace.realPath(importer)
    )
      return found;
  }
  return undefined;
}
