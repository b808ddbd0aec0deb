// A plugin's own files, and those that miss their place.
import type { Session } from '../../../model/session';
import { anything, either, mapOf } from '../../../schema/forms';
import type { Schema } from '../../../schema/schema';
import { entryOf } from '../../../syntax/tree';

import type { FolderEntry } from '../../../workspace/host';
import { child, foldersBetween, nameOf, parentOf } from '../../../workspace/paths';
import type { FileKind } from '../../agent';
import { asJson, jsonDocument } from '../../shared/documents';
import { fixOf } from '../../shared/fixes';
import { unwrap } from '../../shared/hooks/nesting';
import { neverRead } from '../../shared/misplaced';
import { violation } from '../../shared/mistakes';
import { besideManifestFolder, inManifestFolder } from '../../shared/plugin-paths';
import { hooksSchema } from '../hooks/schema';
import { runsPrograms } from './contents';
import { MANIFEST } from './listings';
import { manifestSchema } from './manifest-schema';
import { marketplaceSchema } from './marketplace-schema';
import { COMPONENTS } from './plugin';
import { lspServersSchema, monitorsSchema } from './program-schemas';
import { componentOf, pluginRootOf, pluginsAt } from './root';

const PROGRAM_FILES = {
  lspServers: lspServersSchema({ severity: 'error', effect: 'Claude Code drops every language server in this file' }),
  monitors: monitorsSchema({ severity: 'error', effect: 'Claude Code drops every monitor in this file' }),
};

/** Unlike .mcp.json and hooks.json, these files have no wrapper (plugin-lsp). */
function withoutWrapper(schema: Schema, key: string): Schema {
  const wrapped = mapOf(anything(), undefined, {
    check: (root, file, place) => {
      const fixes = fixOf(`Remove the "${key}" wrapper`, unwrap(file.document, root));
      const reason = `this file takes no "${key}" wrapper.`;
      return [violation(file, place, { rule: 'unknown-key', span: entryOf(root, key)?.key, reason, fixes })];
    },
  });
  const { description, onInvalid } = schema;
  return either([schema], description, { onInvalid, guarded: true, choose: (node) => entryOf(node, key) && wrapped });
}

function startsPrograms(session: Session, root: string): boolean {
  return pluginsAt(session, root).some(runsPrograms);
}

const manifest: FileKind = {
  pattern: /\/\.claude-plugin\/plugin\.json$/,
  data: { parse: asJson, schema: () => manifestSchema(hooksSchema('plugin')) },
  guardsOtherFiles: (file) => startsPrograms(file.session, besideManifestFolder(file)),
};

const marketplace: FileKind = {
  pattern: /\/\.claude-plugin\/marketplace\.json$/,
  data: { parse: asJson, schema: () => marketplaceSchema(hooksSchema('plugin')) },
  // A repaired source may lead to any folder.
  guardsOtherFiles: () => true,
};

function programsFile(key: 'lspServers' | 'monitors'): FileKind {
  return {
    pattern: /\.json$/,
    claims: (session, path) => componentOf(session, path)?.key === key,
    data: { parse: asJson, schema: () => withoutWrapper(PROGRAM_FILES[key], key) },
  };
}

const misplacedComponent: FileKind = {
  pattern:
    /\/\.claude-plugin\/(?:skills\/[^/]+\/SKILL\.md|(?:commands|agents|output-styles)\/.*\.md|(?:hooks\/)?hooks\.json|monitors\/monitors\.json|\.(?:mcp|lsp)\.json)$/,
  claims: (session, path) => !componentOf(session, path),
  check: (file) => [inManifestFolder(file, '.claude-plugin')],
};

const RIGHT_PLACES = new Map([
  ['mcp.json', COMPONENTS.mcpServers.place],
  ['lsp.json', COMPONENTS.lspServers.place],
  ['monitors.json', COMPONENTS.monitors.place],
]);

const misnamedComponent: FileKind = {
  pattern: /\/(?:mcp|lsp|monitors)\.json$/,
  claims: (session, path) => {
    const root = parentOf(path);
    if (pluginRootOf(session, path) !== root || componentOf(session, path)) return false;
    // Other agents' plugins have an mcp.json, and so may a project.
    const isOthers = ({ name }: FolderEntry): boolean => /^plugin\.json$|^\.(?!claude)\w+-plugin$/.test(name);
    if (nameOf(path) === 'mcp.json' && (root === session.root || session.workspace.list(root).some(isOthers)))
      return false;
    return !session.workspace.exists(child(root, RIGHT_PLACES.get(nameOf(path)) ?? ''));
  },
  check: (file) => {
    const place = RIGHT_PLACES.get(nameOf(file.path)) ?? '';
    return [neverRead(file, `in a plugin it must be ${place}`, child(parentOf(file.path), place))];
  },
};

function folderMeantBy(path: string): string {
  return nameOf(parentOf(path)) === '.claude' ? parentOf(parentOf(path)) : parentOf(path);
}

/** GitHub Copilot reads a plugin.json at a plugin's root, and its marketplace tells that it is meant. */
function isListedForCopilot({ workspace, root }: Session, folder: string): boolean {
  return foldersBetween(root, folder).some((each) => workspace.isFile(child(each, '.github/plugin/marketplace.json')));
}

/** Other programs have files of this name too, so it must be plain that Claude Code is meant. */
const misplacedManifest: FileKind = {
  pattern: /\/plugin\.json$/,
  claims: (session, path) => {
    const { workspace } = session;
    const folder = folderMeantBy(path);
    if (workspace.exists(child(folder, MANIFEST)) || entryOf(jsonDocument(workspace, path).root, '$schema'))
      return false;
    // A hidden folder is another program's.
    const isOthers = nameOf(folder).startsWith('.') || isListedForCopilot(session, folder);
    if (folder === parentOf(path) && isOthers) return false;
    const holdsComponents = (): boolean =>
      ['skills', 'commands', 'agents'].some((name) => workspace.isFolder(child(folder, name)));
    return (
      folder !== parentOf(path) ||
      pluginRootOf(session, path) === folder ||
      (session.namedAgent === 'claude' && holdsComponents())
    );
  },
  check: (file) => [
    neverRead(file, `a plugin's manifest must be ${MANIFEST}`, child(folderMeantBy(file.path), MANIFEST)),
  ],
};

export const PLUGIN_KINDS = [
  manifest,
  marketplace,
  programsFile('lspServers'),
  programsFile('monitors'),
  misplacedComponent,
  misnamedComponent,
  misplacedManifest,
];
