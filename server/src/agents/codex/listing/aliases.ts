// Codex may write `r0/deploy/SKILL.md` for a path, with a table of the roots.
import { isWithin, parentOf } from '../../../workspace/paths';
import { INTRODUCTIONS } from './built-ins';
import type { Candidate } from './catalog';
import type { Root } from './discover';
import { tokensOf } from './round-robin';

export interface Alias {
  readonly name: string;
  readonly folder: string;
  readonly savedBytes: number;
}

export interface AliasTable {
  readonly lines: readonly string[];
  readonly cost: number;
  readonly aliasOf: (candidate: Candidate) => Alias | undefined;
}

/** Aliases go, in scan order, to the roots that have a listable skill (roots-and-order). */
export function aliasTable(
  roots: readonly Root[],
  listable: readonly Candidate[],
  withDescriptions: boolean,
): AliasTable {
  const counts = new Map<Root, number>();
  for (const { root } of listable) counts.set(root, (counts.get(root) ?? 0) + 1);
  const byPlugin = new Map<Root['plugin'], number>();
  for (const [{ plugin }, count] of counts) byPlugin.set(plugin, (byPlugin.get(plugin) ?? 0) + count);
  // A plugin with one skill shares its marketplace's alias (plugin-skills).
  const folderOf = ({ folder, plugin }: Root): string =>
    plugin && byPlugin.get(plugin) === 1 ? parentOf(parentOf(plugin.root)) : folder;
  const aliases = [...new Set(roots.filter((root) => counts.has(root)).map(folderOf))].map((folder, index) => ({
    name: `r${index}`,
    folder,
    savedBytes: Buffer.byteLength(folder) - `r${index}`.length,
  }));

  const longestFirst = aliases.toSorted((a, b) => b.folder.length - a.folder.length);
  const related = (root: Root): Alias[] =>
    longestFirst.filter(({ folder }) => isWithin(folder, root.folder) || isWithin(root.folder, folder));
  const choices = new Map([...counts.keys()].map((root) => [root, related(root)]));
  const lines = aliases.map(({ name, folder }) => `- \`${name}\` = \`${folder}\``);
  const { aliasedBytes, plainTokens } = INTRODUCTIONS[withDescriptions ? 'withDescriptions' : 'namesOnly'];
  const bytes = lines.reduce((sum, line) => sum + Buffer.byteLength(line) + 1, aliasedBytes);
  return {
    lines,
    cost: Math.max(0, tokensOf(bytes) - plainTokens),
    aliasOf: ({ root, path }) => {
      const options = choices.get(root) ?? [];
      return options.length === 1 ? options[0] : options.find(({ folder }) => isWithin(folder, path));
    },
  };
}
