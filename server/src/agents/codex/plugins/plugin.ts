// Where a plugin's components are, by the default places and its manifest.
import type { Session } from '../../../model/session';
import { type Node, nodeAt, stringAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { child, nameOf, resolvePath } from '../../../workspace/paths';
import { jsonDocument } from '../../shared/documents';
import { type Components, type Declaration, declarationAt } from '../../shared/plugins';

export const OWN_MANIFEST = '.codex-plugin/plugin.json';
const MANIFESTS = [OWN_MANIFEST, '.claude-plugin/plugin.json', '.cursor-plugin/plugin.json'];
const PORTABLE_SCHEMAS = 'https://agent-plugins.org/schemas/';
export const PORTABLE_SCHEMA = `${PORTABLE_SCHEMAS}1.0.0/plugin.schema.json`;

export const DEFAULT_PLACES = {
  skills: 'skills',
  hooks: 'hooks/hooks.json',
  mcpServers: '.mcp.json',
  apps: '.app.json',
} as const;

export type ComponentKey = keyof typeof DEFAULT_PLACES;

/** Paths of `skills` are roots to scan. Inline `hooks` have a `hooks` wrapper of their own (plugin-inline-components). */
export interface Plugin extends Readonly<Record<ComponentKey, Components>> {
  /** The prefix of its skills' names. */
  readonly name: string;
  readonly root: string;
  /** Without one, Codex installs nothing (plugin-toml-manifest). */
  readonly manifest?: Declaration;
}

/** The one manifest that Codex reads in a folder. */
export const manifestPathIn = memoize((session: Session, folder): string | undefined => {
  const { workspace } = session;
  const portable = child(folder, 'plugin.json');
  const schema = workspace.isFile(portable) ? stringAt(jsonDocument(workspace, portable).root, '$schema') : undefined;
  // Codex does not fall back from a version that it lacks (plugin-portable-version).
  return schema?.startsWith(PORTABLE_SCHEMAS) ? portable : agentManifestIn(session, folder);
});

export function agentManifestIn({ workspace }: Session, folder: string): string | undefined {
  return MANIFESTS.map((name) => child(folder, name)).find((path) => workspace.isFile(path));
}

export function pluginNameOf(root: string, manifest: Declaration | undefined): string {
  return stringAt(manifest?.node, 'name')?.trim() || nameOf(root);
}

/** Any other path is ignored, and the default place applies (plugin-path-without-dot-slash). */
export function isUsablePath(written: string): boolean {
  return written.startsWith('./') && written !== './' && !written.split(/[/\\]/).includes('..');
}

/** A manifest in the Agent Plugins format, whose components have fixed places (plugin-portable-manifest). */
export function isPortable({ root, manifest }: Pick<Plugin, 'root' | 'manifest'>): boolean {
  return manifest?.path === child(root, 'plugin.json');
}

export const pluginAt = memoize((session: Session, root): Plugin => {
  const { workspace } = session;
  const path = manifestPathIn(session, root);
  const manifest = path === undefined ? undefined : declarationAt(workspace, path);
  const portable = isPortable({ root, manifest });
  const find = (key: ComponentKey, ...first: readonly string[]): Components => {
    const values = portable ? [] : usableValues(key, nodeAt(manifest?.node, key));
    const fallback = portable && key === 'mcpServers' ? 'mcp.json' : DEFAULT_PLACES[key];
    const places = values.length > 0 ? values.flatMap((value) => stringAt(value) ?? []) : [fallback];
    const paths = new Set([...first, ...places].map((place) => resolvePath(root, place)));
    return {
      paths: [...paths].filter((each) => workspace.exists(each)),
      inline: values.flatMap((node) => (manifest && node.kind === 'map' ? [{ ...manifest, node }] : [])),
    };
  };
  return {
    name: pluginNameOf(root, manifest),
    root,
    manifest,
    // Commands are converted at install time (plugin-commands).
    skills: find('skills', '.codex-plugin/migrated-command-skills'),
    hooks: find('hooks'),
    mcpServers: find('mcpServers'),
    apps: find('apps'),
  };
});

/** With none of these, the default place applies (plugin-unusable-values). */
function usableValues(key: ComponentKey, node: Node | undefined): readonly Node[] {
  const takesList = key === 'skills' || key === 'hooks';
  const items = node?.kind === 'list' && takesList ? node.items : node ? [node] : [];
  if (items.every((item) => item.kind === 'string')) return items.filter(({ value }) => isUsablePath(value));
  const isInline = (item: Node): boolean =>
    item.kind === 'map' &&
    (key === 'mcpServers' ||
      (key === 'hooks' && item.entries.every((entry) => ['hooks', 'description'].includes(entry.key.value))));
  return items.every(isInline) ? items : [];
}
