import { PassThrough } from 'node:stream';
import { TextDocument } from 'vscode-languageserver-textdocument';
import {
  createConnection,
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { serve } from '../../server/src/lsp/server';
import { pathOf, uriOf } from '../../server/src/lsp/uris';
import { parseFixture } from './fixture';
import { memoryHost } from './memory-host';

const CAPABILITIES = {
  workspace: { workspaceEdit: { documentChanges: true, resourceOperations: ['create', 'rename'] } },
  textDocument: { completion: { completionItem: { snippetSupport: true } } },
};

/** A language server in this process, on an in-memory disk, with an editor's end of the connection. */
export async function startServer(host, { folders = ['/repo'], capabilities = CAPABILITIES, options = {} } = {}) {
  const [up, down] = [new PassThrough(), new PassThrough()];
  serve(createConnection(new StreamMessageReader(up), new StreamMessageWriter(down)), host, (same) => same);
  const connection = createMessageConnection(new StreamMessageReader(down), new StreamMessageWriter(up));
  const diagnostics = new Map();
  const log = [];
  const versions = new Map();
  connection.onNotification((method, params) => {
    log.push({ method, params });
    if (method === 'textDocument/publishDiagnostics') diagnostics.set(pathOf(params.uri), params.diagnostics);
  });
  connection.onRequest('workspace/applyEdit', (params) => {
    log.push({ method: 'workspace/applyEdit', params });
    return { applied: true };
  });
  connection.listen();
  const workspaceFolders = folders.map((folder) => ({ uri: uriOf(folder), name: folder }));
  await connection.sendRequest('initialize', {
    processId: null,
    rootUri: null,
    workspaceFolders,
    capabilities,
    initializationOptions: options,
  });
  await connection.sendNotification('initialized', {});

  return {
    log,
    request: (method, params) => connection.sendRequest(method, params),
    notify: (method, params) => connection.sendNotification(method, params),
    /** Opens the file, or replaces its unsaved text. */
    async type(path, text) {
      const version = versions.set(path, (versions.get(path) ?? 0) + 1).get(path);
      const textDocument = { uri: uriOf(path), version };
      if (version === 1)
        await this.notify('textDocument/didOpen', { textDocument: { ...textDocument, languageId: 'plaintext', text } });
      else await this.notify('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
    },
    async close(path) {
      versions.delete(path);
      await this.notify('textDocument/didClose', { textDocument: { uri: uriOf(path) } });
    },
    changedOnDisk(...paths) {
      return this.notify('workspace/didChangeWatchedFiles', {
        changes: paths.map((path) => ({ uri: uriOf(path), type: 1 })),
      });
    },
    /** By path, for the files that have any. */
    async diagnostics() {
      await this.request('loadout/settled');
      return Object.fromEntries([...diagnostics].filter(([, own]) => own.length > 0));
    },
  };
}

/** Opens the fixture's file that has the cursor. */
export async function editing(fixture, options = {}) {
  const { files, cursor } = parseFixture(fixture, options);
  const host = memoryHost(files);
  const server = await startServer(host, options);
  const whole = files[cursor.path].text;
  const text = whole.replace(/^\uFEFF/, '');
  const document = TextDocument.create(uriOf(cursor.path), '', 1, text);
  const position = document.positionAt(cursor.offset - (whole.length - text.length));
  await server.type(cursor.path, text);
  const textDocument = { uri: document.uri };
  return {
    ...server,
    document,
    ask: (method, params = {}) =>
      server.request(`textDocument/${method}`, {
        textDocument,
        position,
        range: { start: position, end: position },
        ...params,
      }),
    /** The text of each file that a workspace edit touches, and its moves. */
    applied({ documentChanges }) {
      const short = (uri) => pathOf(uri).replace('/repo/', '');
      const entries = documentChanges.flatMap((change) => {
        if (change.kind)
          return change.kind === 'rename' ? [[short(change.oldUri), `moved to ${short(change.newUri)}`]] : [];
        const before = (files[pathOf(change.textDocument.uri)]?.text ?? '').replace(/^\uFEFF/, '');
        return [
          [
            short(change.textDocument.uri),
            TextDocument.applyEdits(TextDocument.create('', '', 1, before), change.edits),
          ],
        ];
      });
      return Object.fromEntries(entries);
    },
  };
}
