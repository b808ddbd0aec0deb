// Runs what the manual tells users to type, with the built command, in a copy of examples/.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { COMMANDS } from '../../server/src/cli/run';
import { blocksOf, MANUAL } from './pages';

const CALLS_LOADOUT = /(?:^|\| |exec )loadout /;

const initialize = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params: { capabilities: {} } });

/** Where a command runs: its folder and its environment. */
function copyOfExamples() {
  const scratch = mkdtempSync(join(tmpdir(), 'loadout-docs-'));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
  const [cwd, home, bin] = ['shop', 'home', 'bin'].map((name) => join(scratch, name));
  cpSync('examples', cwd, { recursive: true });
  for (const folder of [home, bin, join(cwd, '.git')]) mkdirSync(folder);
  writeFileSync(join(cwd, '.git/HEAD'), 'ref: refs/heads/main\n');
  symlinkSync(resolve('dist/cli.js'), join(bin, 'loadout'));
  const env = { HOME: home, PATH: `${bin}${delimiter}${process.env.PATH}` };
  return { cwd, env };
}

const runInExamples = (line, input = '') =>
  spawnSync('sh', ['-c', line], { ...copyOfExamples(), input, encoding: 'utf8' });

const documented = MANUAL.flatMap((page) => blocksOf(page, 'sh'))
  .flatMap((block) => block.replaceAll('\\\n', '').split('\n'))
  .filter((line) => CALLS_LOADOUT.test(line));

test('the manual shows each command at work', () => {
  const unshown = COMMANDS.filter(({ name }) => !documented.some((line) => line.includes(`loadout ${name}`)));
  expect(unshown.map(({ name }) => name)).toEqual([]);
});

const lines = [...new Set([...documented, ...COMMANDS.map(({ example }) => example)])];
const startsServer = (line) => line.includes('loadout lsp');

test.each(lines.filter((line) => !startsServer(line)))('%s', (line) => {
  const { status, stdout, stderr } = runInExamples(line);
  expect(stderr).not.toMatch(/--help" for usage|^\s+at /m);
  // The examples hold an error on purpose.
  expect(line.includes('loadout check') ? [0, 1] : [0], stderr).toContain(status);
  expect(stdout).toMatch(/\w+\W+\w+\W+\w+/);
});

test.each(lines.filter(startsServer))('%s', async (line) => {
  const server = spawn('sh', ['-c', line], copyOfExamples());
  const closed = once(server, 'close');
  let answer = '';
  server.stdout.on('data', (chunk) => (answer += chunk).endsWith('}') && server.stdin.end());
  server.stdin.write(`Content-Length: ${initialize.length}\r\n\r\n${initialize}`);
  await closed;
  expect(answer).toContain('"capabilities"');
});

test("the agents' hook is valid for both, and reports on an edit", () => {
  const [settings] = blocksOf('docs/integrations.md', 'json');
  const files = '.claude/settings.local.json .codex/hooks.json';
  expect(runInExamples(`tee ${files} >/dev/null; loadout check ${files}`, settings).stdout).toBe(
    'Checked 2 files: no problems.\n',
  );
  const [{ command }] = JSON.parse(settings).hooks.PostToolUse[0].hooks;
  const event = JSON.stringify({ tool_input: { file_path: '.claude/agents/migration-checker.md' } });
  expect(runInExamples(command, event).stdout).toContain('error missing-key');
});
