// A plugin's own files, and those that miss their place.

import { OWN_KEY } from '../../../schema/consequences';
import { anything, mapOf, record, text } from '../../../schema/forms';
import type { Schema } from '../../../schema/schema';
import { firstLine } from '../../../syntax/span';
import { entryOf } from '../../../syntax/tree';

import { child, nameOf, parentOf } from '../../../workspace/paths';
import type { FileKind } from '../../agent';
import { asJson, jsonDocument } from '../../shared/documents';
import { neverRead } from '../../shared/misplaced';
import { besideManifestFolder, inManifestFolder } from '../../shared/plugin-paths';
import { checkParsable } from '../strict-json';
import { marketplaceIn, OWN_MARKETPLACE } from './listings';
import { manifestSchema } from './manifest-schema';
import { marketplaceSchema } from './marketplace-schema';
import { isPortable, manifestPathIn, OWN_MANIFEST, pluginAt } from './plugin';
import { portableSchema } from './portable-schema';
import { componentOf, pluginRootOf } from './root';
import { serversFileSchema } from './servers-schema';

const manifest: FileKind = {
  pattern: /\/\.(?:codex|claude|cursor)-plugin\/plugin\.json$/,
  claims: (session, path) => {
    const root = besideManifestFolder({ path });
    return pluginRootOf(session, path) === root && manifestPathIn(session, root) === path;
  },
  data: {
    parse: asJson,
    schema: manifestSchema,
  },
  needsUtf8: true,
  guardsOtherFiles: (file) => {
    const { hooks, mcpServers } = pluginAt(file.session, besideManifestFolder(file));
    return [hooks, mcpServers].some(({ paths, inline }) => paths.length + inline.length > 0);
  },
};

const portableManifest: FileKind = {
  pattern: /(?<!-plugin)\/plugin\.json$/,
  claims: (session, path) =>
    pluginRootOf(session, path) === parentOf(path) && manifestPathIn(session, parentOf(path)) === path,
  data: { parse: asJson, schema: () => portableSchema },
  needsUtf8: true,
};

const marketplace: FileKind = {
  pattern: /\/(?:\.agents\/plugins|\.claude-plugin)\/marketplace\.json$/,
  claims: (session, path) =>
    path.endsWith(OWN_MARKETPLACE) || marketplaceIn(session, besideManifestFolder({ path })) === path,
  data: { parse: asJson, schema: () => marketplaceSchema },
  needsUtf8: true,
  // A repaired source may lead to any folder.
  guardsOtherFiles: () => true,
};

const servers: FileKind = {
  pattern: /\.json$/,
  claims: (session, path) => {
    const component = componentOf(session, path);
    // The portable format has rules of its own.
    return component?.key === 'mcpServers' && !isPortable(component.plugin);
  },
  data: { parse: asJson, schema: serversFileSchema },
  needsUtf8: true,
};

// (plugin-app-json-no-id)
const appsSchema: Schema = record(
  {
    apps: mapOf(
      record({ id: text("The connector's id at OpenAI.") }, 'An app.', {
        required: ['id'],
        others: anything(),
        example: { id: '${1:connector_id}' },
      }),
      'The ChatGPT apps that the plugin uses, by name.',
    ),
  },
  undefined,
  {
    onInvalid: { severity: 'error', effect: 'Codex drops every app in this file' },
    onUnknownKey: OWN_KEY,
    check: checkParsable,
  },
);

const apps: FileKind = {
  pattern: /\.json$/,
  claims: (session, path) => componentOf(session, path)?.key === 'apps',
  data: { parse: asJson, schema: () => appsSchema },
  needsUtf8: true,
};

const misplacedComponent: FileKind = {
  pattern: /\/\.codex-plugin\/(?:skills\/[^/]+\/SKILL\.md|(?:hooks\/)?hooks\.json|\.(?:mcp|app)\.json)$/,
  claims: (session, path) => !componentOf(session, path),
  check: (file) => [inManifestFolder(file, '.codex-plugin')],
};

