// The built server in a process of its own, spoken to over Node's IPC as the extension does.
import { fork } from 'node:child_process';
import { EventEmitter, on, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inProduct, PROBE } from './measuring.mjs';

const CAPABILITIES = {
  window: { workDoneProgress: true },
  workspace: {
    didChangeWatchedFiles: { dynamicRegistration: true },
    workspaceEdit: { documentChanges: true, resourceOperations: ['create', 'rename'] },
  },
  textDocument: { codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix'] } } } },
};

export const uriOf = (path) => pathToFileURL(path).href;

export async function startServer(folder, env) {
  const options = { env, execArgv: ['--expose-gc', ...PROBE], stdio: ['pipe', 'pipe', 'inherit', 'ipc'] };
  const child = fork(inProduct('dist/server.js'), ['--node-ipc'], options);
  const events = new EventEmitter();
  const send = (message) => child.send({ jsonrpc: '2.0', ...message });
  child.on('exit', (code) => child.killed || events.emit('error', new Error(`The server ended with ${code}.`)));
  child.on('message', ({ id, method, params, ...answer }) => {
    if (!method) return events.emit(`answer ${id}`, answer);
    if (id !== undefined) send({ id, result: null });
    events.emit(method, params);
  });

  let lastId = 0;
  const notify = (method, params) => send({ method, params });
  const request = async (method, params) => {
    send({ id: ++lastId, method, params });
    const [{ result, error }] = await once(events, `answer ${lastId}`);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  };
  const diagnosticsOf = async ({ uri, version }) => {
    for await (const [sent] of on(events, 'textDocument/publishDiagnostics'))
      if (sent.uri === uri && sent.version === version) return sent.diagnostics;
  };

  const workspaceFolders = [{ uri: uriOf(folder), name: 'bench' }];
  await request('initialize', { processId: process.pid, rootUri: null, workspaceFolders, capabilities: CAPABILITIES });
  notify('initialized', {});
  return {
    events,
    notify,
    request,
    /** Resolves once its diagnostics have come, and so does each edit. Nothing is saved. */
    async open(path) {
      const [uri, text] = [uriOf(path), readFileSync(path, 'utf8')];
      let version = 1;
      notify('textDocument/didOpen', { textDocument: { uri, version, languageId: 'plaintext', text } });
      await diagnosticsOf({ uri, version });
      const edit = (start, end, typed) => {
        const textDocument = { uri, version: ++version };
        notify('textDocument/didChange', { textDocument, contentChanges: [{ range: { start, end }, text: typed }] });
        return diagnosticsOf(textDocument);
      };
      return { uri, text, edit };
    },
    /** In MB: the process at its peak, and the heap after a collection. */
    async memory() {
      child.stdin.write('\n');
      return JSON.parse(await once(child.stdout, 'data'));
    },
    async stop() {
      child.kill();
      await once(child, 'exit');
    },
  };
}
