// Packs a copy of the checkout, since packing builds dist/ anew, and uses what npm installs from it.
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';

const NOT_COPIED = new Set(['.git', '.vscode-test', 'dist', 'node_modules']);

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'loadout package ')));
const installed = join(scratch, 'node_modules', 'agent-loadout');
const command = join(scratch, 'node_modules', '.bin', 'loadout');
const env = { PATH: process.env.PATH, HOME: join(scratch, 'home') };

beforeAll(() => {
  const clone = join(scratch, 'clone');
  cpSync('.', clone, { recursive: true, filter: (path) => !NOT_COPIED.has(path) });
  symlinkSync(resolve('node_modules'), join(clone, 'node_modules'), 'junction');
  execSync('npm pack --pack-destination ..', { cwd: clone, env, stdio: 'pipe' });
  rmSync(clone, { recursive: true });
  const tarball = readdirSync(scratch).find((name) => name.endsWith('.tgz'));
  writeFileSync(join(scratch, 'package.json'), '{}');
  execSync(`npm install --offline --no-audit ./${tarball}`, { cwd: scratch, env, stdio: 'pipe' });
}, 180_000);

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function projectWith(files) {
  const folder = mkdtempSync(join(scratch, 'project-'));
  for (const [path, text] of Object.entries({ '.git/HEAD': '', ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const loadout = (cwd, ...args) => spawnSync(command, args, { cwd, env, encoding: 'utf8' });
const hooksFor = (...matchers) =>
  JSON.stringify({
    hooks: { PreToolUse: matchers.map((matcher) => ({ matcher, hooks: [{ type: 'command', command: 'true' }] })) },
  });

test('the package holds what it needs, and depends on nothing', () => {
  const files = readdirSync(installed, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(installed, join(entry.parentPath, entry.name)));
  expect(files.sort()).toEqual([
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    'dist/THIRD-PARTY-NOTICES.txt',
    'dist/cli.js',
    'dist/commands.bytecode',
    'dist/commands.js',
    // npm always packs the "main" file.
    'dist/extension.js',
    'dist/rregex.wasm',
    'dist/server.js',
    ...readdirSync('docs')
      .filter((name) => name.endsWith('.md'))
      .sort()
      .map((name) => `docs/${name}`),
    'package.json',
  ]);
  expect(readdirSync(dirname(installed)).filter((name) => !name.startsWith('.'))).toEqual(['agent-loadout']);
});

test("check judges Codex's matchers with the packed Rust regex engine", () => {
  // JavaScript would refuse the first and take the second.
  const text = hooksFor('(?P<tool>Bash)', '(?=B)Bash');
  const { status, stdout } = loadout(projectWith({ '.codex/hooks.json': text }), 'check', '--format', 'json');
  const { findings } = JSON.parse(stdout);
  expect(findings).toMatchObject([{ severity: 'error', rule: expect.stringContaining('matcher') }]);
  expect(findings[0].column).toBeGreaterThanOrEqual(text.indexOf('(?=B)'));
  expect(status).toBe(1);
});

test('new writes a template that check passes', () => {
  const project = projectWith({});
  expect(loadout(project, 'new', 'lint-after-edit', '--agent', 'claude').status).toBe(0);
  expect(readdirSync(join(project, '.claude/hooks'))).toContain('lint-after-edit.mjs');
  expect(loadout(project, 'check').stdout).toBe('Checked 1 file: no problems.\n');
});

test("the language server pushes a finding, whose link leads to its rule's entry", async () => {
  const project = projectWith({ '.codex/hooks.json': hooksFor('(?=B)Bash') });
  const server = spawn(command, ['lsp', '--stdio'], { cwd: project, env });
  onTestFinished(() => void server.kill());
  const connection = createMessageConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const pushed = new Promise((done) => connection.onNotification('textDocument/publishDiagnostics', done));
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: null,
    rootUri: pathToFileURL(project).href,
    capabilities: {},
  });
  await connection.sendNotification('initialized', {});

  const [{ code, codeDescription }] = (await pushed).diagnostics;
  const link = new URL(codeDescription.href);
  expect([fileURLToPath(link), link.hash]).toEqual([join(installed, 'docs/rules.md'), `#${code}`]);
  expect(readFileSync(link, 'utf8')).toMatch(RegExp(`^#+ \`?${code}\`?$`, 'm'));

  await connection.sendRequest('shutdown');
  const exited = once(server, 'exit');
  await connection.sendNotification('exit');
  expect(await exited).toEqual([0, null]);
});
