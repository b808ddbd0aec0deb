// A plugin's own files, and those that miss their place.
import type { Session } from '../../../model/session';
import { anything, either, mapOf } from '../../../schema/forms';
import type { Schema } from '../../../schema/schema';
import { entryOf } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { child, nameOf, parentOf } from '../../../workspace/paths';
import type { FileKind } from '../../agent';
import { asJson, jsonDocument } from '../../shared/documents';
import { unwrap } from '../../shared/hooks/nesting';
import { violation } from '../../shared/json-shapes';
import { neverRead } from '../../shared/misplaced';
import { besideManifestFolder } from '../../shared/plugin-paths';
import { hooksSchema } from '../hooks/schema';
import { runsPrograms } from './contents';
import { MANIFEST } from './listings';
import { manifestSchema } from './manifest-schema';
import { marketplaceSchema } from './marketplace-schema';
import { lspServersSchema, monitorsSchema } from './program-schemas';
import { componentOf, pluginRootOf, pluginsAt } from './root';

const schemas = memoize((_: Session) => {
  const hooks = hooksSchema('plugin');
  const lspServers = lspServersSchema({
    severity: 'error',
    effect: 'Claude Code drops every language server in this file',
  });
  const monitors = monitorsSchema({ severity: 'error', effect: 'Claude Code drops every monitor in this file' });
  return {
    manifest: manifestSchema(hooks),
    marketplace: marketplaceSchema(hooks),
    lspServers: withoutWrapper(lspServers, 'lspServers'),
    monitors: withoutWrapper(monitors, 'monitors'),
  };
});

/** Unlike .mcp.json and hooks.json, these files have no wrapper (plugin-lsp). */
function withoutWrapper(schema: Schema, key: string): Schema {
  const wrapped = mapOf(anything(), undefined, {
    check: (root, file, place) => {
      const edit = unwrap(file.document, root);
      const fixes = edit ? [{ title: `Remove the "${key}" wrapper`, edits: [edit] }] : [];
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
  data: { parse: asJson, schema: ({ session }) => schemas(session).manifest },
  guardsOtherFiles: (file) => startsPrograms(file.session, besideManifestFolder(file)),
};

const marketplace: FileKind = {
  pattern: /\/\.claude-plugin\/marketplace\.json$/,
  data: { parse: asJson, schema: ({ session }) => schemas(session).marketplace },
  // A repaired source may lead to any folder.
  guardsOtherFiles: () => true,
};

function programsFile(key: 'lspServers' | 'monitors'): FileKind {
  return {
    pattern: /\.json$/,
    claims: (session, path) => componentOf(session, path)?.key === key,
    data: { parse: asJson, schema: ({ session }) => schemas(session)[key] },
  };
}

/** (plugin-component-in-manifest-folder) */
const inManifestFolder: FileKind = {
  pattern:
    /\/\.claude-plugin\/(?:skills\/[^/]+\/SKILL\.md|(?:commands|agents|output-styles)\/.*\.md|(?:hooks\/)?hooks\.json|monitors\/monitors\.json|\.(?:mcp|lsp)\.json)$/,
  claims: (session, path) => !componentOf(session, path),
  check: (file) => {
    const [, root = '', rest = ''] = /^(.*)\/\.claude-plugin\/(.*)$/.exec(file.path) ?? [];
    const rightPath = child(root, rest === 'hooks.json' ? 'hooks/hooks.json' : rest);
    // A skill's other files would stay behind.
    const isAlone = !rest.startsWith('skills/') || file.session.workspace.list(parentOf(file.path)).length === 1;
    return [
      neverRead(file, 'components go beside the .claude-plugin folder, not in it', isAlone ? rightPath : undefined),
    ];
  },
};

function folderMeantBy(path: string): string {
  return nameOf(parentOf(path)) === '.claude' ? parentOf(parentOf(path)) : parentOf(path);
}

/** Other programs have files of this name too, so it must be plain that Claude Code is meant. */
const misplacedManifest: FileKind = {
  pattern: /\/plugin\.json$/,
  claims: (session, path) => {
    const { workspace } = session;
    const folder = folderMeantBy(path);
    if (workspace.exists(child(folder, MANIFEST)) || entryOf(jsonDocument(workspace, path).root, '$schema'))
      return false;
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
  inManifestFolder,
  misplacedManifest,
];
