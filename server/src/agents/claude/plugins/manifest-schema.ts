// plugin.json. A marketplace entry takes the same keys.
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { count, quote } from '../../../model/wording';
import { IGNORES_KEY, IGNORES_VALUE, OWN_KEY } from '../../../schema/consequences';
import { anything, boolean, either, list, mapOf, record, text } from '../../../schema/forms';
import type { Consequence, Fields, MapSchema, Place, Schema } from '../../../schema/schema';
import { entryOf, type MapNode, type Node } from '../../../syntax/tree';
import { below, child } from '../../../workspace/paths';
import { violation } from '../../shared/mistakes';
import { type BaseOf, besideManifestFolder } from '../../shared/plugin-paths';
import { mcpServerSchema } from '../mcp/schema';
import { describeContents, markdownFilesIn } from './contents';
import { userConfigSchema } from './options-schema';
import { type PathKind, pathSchema } from './path-schema';
import { COMPONENTS } from './plugin';
import { lspServersSchema, monitorsSchema } from './program-schemas';
import { componentOf } from './root';

const FOREIGN_KEYS = {
  permissions: {
    reason: 'a plugin cannot set permission rules, which belong in the settings',
    consequence: IGNORES_KEY,
  },
};

const PLUGIN_FAILS: Consequence = {
  severity: 'error',
  effect: (file) =>
    `Claude Code loads no part of this plugin${describeContents(file.session, besideManifestFolder(file))}`,
};

export function personSchema(description: string): MapSchema {
  return record(
    { name: text('A person or a team.'), email: text('Where to write to.'), url: text('A web page.') },
    description,
    { required: ['name'], example: { name: '${1:name}' } },
  );
}

export const METADATA: Fields = {
  $schema: text('A JSON Schema for editors.'),
  displayName: text('The name that people see. It may hold spaces.'),
  description: text('What the plugin does, for the plugin browser.'),
  author: personSchema('Who made the plugin.'),
  homepage: text("The URL of the plugin's documentation.", {
    requires: (value) => (URL.canParse(value) ? undefined : 'a URL'),
  }),
  repository: text("The URL of the plugin's source."),
  license: text('An SPDX identifier, such as `MIT`.'),
  keywords: list(text(), 'Words to find the plugin by.'),
  icon: text("The plugin's icon."),
  metadata: mapOf(anything(), 'Data of your own, which Claude Code does not read.'),
};

/** The keys where a fault costs `loss`, in a manifest and in a marketplace entry alike. */
export function componentFields(baseOf: BaseOf, loss: Consequence, hooks: Schema): Fields {
  const paths = (kind: PathKind, description: string, inline?: Schema, listsInline = false): Schema => {
    const path = pathSchema(baseOf, kind);
    const item = inline && listsInline ? either([path, inline]) : path;
    return either([path, list(item), ...(inline ? [inline] : [])], description);
  };
  const programs = (noun: string, description: string, inline: Schema): Schema => ({
    ...paths({ noun, extension: '.json' }, description, inline, true),
    guarded: true,
  });
  const themes = paths({ noun: 'themes' }, 'Files or folders of colour themes, in place of `themes/`.');
  const monitors = either(
    [pathSchema(baseOf, { noun: 'monitors', extension: '.json' }), monitorsSchema(loss)],
    'Background commands, or the path of a file that lists them, in place of `monitors/monitors.json`.',
    { guarded: true },
  );
  return {
    version: text('Any text. Users get an update only when it changes; left out, each commit is one.'),
    skills: paths({ noun: 'skills' }, 'Folders of skills, or of one skill each, besides `skills/`.'),
    commands: paths(
      { noun: 'commands' },
      'Command files or folders, or commands written out by name, in place of `commands/`.',
      mapOf(commandSchema(baseOf)),
    ),
    agents: paths(
      { noun: 'subagents', extension: '.md' },
      'Subagent files, in place of `agents/`. A folder will not do.',
    ),
    outputStyles: paths({ noun: 'output styles' }, 'Files or folders of output styles, in place of `output-styles/`.'),
    workflows: paths({ noun: 'workflows' }, 'Files or folders of workflows, in place of `workflows/`.'),
    hooks: programs('hooks', 'Hooks by event, or the paths of hooks files, besides `hooks/hooks.json`.', hooks),
    // (plugin-mcp-inline-bad)
    mcpServers: programs(
      'MCP servers',
      'MCP servers by name, or the paths of files or bundles, besides `.mcp.json`.',
      mapOf(mcpServerSchema),
    ),
    lspServers: programs(
      'language servers',
      'Language servers by name, or the paths of files, besides `.lsp.json`.',
      lspServersSchema(loss),
    ),
    experimental: record({ themes, monitors }, 'Components whose format may still change.', {
      alsoAccepts: () => true,
      others: anything(),
    }),
    themes: { ...themes, deprecated: true },
    monitors: { ...monitors, deprecated: true },
    userConfig: userConfigSchema(loss),
    channels: list(
      record(
        {
          server: text("The name of one of the plugin's MCP servers."),
          displayName: text('The name that people see.'),
          userConfig: userConfigSchema(loss),
        },
        undefined,
        { required: ['server'], onUnknownKey: loss },
      ),
      'MCP servers that push messages into the session.',
    ),
    dependencies: list(dependency, 'Plugins that must be installed and enabled for this one to load.'),
    settings: mapOf(anything(), 'Settings that apply while the plugin is enabled, such as `agent`.'),
    defaultEnabled: boolean('Whether the plugin is on once it is installed.', { default: true }),
  };
}