/** Cursor and the portable format do read this name (plugin-mcp-undotted). */
const undottedServers: FileKind = {
  pattern: /\/mcp\.json$/,
  claims: (session, path) => {
    const root = parentOf(path);
    if (pluginRootOf(session, path) !== root || root === session.root) return false;
    const { mcpServers, manifest: own } = pluginAt(session, root);
    const isShared = session.workspace
      .list(root)
      .some(({ name }) => /^plugin\.json$|^\.(?!codex).*-plugin$/.test(name));
    return !isShared && mcpServers.paths.length === 0 && !entryOf(own?.node, 'mcpServers');
  },
  check: (file) => [
    neverRead(file, "a plugin's servers belong in .mcp.json, with a dot", child(parentOf(file.path), '.mcp.json')),
  ],
};

/** It is Claude Code's file, so this is said only to a user who asks about Codex. */
const projectServers: FileKind = {
  pattern: /\/\.mcp\.json$/,
  claims: (session, path) =>
    session.namedAgent === 'codex' && parentOf(path) === session.root && pluginRootOf(session, path) === undefined,
  check: (file) => [
    {
      ...neverRead(file, "a project's servers are [mcp_servers.NAME] tables in .codex/config.toml"),
      severity: 'warning',
    },
  ],
};

/** Beside a Claude Code manifest or marketplace, they are for that. */
const subagent: FileKind = {
  pattern: /\/agents\/[^/]+\.(?:md|toml)$/,
  claims: (session, path) => {
    const root = besideManifestFolder({ path });
    if (pluginRootOf(session, path) !== root || nameOf(path) === 'README.md') return false;
    return (
      path.endsWith('.toml') ||
      ![root, session.root].some((folder) => session.workspace.exists(child(folder, '.claude-plugin')))
    );
  },
  check: (file) => {
    const message = 'Codex makes no subagent of this file: a Codex plugin cannot hold subagents.';
    // Without such a head it is mere text, which a skill may point to.
    return /^\uFEFF?---|^developer_instructions/m.test(file.text.slice(0, file.path.endsWith('.md') ? 4 : undefined))
      ? [{ rule: 'file-never-read', severity: 'warning', span: firstLine(file.text), message }]
      : [];
  },
};

function folderMeantBy(path: string): string {
  return nameOf(parentOf(path)) === '.codex-plugin' ? parentOf(parentOf(path)) : parentOf(path);
}

/** Other programs have files of these names too, so it must be plain that Codex is meant (plugin-toml-manifest). */
const misplacedManifest: FileKind = {
  pattern: /(?<!-plugin)\/plugin\.json$|\/plugin\.toml$/,
  claims: (session, path) => {
    const { workspace } = session;
    const folder = folderMeantBy(path);
    if (folder !== parentOf(path)) return true;
    if (manifestPathIn(session, folder) !== undefined) return false;
    const looksLikePlugin = (): boolean =>
      /\/\.(?:codex|agents)\/plugins\/[^/]+$/.test(folder) ||
      (session.namedAgent === 'codex' && workspace.isFolder(child(folder, 'skills')));
    return pluginRootOf(session, path) === folder || looksLikePlugin();
  },
  check: (file) => {
    const { session, path } = file;
    const isMovable = path.endsWith('.json') && !entryOf(jsonDocument(session.workspace, path).root, '$schema');
    const rightPath = isMovable ? child(folderMeantBy(path), OWN_MANIFEST) : undefined;
    return [neverRead(file, `a plugin's manifest must be JSON, in ${OWN_MANIFEST}`, rightPath)];
  },
};

const misplacedMarketplace: FileKind = {
  pattern: /\/(?:\.codex-plugin|\.codex|\.codex\/plugins|\.agents)\/marketplace\.json$/,
  check: (file) => {
    const root = file.path.replace(/\/\.(?:codex|agents)[^/]*(?:\/plugins)?\/marketplace\.json$/, '');
    return [neverRead(file, `a marketplace must be ${OWN_MARKETPLACE}`, child(root, OWN_MARKETPLACE))];
  },
};

export const PLUGIN_KINDS = [
  manifest,
  portableManifest,
  marketplace,
  servers,
  apps,
  projectServers,
  subagent,
  misplacedComponent,
  undottedServers,
  misplacedManifest,
  misplacedMarketplace,
];
