// .agents/plugins/marketplace.json, or Claude Code's marketplace as Codex reads it.
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { count, quote } from '../../../model/wording';
import { OWN_KEY } from '../../../schema/consequences';
import { anything, either, list, oneOf, record, tagged, text } from '../../../schema/forms';
import type { Consequence, MapSchema, Place } from '../../../schema/schema';
import { entriesOf, itemsOf, type MapNode, type Node, nodeAt, stringAt, type StringNode } from '../../../syntax/tree';
import { child, parentOf } from '../../../workspace/paths';
import { violation } from '../../shared/mistakes';
import { duplicateEntries, missingPath, pathTraits, relativePathFixes } from '../../shared/plugin-paths';
import { checkParsable } from '../strict-json';
import { isPluginName, localSourceOf, OWN_MARKETPLACE, sourceFolder } from './listings';
import { pluginAt } from './plugin';

const RESERVED_NAME = /^openai-(?:curated(?:-remote)?|api-curated|bundled(?:-alpha)?|primary-runtime)$/;
const ENTRY_DROPPED: Consequence = { severity: 'error', effect: 'Codex leaves out this plugin' };
const MARKETPLACE_DROPPED: Consequence = {
  severity: 'error',
  effect: ({ document }) => {
    const amount = itemsOf(nodeAt(document.root, 'plugins')).length;
    return `Codex ignores this whole marketplace${amount > 0 ? `, its ${count(amount, 'plugin')} included` : ''}`;
  },
};

function baseOf({ path }: ParsedFile): string {
  const folder = parentOf(parentOf(path));
  return path.endsWith(OWN_MARKETPLACE) ? parentOf(folder) : folder;
}

const localPath = text("The plugin's folder, as `./path` from the repository's root.", {
  ...pathTraits(baseOf),
  check: checkSource,
});
const git = {
  url: text("The git repository's URL."),
  path: text("The plugin's folder in it."),
  ref: text('A branch or tag.'),
  sha: text('The exact commit.'),
};

const source = tagged(
  { key: 'source', description: 'Where the plugin comes from.' },
  {
    local: record({ path: localPath }, undefined, { required: ['path'] }),
    url: record(git, undefined, { required: ['url'] }),
    'git-subdir': record(git, undefined, { required: ['url', 'path'] }),
    npm: record(
      {
        package: text("The package's name."),
        version: text('A version or range.'),
        registry: text("The registry's URL."),
      },
      undefined,
      { required: ['package'] },
    ),
  },
);

// (marketplace-bad-policy)
const policy = record(
  {
    installation: oneOf(
      ['AVAILABLE', 'NOT_AVAILABLE', 'INSTALLED_BY_DEFAULT'],
      'Whether it can be installed, or is so from the start.',
      {
        default: 'AVAILABLE',
      },
    ),
    authentication: oneOf(['ON_INSTALL', 'ON_USE'], "When the user signs in to the plugin's services.", {
      default: 'ON_INSTALL',
    }),
    products: list(oneOf(['CODEX', 'CHATGPT', 'ATLAS', 'codex', 'chatgpt', 'atlas']), 'The products that offer it.', {
      allowsNull: true,
    }),
  },
  'Who may install the plugin, and when.',
  { example: { installation: 'AVAILABLE', authentication: 'ON_INSTALL' }, guarded: true },
);

const entry = record(
  {
    name: text("The name to install it by. It must equal the name in the plugin's manifest.", {
      check: (node, file, place) =>
        isPluginName(node.value)
          ? []
          : [
              violation(
                file,
                { ...place, policy: { onInvalid: ENTRY_DROPPED } },
                { reason: '"name" must be of ASCII letters, digits, ".", "_" and "-".' },
              ),
            ],
    }),
    source: either(
      [localPath, source],
      "The plugin's folder, as `./path` from the repository's root, or an object that says where to fetch it.",
      {
        onInvalid: ENTRY_DROPPED,
      },
    ),
    policy,
    category: text('The heading to list it under.', { allowsNull: true }),
  },
  'A plugin on offer. If it has no manifest, the further keys of this entry make one.',
  {
    required: ['name', 'source'],
    others: anything(),
    check: checkManifest,
    example: { name: '${1:name}', source: { source: 'local', path: './plugins/${1:name}' } },
  },
);

