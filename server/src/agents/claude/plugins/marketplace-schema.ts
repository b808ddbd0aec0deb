// marketplace.json. A bad entry blocks only itself (marketplace-one-bad-entry).
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { count, quote } from '../../../model/wording';
import { OWN_KEY } from '../../../schema/consequences';
import { anything, boolean, either, list, record, tagged, text } from '../../../schema/forms';
import type { Consequence, MapSchema, Place, Schema } from '../../../schema/schema';
import { replaceValue } from '../../../syntax/edits';
import { touches } from '../../../syntax/span';
import {
  booleanAt,
  entryOf,
  itemsOf,
  type MapNode,
  type Node,
  nodeAt,
  stringAt,
  type StringNode,
} from '../../../syntax/tree';
import { child } from '../../../workspace/paths';
import { violation } from '../../shared/mistakes';
import {
  type BaseOf,
  besideManifestFolder,
  duplicateEntries,
  missingPath,
  pathTraits,
  relativePathFixes,
} from '../../shared/plugin-paths';
import { MANIFEST, PSEUDO_MARKETPLACES, sourceFolder } from './listings';
import { componentFields, METADATA, personSchema } from './manifest-schema';

const CANNOT_INSTALL = 'Claude Code cannot install this plugin';
const ENTRY_BLOCKED: Consequence = { severity: 'error', effect: CANNOT_INSTALL };
const MARKETPLACE_REFUSED: Consequence = {
  severity: 'error',
  effect: ({ document }) => {
    const amount = itemsOf(nodeAt(document.root, 'plugins')).length;
    return `Claude Code cannot add this marketplace${amount > 0 ? ` with its ${count(amount, 'plugin')}` : ''}`;
  },
};

/** For GitHub repositories of the anthropics organisation only (marketplace-reserved-name). */
const RESERVED_NAMES =
  'agent-skills anthropic-agent-skills anthropic-marketplace anthropic-plugins claude-code-marketplace claude-code-plugins claude-community claude-plugins-community claude-plugins-official claude-for-legal claude-for-financial-services financial-services-plugins first-party-plugins healthcare knowledge-work-plugins life-sciences'.split(
    ' ',
  );

function requiresId(value: string): string | undefined {
  return /^[A-Za-z0-9][\w.-]*$/.test(value)
    ? undefined
    : 'of letters, digits, ".", "_" and "-", and start with a letter or digit';
}

const pinned = {
  ref: text('A branch or tag.'),
  sha: text('The exact commit.', {
    requires: (value) => (/^[0-9a-f]{40}$/.test(value) ? undefined : 'a full commit id of 40 lower-case hex digits'),
  }),
};
const gitUrl = text("The git repository's URL.");

const remoteSource = tagged(
  { key: 'source', description: 'Where the plugin is fetched from. For a git repository outside GitHub, use `url`.' },
  {
    github: record({ repo: text('`OWNER/NAME`'), ...pinned }, undefined, { required: ['repo'] }),
    url: record({ url: gitUrl, ...pinned }, undefined, { required: ['url'] }),
    'git-subdir': record({ url: gitUrl, path: text("The plugin's folder in it."), ...pinned }, undefined, {
      required: ['url', 'path'],
    }),
    npm: record(
      {
        package: text("The package's name."),
        version: text('A version or range.'),
        registry: text("The registry's URL."),
      },
      undefined,
      { required: ['package'] },
    ),
    archive: record({ url: text('The URL of a zip file.'), sha256: text("The file's checksum.") }, undefined, {
      required: ['url'],
    }),
    command: record({ command: text("A shell command that prints the plugin's folder.") }, undefined, {
      required: ['command'],
      others: anything(),
      guarded: true,
    }),
  },
);

/** The folder of the plugin whose entry holds the path. */
const entryFolder: BaseOf = (file, at) => {
  const { root } = file.document;
  let place = typeof at === 'number' ? undefined : at;
  while (place?.parent?.parent?.parent) place = place.parent;
  const entry =
    typeof at === 'number' ? itemsOf(nodeAt(root, 'plugins')).find((item) => touches(item, at)) : place?.node;
  const folder = sourceFolder(besideManifestFolder(file), root, stringAt(entry, 'source'));
  return folder !== undefined && file.session.workspace.isFolder(folder) ? folder : undefined;
};

export function entrySchema(hooks: Schema): MapSchema {
  return record(
    {
      name: text('The name to install it by, as in `NAME@MARKETPLACE`.', { requires: requiresId }),
      source: either(
        [text(undefined, { ...pathTraits(besideManifestFolder), check: checkSource }), remoteSource],
        "The plugin's folder, as `./path` from the folder that holds `.claude-plugin`, or an object that says where to fetch it.",
      ),
      ...METADATA,
      ...componentFields(entryFolder, ENTRY_BLOCKED, hooks),
      category: text('The heading to list it under.'),
      tags: list(text(), 'Words to find it by.'),
      strict: boolean('With `false`, this entry alone lists the components, and the plugin must have no manifest.', {
        default: true,
      }),
      relevance: anything('Signs by which Claude Code suggests the plugin.'),
    },
    'A plugin on offer. It takes the keys of plugin.json too.',
    {
      required: ['name', 'source'],
      onInvalid: ENTRY_BLOCKED,
      check: checkAgainstManifest,
      example: { name: '${1:name}', source: './plugins/${1:name}', description: '${2:What it does}' },
    },
  );
}

