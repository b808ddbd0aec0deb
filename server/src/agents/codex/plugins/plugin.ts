// Where a plugin's components are, by the default places and its manifest.
import type { Session } from '../../../model/session';
import { nodeAt, stringAt, stringsAt } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { child, nameOf, resolvePath } from '../../../workspace/paths';
import { jsonDocument } from '../../shared/documents';
import type { Components, Declaration } from '../../shared/plugins';

export const OWN_MANIFEST = '.codex-plugin/plugin.json';
const MANIFESTS = [OWN_MANIFEST, '.claude-plugin/plugin.json', '.cursor-plugin/plugin.json'];
const PORTABLE_SCHEMA = 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json';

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
export const manifestPathIn = memoize(({ workspace }: Session, folder): string | undefined => {
  const portable = child(folder, 'plugin.json');
  if (workspace.isFile(portable) && stringAt(jsonDocument(workspace, portable).root, '$schema') === PORTABLE_SCHEMA)
    return portable;
  return MANIFESTS.map((name) => child(folder, name)).find((path) => workspace.isFile(path));
});

/** Any other path is ignored, and the default place applies (plugin-path-without-dot-slash). */
export function isUsablePath(written: string): boolean {
  return written.startsWith('./') && written !== './' && !written.split(/[/\\]/).includes('..');
}

export const pluginAt = memoize((session: Session, root): Plugin => {
  const { workspace } = session;
  const path = manifestPathIn(session, root);
  const document = path === undefined ? undefined : jsonDocument(workspace, path);
  const manifest = path !== undefined && document?.root ? { path, document, node: document.root } : undefined;
  const find = (key: ComponentKey, ...first: readonly string[]): Components => {
    const node = nodeAt(manifest?.node, key);
    const written = stringsAt(node).flatMap(({ value }) => (isUsablePath(value) ? [value] : []));
    const maps = key === 'hooks' || key === 'mcpServers' ? (node?.kind === 'list' ? node.items : [node]) : [];
    const inline = maps.flatMap((item) => (manifest && item?.kind === 'map' ? [{ ...manifest, node: item }] : []));
    const places = written.length + inline.length > 0 ? written : [DEFAULT_PLACES[key]];
    const paths = new Set([...first, ...places].map((place) => resolvePath(root, place)));
    return { paths: [...paths].filter((each) => workspace.exists(each)), inline };
  };
  return {
    name: stringAt(manifest?.node, 'name')?.trim() || nameOf(root),
    root,
    manifest,
    // Commands are converted at install time (plugin-commands).
    skills: find('skills', '.codex-plugin/migrated-command-skills'),
    hooks: find('hooks'),
    mcpServers: find('mcpServers'),
    apps: find('apps'),
  };
});
