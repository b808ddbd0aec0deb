// A real VS Code without a download: conda-forge's code-server, shown in a headless Chromium.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const FLAGS = [
  '--bind-addr=127.0.0.1:0',
  '--auth=none',
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-proxy',
  '--disable-getting-started-override',
];

// Not bin/code-server, which takes whatever Node is on PATH.
function command(args, env) {
  const prefix = process.env.LOADOUT_CODE_SERVER;
  if (!prefix) throw new Error('Set LOADOUT_CODE_SERVER to the conda environment that holds code-server.');
  const entry = join(prefix, 'share/code-server/out/node/entry.js');
  return {
    node: join(prefix, 'bin/node'),
    args: [entry, ...args],
    env: { ...process.env, ...env, EXTENSIONS_GALLERY: '{}' },
  };
}

export function installExtension(vsix, args, env) {
  const install = command([...args, '--install-extension', vsix], env);
  execFileSync(install.node, install.args, { env: install.env });
}

export async function startCodeServer(args, env = {}) {
  const start = command([...FLAGS, ...args], env);
  const server = spawn(start.node, start.args, { env: start.env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  // Its process group includes the extension host and our language server.
  const endServer = () =>
    server.exitCode === null && !server.signalCode && process.kill(-Number(server.pid), 'SIGKILL');
  process.once('exit', endServer);

  const [host, browser] = await Promise.all([
    listeningAddress(server),
    chromium.launch({ executablePath: findChromium() }),
  ]);
  const remote = (path) => `vscode-remote://${host}${path}`;
  return {
    browser,
    /** `payload` maps the workbench's start-up options, such as `openFile`, to paths. */
    url(folder, payload) {
      const pairs = Object.entries(payload).map(([option, path]) => [option, remote(path)]);
      return `http://${host}/?${new URLSearchParams({ folder, payload: JSON.stringify(pairs) })}`;
    },
    async stop() {
      await browser.close();
      process.off('exit', endServer);
      endServer();
    },
  };
}

function listeningAddress(server) {
  return new Promise((resolve, reject) => {
    let output = '';
    server.stdout.on('data', (chunk) => {
      output += chunk;
      const host = /listening on http:\/\/([\d.:]+)\//.exec(output)?.[1];
      if (host) resolve(host);
    });
    server.once('error', reject).once('exit', () => reject(new Error(`code-server did not start:\n${output}`)));
  });
}

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const candidates = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = candidates.find((path) => existsSync(path));
  if (!found) throw new Error('Chromium is not on PATH.');
  return found;
}