export const marketplaceSchema: MapSchema = record(
  {
    name: text('What follows the `@` in the ids of its plugins.', {
      requires: (value) => (/^[\w-]+$/.test(value) ? undefined : 'of ASCII letters, digits, "_" and "-"'),
      check: checkName,
    }),
    interface: record({ displayName: text('The name that people see.') }, 'How the marketplace is shown.', {
      allowsNull: true,
    }),
    plugins: list(entry, 'The plugins on offer.', { check: (node, file) => duplicateEntries(node, file, 'error') }),
  },
  'A catalogue of Codex plugins.',
  { required: ['name', 'plugins'], onInvalid: MARKETPLACE_DROPPED, onUnknownKey: OWN_KEY, check: checkParsable },
);

/** OpenAI's own repository has such a name by right, and its plugins say where they are from (marketplace-reserved-name). */
function checkName(node: StringNode, file: ParsedFile): Problem[] {
  if (!RESERVED_NAME.test(node.value)) return [];
  const isOriginal = itemsOf(nodeAt(file.document.root, 'plugins')).some((listing) => {
    const root = rootOf(listing, file);
    const manifest = root === undefined ? undefined : pluginAt(file.session, root).manifest;
    return stringAt(manifest?.node, 'repository')?.startsWith('https://github.com/openai/');
  });
  const message = `Codex lists these plugins only from its own copy of OpenAI's marketplace: the name ${quote(node.value)} is reserved.`;
  return [{ rule: 'marketplace-name-reserved', severity: isOriginal ? 'warning' : 'error', span: node, message }];
}

function rootOf(listing: Node, file: ParsedFile): string | undefined {
  const path = localSourceOf(listing);
  return path && sourceFolder(baseOf(file), path.value);
}

function checkSource(node: StringNode, file: ParsedFile, place: Place): Problem[] {
  const base = baseOf(file);
  const folder = sourceFolder(base, node.value);
  if (folder !== undefined)
    return file.session.workspace.exists(folder)
      ? []
      : [missingPath(file, node, folder, 'Codex cannot install this plugin')];
  // (marketplace-path-from-file)
  const reason = `a source must start with "./", at the repository's root, and hold no "..".`;
  return [
    violation(file, place, { rule: 'plugin-path-malformed', reason, fixes: relativePathFixes(file, node, base) }),
  ];
}

/** Any further key lets Codex make a manifest from the entry (marketplace-entry-as-manifest). */
function standsInForManifest(listing: MapNode): boolean {
  return entriesOf(listing).some(({ key }) => !['name', 'source', 'policy'].includes(key.value));
}

function checkManifest(listing: MapNode, file: ParsedFile): Problem[] {
  const { session } = file;
  const path = localSourceOf(listing);
  const root = rootOf(listing, file);
  if (!path || root === undefined || !session.workspace.exists(root)) return [];
  const { manifest } = pluginAt(session, root);
  if (manifest) {
    const [own, name] = [stringAt(manifest.node, 'name'), nodeAt(listing, 'name')];
    if (!own || name?.kind !== 'string' || own === name.value || !isPluginName(name.value)) return [];
    const message = `Codex cannot install this plugin: its manifest calls it ${quote(own)}, and the two names must be equal.`;
    return [{ rule: 'plugin-manifest-conflict', severity: 'error', span: name, message }];
  }
  // A manifest in the wrong form or place has a finding of its own.
  const hasMisplaced = ['plugin.toml', 'plugin.json', '.codex-plugin/plugin.toml'].some((name) =>
    session.workspace.isFile(child(root, name)),
  );
  if (hasMisplaced || standsInForManifest(listing)) return [];
  const message = 'Codex cannot install this plugin: there is no .codex-plugin/plugin.json in this folder.';
  return [{ rule: 'plugin-manifest-missing', severity: 'error', span: path, message }];
}