const dependency = either([
  text(undefined, { requires: (value) => (/^\S+$/.test(value) ? undefined : 'NAME or NAME@MARKETPLACE') }),
  record(
    {
      name: text("The other plugin's name."),
      version: text('The range of its versions that will do, such as `^2.0`.'),
      marketplace: text('Its marketplace, if that is another one.'),
    },
    undefined,
    { required: ['name'] },
  ),
]);

/** (plugin-commands-object) */
function commandSchema(baseOf: BaseOf): Schema {
  return record(
    {
      source: { ...pathSchema(baseOf, { noun: 'commands' }), description: "The command's Markdown file." },
      content: text("The command's prompt, written out."),
      description: text('What the command does, for the listing.'),
      argumentHint: text('What to type after its name.'),
      model: text('The model that runs it.'),
      allowedTools: list(text(), 'Permission rules that hold while it runs.', { guarded: true }),
    },
    'A command, with either `source` or `content`.',
    { check: checkCommandText, example: { content: '${1:prompt}', description: '${2:What it does}' } },
  );
}

function checkCommandText(node: MapNode, file: ParsedFile, place: Place): Problem[] {
  if (!entryOf(node, 'source') !== !entryOf(node, 'content')) return [];
  const reason = 'a command needs "source" or "content", and not both.';
  return [violation(file, place, { span: place.key, reason })];
}

export function manifestSchema(hooks: Schema): MapSchema {
  // (plugin-metadata-wrong-types)
  const lenient = Object.entries(METADATA).map(
    ([key, field]) => [key, { ...field, onInvalid: IGNORES_VALUE }] as const,
  );
  return record(
    {
      // (plugin-name-with-space, plugin-name-colon)
      name: text("The plugin's id, and the prefix of its skills and subagents, as in `/name:skill`.", {
        requires: (value) =>
          /^[^\s:@/\\\p{Cc}\p{Cf}]+$/u.test(value) ? undefined : 'one word with no ":", "@" or slash',
      }),
      ...Object.fromEntries(lenient),
      ...componentFields(besideManifestFolder, PLUGIN_FAILS, hooks),
    },
    "A Claude Code plugin's manifest.",
    {
      required: ['name'],
      onInvalid: PLUGIN_FAILS,
      onUnknownKey: OWN_KEY,
      foreignKeys: FOREIGN_KEYS,
      check: checkReplacedFolders,
    },
  );
}

/** (plugin-agents-replace) */
function checkReplacedFolders(manifest: Node, file: ParsedFile): Problem[] {
  const { session } = file;
  const root = besideManifestFolder(file);
  return (['commands', 'agents', 'outputStyles'] as const).flatMap((key): Problem[] => {
    const entry = entryOf(manifest, key);
    const { place } = COMPONENTS[key];
    // A malformed value has a finding of its own.
    if (!entry || !isWellFormed(entry.value, key)) return [];
    const lost = markdownFilesIn(session.workspace, child(root, place)).filter(
      (path) => !path.endsWith('/README.md') && !componentOf(session, path),
    );
    if (!lost[0]) return [];
    const others = lost.length > 1 ? ` and ${count(lost.length - 1, 'other file')}` : '';
    const message = `Claude Code does not load ${quote(below(root, lost[0]) ?? '')}${others}: ${quote(key)} replaces the ${place}/ folder instead of adding to it.`;
    return [{ rule: 'plugin-default-replaced', severity: 'warning', span: entry.key, message }];
  });
}

function isWellFormed(node: Node, key: string): boolean {
  if (node.kind === 'list') return node.items.every((item) => item.kind === 'string' && isWellFormed(item, key));
  return node.kind === 'string' ? /^\.\/[^*]*$/.test(node.value) : node.kind === 'map' && key === 'commands';
}