export function marketplaceSchema(hooks: Schema): Schema {
  const about = { description: text('What the marketplace offers.'), version: text("The marketplace's own version.") };
  return record(
    {
      $schema: text('A JSON Schema for editors.'),
      name: text('What follows the `@` when one of its plugins is installed.', {
        requires: requiresId,
        check: checkName,
      }),
      // (marketplace-no-owner)
      owner: personSchema('Who keeps the marketplace.'),
      plugins: list(entrySchema(hooks), 'The plugins on offer.', {
        check: (node, file) => duplicateEntries(node, file, 'warning'),
      }),
      ...about,
      metadata: record(
        {
          ...about,
          pluginRoot: text('The folder in which bare source names are looked up.', pathTraits(besideManifestFolder)),
        },
        'Further facts about the marketplace.',
      ),
      renames: anything(
        "Each former name of a plugin with its present one, or `null` if it is gone. Users' settings follow.",
      ),
      allowCrossMarketplaceDependenciesOn: list(text(), 'Other marketplaces whose plugins these may depend on.'),
    },
    'A catalogue of Claude Code plugins.',
    { required: ['name', 'owner', 'plugins'], onInvalid: MARKETPLACE_REFUSED, onUnknownKey: OWN_KEY },
  );
}

function checkName(node: StringNode, file: ParsedFile, place: Place): Problem[] {
  const rule = 'marketplace-name-reserved';
  const name = node.value.toLowerCase();
  if (RESERVED_NAMES.includes(name)) {
    if (isAnthropics(file)) return [];
    const message = `Claude Code adds this marketplace only from a GitHub repository of Anthropic's: the name ${quote(node.value)} is reserved.`;
    return [{ rule, severity: 'warning', span: node, message }];
  }
  // (marketplace-names)
  const isTaken = PSEUDO_MARKETPLACES.includes(name);
  const soundsOfficial = /^(?:claude|anthropic)[._-]?official|^official[._-]?(?:claude|anthropic)/.test(name);
  const reason = isTaken
    ? 'it uses this name for plugins that have no marketplace.'
    : "the name passes for one of Anthropic's.";
  return isTaken || soundsOfficial ? [violation(file, place, { rule, reason })] : [];
}

function isAnthropics({ document }: ParsedFile): boolean {
  const owner = nodeAt(document.root, 'owner');
  return stringAt(owner, 'name') === 'Anthropic' || (stringAt(owner, 'email') ?? '').endsWith('@anthropic.com');
}

/** (marketplace-bare-source, marketplace-missing-source) */
function checkSource(node: StringNode, file: ParsedFile, place: Place): Problem[] {
  const { workspace } = file.session;
  const base = besideManifestFolder(file);
  const folder = sourceFolder(base, file.document.root, node.value);
  const climbs = node.value.split('/').includes('..');
  if (folder === undefined) {
    const isUrl = /^(?:https?:\/\/|git@)/.test(node.value);
    const edits = [replaceValue(file.document, node, { source: 'url', url: node.value })];
    const reason = isUrl
      ? 'a remote source must be an object, such as { "source": "url", "url": … }.'
      : `a source must start with "./", at the folder that holds .claude-plugin${climbs ? ', and hold no ".."' : ''}.`;
    const fixes = isUrl ? [{ title: 'Make it a "url" source', edits }] : relativePathFixes(file, node, base);
    return [violation(file, place, { rule: 'plugin-path-malformed', reason, fixes })];
  }
  if (!workspace.exists(folder)) return [missingPath(file, node, folder, CANNOT_INSTALL)];
  const reason = "a source must name the plugin's folder, not a file.";
  return workspace.isFolder(folder) ? [] : [violation(file, place, { rule: 'plugin-path-not-found', reason })];
}

const CONFLICTING_KEYS = ['skills', 'commands', 'agents', 'hooks', 'outputStyles'];

export function conflictsWithManifest(entry: Node): string | undefined {
  return booleanAt(entry, 'strict') === false ? CONFLICTING_KEYS.find((key) => entryOf(entry, key)) : undefined;
}

function checkAgainstManifest(entry: MapNode, file: ParsedFile, place: Place): Problem[] {
  const folder = entryFolder(file, place);
  const hasManifest = folder !== undefined && file.session.workspace.isFile(child(folder, MANIFEST));
  const [strict, hooks, conflict] = [nodeAt(entry, 'strict'), entryOf(entry, 'hooks'), conflictsWithManifest(entry)];
  const rule = 'plugin-manifest-conflict';
  // (marketplace-strict-conflict)
  if (hasManifest && strict && conflict) {
    const message = `Claude Code loads no part of this plugin: it has a plugin.json, so with "strict": false its entry cannot set ${quote(conflict)}.`;
    const fixes = [{ title: 'Change to true', edits: [replaceValue(file.document, strict, true)] }];
    return [{ rule, severity: 'error', span: strict, message, fixes }];
  }
  // (marketplace-entry-components)
  const servers = hasManifest ? ['mcpServers', 'lspServers'].flatMap((key) => entryOf(entry, key) ?? []) : [];
  const problems = servers.map(({ key }): Problem => {
    const message = `Claude Code ignores these servers: the plugin has a plugin.json, so ${quote(key.value)} belongs there.`;
    return { rule, severity: 'warning', span: key, message };
  });
  if (hooks?.value.kind === 'string' || hooks?.value.kind === 'list') {
    const message =
      'Claude Code never runs these hooks: a marketplace entry must write them out by event. A path works only in plugin.json.';
    problems.push({ rule: 'wrong-type', severity: 'error', span: hooks.key, message });
  }
  return problems;
}
