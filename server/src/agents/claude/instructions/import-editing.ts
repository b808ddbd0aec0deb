import type { AgentFile, Reference, Suggestion } from '../../../model/agent-file';
import { lineAt } from '../../../syntax/span';
import { child, resolveUserPath } from '../../../workspace/paths';
import { isSecretFile } from '../../shared/secret-files';
import { asOpened } from './folders';
import { importBase, instructionSource } from './source';
import { isLoadableType } from './text-extensions';

const MAX_TYPED_PATH = 500;

export function importLinks({ session, path }: AgentFile): Reference[] {
  const { workspace } = session;
  const links = instructionSource(workspace, path)
    .mentions.filter(
      ({ form, target }) => form === 'import' && workspace.isFile(target) && workspace.mayPull(path, target),
    )
    .map(({ span, target }) => ({ span, path: asOpened(session, target), isImport: true }));
  return [...new Map(links.map((link) => [link.span.start, link])).values()];
}

/** The folders, and the files that would load, for the last part of the path at the cursor. */
export function suggestImports({ session: { workspace }, path, text }: AgentFile, offset: number): Suggestion[] {
  const before = text.slice(Math.max(lineAt(text, offset).start, offset - MAX_TYPED_PATH), offset);
  const typed = /(?:^|\s)@((?:[^\s\\]|\\ )*)$/.exec(before)?.[1];
  if (typed === undefined) return [];
  const lead = typed.slice(0, typed.lastIndexOf('/') + 1);
  const folder = resolveUserPath(workspace.host.home, importBase(workspace, path), lead.replaceAll('\\ ', ' '));
  if (!workspace.mayPull(path, folder)) return [];
  const rest = /^[\w.-]*/.exec(text.slice(offset, offset + MAX_TYPED_PATH))?.[0] ?? '';
  const span = { start: offset - typed.length + lead.length, end: offset + rest.length };
  return workspace.list(folder).flatMap(({ name }): Suggestion[] => {
    const entry = child(folder, name);
    const isFolder = workspace.isFolder(entry);
    const isUseful = isFolder
      ? name !== '.git'
      : isLoadableType(entry) &&
        !isSecretFile(workspace, entry) &&
        workspace.realPath(entry) !== workspace.realPath(path);
    if (!isUseful) return [];
    const label = isFolder ? `${name}/` : name;
    const written = (lead === '' && !/^[\w.-]/.test(name) ? './' : '') + label.replaceAll(' ', '\\ ');
    return [{ label, span, kind: isFolder ? 'folder' : 'file', snippet: written.replace(/[\\$}]/g, '\\$&') }];
  });
}
