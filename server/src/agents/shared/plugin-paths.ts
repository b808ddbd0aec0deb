// Paths in manifests and marketplaces: completion, links and repairs.
import type { AgentFile, ParsedFile, Reference, Suggestion } from '../../model/agent-file';
import type { Fix, Problem, Severity } from '../../model/finding';
import { nearMiss } from '../../model/spelling';
import { didYouMean, quote } from '../../model/wording';
import type { Place, TextSchema } from '../../schema/schema';
import { entryOf, type ListNode, type Node, type StringNode } from '../../syntax/tree';
import { below, child, isWithin, nameOf, parentOf, resolvePath } from '../../workspace/paths';
import { changeFixes } from './fixes';
import { neverRead } from './misplaced';

/** The folder that a path starts from, if it is known. While a path is being typed, only its offset is. */
export type BaseOf = (file: ParsedFile, at: Place | number) => string | undefined;

/** Manifests lie one folder below their plugin. */
export const besideManifestFolder = ({ path }: Pick<ParsedFile, 'path'>): string => parentOf(parentOf(path));

const MAX_COMPARED = 500;
const FILES_OF_FOLDERS = ['.claude-plugin/plugin.json', '.codex-plugin/plugin.json', 'SKILL.md'];

/** Completion offers folders, and the files whose names match. */
export function pathTraits(baseOf: BaseOf, files?: RegExp): Pick<TextSchema, 'suggest' | 'references'> {
  return {
    suggest: (file, { typed, offset }): Suggestion[] => {
      const { workspace } = file.session;
      const base = baseOf(file, offset);
      const lead = `./${typed.slice(0, typed.lastIndexOf('/') + 1).replace(/^\.\//, '')}`;
      const folder = base && resolvePath(base, lead);
      if (!folder || !isWithin(base, folder)) return [];
      return workspace.list(folder).flatMap(({ name }): Suggestion[] => {
        if (/^(?:\.git|node_modules|\.\w+-plugin)$/.test(name)) return [];
        if (workspace.isFolder(child(folder, name))) return [{ label: `${lead}${name}/`, kind: 'folder' }];
        return files?.test(name) ? [{ label: lead + name, kind: 'file' }] : [];
      });
    },
    references: (node, file, place): Reference[] => {
      const base = baseOf(file, place);
      const target = base && resolvePath(base, node.value);
      if (!target || !isWithin(base, target)) return [];
      const { workspace } = file.session;
      const candidates = [...FILES_OF_FOLDERS.map((name) => child(target, name)), target];
      const path = candidates.find((candidate) => candidate !== file.path && workspace.exists(candidate));
      return path === undefined ? [] : [{ span: node, path }];
    },
  };
}

/** Rewrites a path to start with "./", if it then leads somewhere. People also write it from the file's own folder. */
export function relativePathFixes(file: ParsedFile, node: StringNode, base: string | undefined): Fix[] {
  const written = node.value.replace(/^\$\{(?:CLAUDE_)?PLUGIN_ROOT\}/, '.').replaceAll('\\', '/');
  if (base === undefined || written === '') return [];
  const candidates = [resolvePath(base, `./${written}`), resolvePath(parentOf(file.path), written)];
  const target = candidates.find((path) => isWithin(base, path) && file.session.workspace.exists(path));
  if (target === undefined) return [];
  const rest = below(base, target) ?? '';
  const path = `./${rest}${rest !== '' && written.endsWith('/') ? '/' : ''}`;
  if (path === node.value) return [];
  return changeFixes(file.document, node, path).map((fix) => ({ ...fix, automatic: target === candidates[0] }));
}

/** `effect` is the start of the message. */
export function missingPath(file: ParsedFile, node: StringNode, target: string, effect: string): Problem {
  const entries = file.session.workspace.list(parentOf(target));
  const siblings = entries.length > MAX_COMPARED ? [] : entries.map(({ name }) => name);
  const name = nameOf(target);
  const meant = nearMiss(name, siblings);
  const at = node.value.lastIndexOf(name);
  const repaired = meant && at >= 0 ? node.value.slice(0, at) + meant + node.value.slice(at + name.length) : undefined;
  const reason = node.value.includes('*') ? 'wildcards are not expanded.' : `${quote(node.value)} does not exist.`;
  return {
    rule: 'plugin-path-not-found',
    severity: 'error',
    span: node,
    message: `${effect}: ${reason}${didYouMean(repaired)}`,
    fixes: changeFixes(file.document, node, repaired),
  };
}

/** The names in a list of objects that an earlier one has already. */
export function repeatedNames({ items }: ListNode): StringNode[] {
  const seen = new Set<string>();
  const isRepeat = (name: Node | undefined): name is StringNode =>
    name?.kind === 'string' && seen.size === seen.add(name.value).size;
  return items.map((item) => entryOf(item, 'name')?.value).filter(isRepeat);
}

/** For a marketplace's list of plugins. */
export function duplicateEntries(plugins: ListNode, { agent }: ParsedFile, severity: Severity): Problem[] {
  const message = `${agent.title} never installs this entry: an earlier one has the same name.`;
  return repeatedNames(plugins).map((span) => ({ rule: 'marketplace-duplicate-plugin', severity, span, message }));
}

/** For a component that lies in the manifest's own folder (plugin-component-in-manifest-folder). */
export function inManifestFolder(file: AgentFile, folderName: string): Problem {
  const { session, path } = file;
  const at = path.lastIndexOf(`/${folderName}/`);
  const rest = path.slice(at + folderName.length + 2);
  const rightPath = child(path.slice(0, at), rest === 'hooks.json' ? 'hooks/hooks.json' : rest);
  // A skill's other files would stay behind.
  const isAlone = !rest.startsWith('skills/') || session.workspace.list(parentOf(path)).length === 1;
  return neverRead(file, `components go beside the ${folderName} folder, not in it`, isAlone ? rightPath : undefined);
}
