// The built programs, on a real disk, under a cap on memory and time.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';

const PROGRAM = ['--max-old-space-size=512', resolve('dist/cli.js')];
export const CAP_MS = 120_000;

/** A repository and a home folder, side by side. */
export function makeDisk(files = {}) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), 'loadout-')));
  onTestFinished(() => rmSync(top, { recursive: true, force: true, maxRetries: 5 }));
  const [repo, home] = [join(top, 'repo'), join(top, 'home')];
  const at = (name) => {
    const path = name.startsWith('~/') ? join(home, name.slice(2)) : join(repo, name);
    mkdirSync(dirname(path), { recursive: true });
    return path;
  };
  const write = (name, content) => writeFileSync(at(name), content);
  mkdirSync(home);
  for (const [name, content] of Object.entries({ '.git/HEAD': '', ...files })) write(name, content);
  return { repo, home, at, write, options: { cwd: repo, env: { HOME: home, USERPROFILE: home } } };
}

export function runProgram({ options }, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...PROGRAM, ...args], {
    ...options,
    encoding: 'utf8',
    timeout: CAP_MS,
    maxBuffer: Infinity,
  });
  return { status, stdout, stderr };
}

/** Unless `capabilities` say otherwise, the editor offers no watchers. */
export async function spawnServer({ repo, options }, capabilities = {}) {
  const child = spawn(process.execPath, [...PROGRAM, 'lsp', '--stdio'], options);
  const exited = new Promise((done) => child.on('exit', done));
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  // Or a request to a server that has crashed would wait for ever.
  child.on('exit', () => connection.dispose());
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  const rootUri = pathToFileURL(repo).href;
  const published = new Map();
  const errors = [];
  connection.onNotification((method, params) => {
    if (method === 'window/logMessage' && params.type === 1) errors.push(params.message);
    if (method !== 'textDocument/publishDiagnostics') return;
    const name = params.uri.slice(rootUri.length + 1);
    if (params.diagnostics.length === 0) published.delete(name);
    else
      published.set(
        name,
        params.diagnostics.map(({ code }) => code),
      );
  });
  connection.onRequest(() => null);
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri, capabilities });
  await connection.sendNotification('initialized', {});
  await connection.sendRequest('loadout/settled');
  return {
    errors,
    exited,
    closeInput: () => child.stdin.end(),
    /** The rule ids that were last pushed, by path from the repository. */
    rules: () => Object.fromEntries(published),
    view: async (view) => JSON.stringify(await connection.sendRequest('loadout/rows', { view })),
  };
}
