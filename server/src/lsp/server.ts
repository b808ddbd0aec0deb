import {
  CodeActionKind,
  type Connection,
  DidChangeWatchedFilesNotification,
  FileChangeType,
  type InitializeParams,
  type ServerCapabilities,
  TextDocuments,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { VERSION } from '../model/version';
import type { InitializationOptions, LaunchChoices, Settings, SettledRequest } from '../protocol';
import type { Host } from '../workspace/host';
import type { FolderWatching } from '../workspace/node-watcher';
import { isWithin } from '../workspace/paths';
import { Workspace } from '../workspace/workspace';
import { serveAuthoring } from './authoring';
import { FIX_ALL, serveCodeActions } from './code-actions';
import { Diagnostics } from './diagnostics';
import { DiskChanges } from './disk-changes';
import { Editor } from './editor';
import { serveNavigation } from './navigation';
import { SEMANTIC_TOKENS, serveSemanticTokens } from './semantic-tokens';
import { NEW_FROM_TEMPLATE, serveTemplates } from './templates';
import { pathOf } from './uris';
import { serveViews } from './views';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: ['"', '@', '/', '$', '{', '[', '(', '.', '|'] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentLinkProvider: {},
  documentSymbolProvider: { label: 'Agent Loadout' },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] },
  codeLensProvider: {},
  semanticTokensProvider: SEMANTIC_TOKENS,
  executeCommandProvider: { commands: [NEW_FROM_TEMPLATE] },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

/** `watch` gives a host that reports changes in the folders which the editor does not watch. */
export function serve(connection: Connection, host: Host, watch: (host: Host, watching: FolderWatching) => Host): void {
  const documents = new TextDocuments(TextDocument);
  documents.listen(connection);
  connection.onInitialize((params) => {
    start(connection, documents, params, (watching) => watch(host, watching), new Workspace(host));
    return { capabilities: CAPABILITIES, serverInfo: { name: 'Agent Loadout', version: VERSION } };
  });
  connection.listen();
}

function start(
  connection: Connection,
  documents: TextDocuments<TextDocument>,
  { capabilities, workspaceFolders, rootUri, initializationOptions }: InitializeParams,
  watchedHost: (watching: FolderWatching) => Host,
  disk: Workspace,
): void {
  const options = (initializationOptions ?? {}) as InitializationOptions;
  const pathsOf = (folders: readonly { uri: string }[]): string[] => folders.flatMap(({ uri }) => pathOf(uri) ?? []);
  let folders = pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
  const editorWatches = capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration === true;

  const changes = new DiskChanges(
    () => editor.workspace,
    () => changed(),
  );
  const host = watchedHost({
    covers: (folder) => !editorWatches || !folders.some((opened) => isWithin(disk.realPath(opened), folder)),
    onChange: (path, isEdit) => changes.add(path, isEdit),
  });
  const editor: Editor = new Editor(host, folders, options);
  const announce = (): void => void connection.sendNotification('loadout/changed', null);
  const diagnostics = new Diagnostics(connection, editor, announce);
  const changed = (): void => {
    diagnostics.schedule();
    announce();
    if (capabilities.workspace?.codeLens?.refreshSupport)
      connection.sendRequest('workspace/codeLens/refresh').catch(() => undefined);
    if (capabilities.workspace?.semanticTokens?.refreshSupport)
      connection.sendRequest('workspace/semanticTokens/refresh').catch(() => undefined);
  };

  connection.onInitialized(() => {
    if (editorWatches)
      void connection.client.register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] });
    if (capabilities.workspace?.workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        folders = [...folders.filter((folder) => !pathsOf(removed).includes(folder)), ...pathsOf(added)];
        editor.setFolders(folders);
        changed();
      });
    }
    diagnostics.schedule();
  });
  connection.onDidChangeWatchedFiles((params) => {
    for (const { uri, type } of params.changes)
      whenFile(uri, (path) => changes.add(path, type === FileChangeType.Changed));
  });
  connection.onDidChangeConfiguration(({ settings }) => {
    editor.settings = (settings as { loadout?: Settings } | null)?.loadout ?? editor.settings;
    changed();
  });
  connection.onNotification('loadout/choices', (choices: LaunchChoices) => {
    editor.choices = choices;
    changed();
  });
  connection.onRequest('loadout/settled' satisfies SettledRequest, async () => {
    changes.flush();
    await diagnostics.settled();
  });

  followDocuments(documents, { editor, diagnostics, changes, announce, changed });

  serveViews(connection, editor);
  serveSemanticTokens(connection, editor);
  serveTemplates(connection, editor, capabilities);
  serveAuthoring(connection, editor, capabilities);
  serveNavigation(connection, editor, diagnostics, capabilities);
  serveCodeActions(connection, editor, diagnostics, capabilities);
}

interface Running {
  readonly editor: Editor;
  readonly diagnostics: Diagnostics;
  readonly changes: DiskChanges;
  /** Tells the views to ask again. */
  readonly announce: () => void;
  /** Also checks every file again. */
  readonly changed: () => void;
}

function followDocuments(
  documents: TextDocuments<TextDocument>,
  { editor, diagnostics, changes, announce, changed }: Running,
): void {
  documents.onDidChangeContent(({ document }) =>
    whenFile(document.uri, (path) => {
      if (!editor.setDocument(path, document)) return;
      diagnostics.edited(path);
      announce();
    }),
  );
  documents.onDidSave(({ document }) => whenFile(document.uri, (path) => changes.add(path, true)));
  documents.onDidClose(({ document }) =>
    whenFile(document.uri, (path) => {
      editor.setDocument(path, undefined);
      changed();
    }),
  );
}

function whenFile(uri: string, action: (path: string) => void): void {
  const path = pathOf(uri);
  if (path !== undefined) action(path);
}
