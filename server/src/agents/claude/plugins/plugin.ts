// Where a plugin's components are, by the default places, its manifest and its marketplace entry.
import type { Session } from '../../../model/session';
import { nodeAt, stringAt, stringsAt } from '../../../syntax/tree';
import { child, isWithin, nameOf, resolvePath } from '../../../workspace/paths';
import { type Components, type Declaration, declarationAt } from '../../shared/plugins';
import { locate } from '../locations';
import { type Listing, MANIFEST, MARKETPLACE } from './listings';

/** `adds`: paths in the manifest join the default place instead of replacing it. */
export const COMPONENTS = {
  skills: { place: 'skills', adds: true },
  commands: { place: 'commands', adds: false },
  agents: { place: 'agents', adds: false },
  outputStyles: { place: 'output-styles', adds: false },
  hooks: { place: 'hooks/hooks.json', adds: true },
  mcpServers: { place: '.mcp.json', adds: true },
  lspServers: { place: '.lsp.json', adds: true },
  monitors: { place: 'monitors/monitors.json', adds: false },
} as const;

export type ComponentKey = keyof typeof COMPONENTS;

/**
 * A path of `skills` is a folder that holds a SKILL.md, or else one whose subfolders do; it is `root` itself for a lone
 * root SKILL.md. Inline `commands` are maps from a name to `{ content | source, description }`, inline `hooks` event maps.
 */
export interface Plugin extends Readonly<Record<ComponentKey, Components>> {
  /** The prefix of its components' names. */
  readonly name: string;
  readonly root: string;
  readonly manifest?: Declaration;
  readonly listing?: Listing;
}

export function readPlugin(session: Session, root: string, listing?: Listing): Plugin {
  const { workspace } = session;
  const path = child(root, MANIFEST);
  const manifest = workspace.isFile(path) ? declarationAt(workspace, path) : undefined;
  const find = (key: ComponentKey): Components => componentsOf(session, { root, manifest, listing }, key);
  const skills = find('skills');
  // In a skills folder, that file is an ordinary skill (skills-dir-plugin).
  const isSkillItself = locate(session, root)?.rest === `skills/${nameOf(root)}`;
  const hasLoneSkill = skills.paths.length === 0 && !isSkillItself && workspace.isFile(child(root, 'SKILL.md'));
  return {
    name: stringAt(manifest?.node, 'name') ?? listing?.name ?? nameOf(root),
    root,
    manifest,
    listing,
    skills: hasLoneSkill ? { paths: [root], inline: [] } : skills,
    commands: find('commands'),
    agents: find('agents'),
    outputStyles: find('outputStyles'),
    hooks: find('hooks'),
    mcpServers: find('mcpServers'),
    lspServers: find('lspServers'),
    monitors: find('monitors'),
  };
}

function componentsOf(
  { workspace }: Session,
  { root, manifest, listing }: Pick<Plugin, 'root' | 'manifest' | 'listing'>,
  key: ComponentKey,
): Components {
  const own = valueIn(manifest, key);
  const listed = valueIn(listing, key);
  const isListedIgnored = key === 'hooks' ? listed?.node.kind !== 'map' : manifest && key.endsWith('Servers');
  const values = [own, isListedIgnored ? undefined : listed].filter((value) => value !== undefined);
  const written = values.flatMap(({ node }) => stringsAt(node)).map(({ value }) => resolvePath(root, value));
  const { place, adds } = COMPONENTS[key];
  // An entry's paths add to the rest, but entries that share the marketplace's own folder each pick their skills
  // (marketplace-entry-components), in an installed copy too (marketplace-entry-skills-installed).
  const picksSkills = key === 'skills' && listing?.root && listed?.path === child(listing.root, MARKETPLACE);
  const paths = picksSkills || (own && !adds) ? written : [child(root, place), ...written];
  return {
    paths: [...new Set(paths)].filter((path) => isWithin(root, path) && workspace.exists(path)),
    inline: values.flatMap(({ path, document, node }) =>
      (node.kind === 'list' ? node.items : [node])
        .filter(({ kind }) => kind === 'map')
        .map((item) => ({ path, document, node: item })),
    ),
  };
}

function valueIn(declaration: Declaration | undefined, key: ComponentKey): Declaration | undefined {
  const experimental = key === 'monitors' ? nodeAt(declaration?.node, 'experimental', key) : undefined;
  const node = experimental ?? nodeAt(declaration?.node, key);
  return declaration && node && { path: declaration.path, document: declaration.document, node };
}
