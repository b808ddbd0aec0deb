import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMANDS } from '../../server/src/cli/run';
import { loadout } from '../support/cli';

const MISSPELT = `
//- .claude/settings.json
{ "langauge": "Japanese" }
`;
const FATAL = `
//- .codex/config.toml
sandbox_mode = "readonly"
`;

const rulesOf = async (fixture, ...args) =>
  JSON.parse((await loadout(fixture, 'check', '--format', 'json', ...args)).stdout).findings.map(
    ({ severity, rule, path }) => `${severity} ${rule} ${path}`,
  );

test('prints a code frame and says how many files it checked', async () => {
  const { status, stdout } = await loadout(MISSPELT, 'check');
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^\.claude\/settings\.json:1:3 warning unknown-key\n {2}Claude Code .*Did you mean "language"\?\n/,
  );
  expect(stdout).toContain('  1 | { "langauge": "Japanese" }\n    |   ^^^^^^^^^^\n\nChecked 1 file: 1 warning.\n');
});

test('carets stand under wide characters', async () => {
  const { stdout } = await loadout(
    '//- .claude/settings.json bom\n{ "language": "日本語", "modle": "opus" }\n',
    'check',
  );
  expect(stdout).toContain(`  1 | { "language": "日本語", "modle": "opus" }\n    | ${' '.repeat(24)}^^^^^^^\n`);
});

test('exits with 1 for an error, or for too many warnings', async () => {
  expect((await loadout(FATAL, 'check')).status).toBe(1);
  expect((await loadout(MISSPELT, 'check', '--max-warnings', '0')).status).toBe(1);
  expect((await loadout(MISSPELT, 'check', '--max-warnings', '1')).status).toBe(0);
});

test('JSON has absolute paths, and counts from 1', async () => {
  expect(JSON.parse((await loadout(FATAL, 'check', '--format', 'json')).stdout)).toEqual({
    filesChecked: 1,
    findings: [
      {
        path: '/repo/.codex/config.toml',
        line: 1,
        column: 16,
        endLine: 1,
        endColumn: 26,
        severity: 'error',
        rule: 'invalid-value',
        agents: ['codex'],
        message: expect.any(String),
      },
    ],
  });
});

test('GitHub annotations escape the path', async () => {
  const { stdout } = await loadout('//- a,b%/.codex/config.toml\nsandbox_mode = 1\n', 'check', '--format', 'github');
  expect(stdout).toMatch(
    /^::error file=a%2Cb%25\/\.codex\/config\.toml,line=1,endLine=1,col=16,endColumn=17,title=wrong-type::Codex /,
  );
});

test('SARIF names the rule, the relative file and the region', async () => {
  const [{ tool, results }] = JSON.parse(
    (await loadout('//- my app/.codex/config.toml\nsandbox_mode = 1\n', 'check', '--format', 'sarif')).stdout,
  ).runs;
  expect(tool.driver.rules[results[0].ruleIndex].id).toBe('wrong-type');
  expect(results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'my%20app/.codex/config.toml' },
    region: { startLine: 1, startColumn: 16, endLine: 1, endColumn: 17 },
  });
});

test('personal files count only with --user', async () => {
  const fixture = '//- ~/.codex/config.toml\nsandbox_mode = 1\n';
  expect(await rulesOf(fixture)).toEqual([]);
  expect(await rulesOf(fixture, '--user')).toEqual(['error wrong-type /home/user/.codex/config.toml']);
});

test('a path or an agent narrows the check', async () => {
  expect(await rulesOf(MISSPELT + FATAL, '.codex')).toEqual(['error invalid-value /repo/.codex/config.toml']);
  expect(await rulesOf(MISSPELT + FATAL, '.claude/settings.json')).toEqual([
    'warning unknown-key /repo/.claude/settings.json',
  ]);
  expect(await rulesOf(MISSPELT + FATAL, '--agent', 'claude')).toEqual([
    'warning unknown-key /repo/.claude/settings.json',
  ]);
});

test.each([
  [['check', 'nowhere'], 'There is no file or folder "nowhere".'],
  [['check', '--fromat', 'json'], 'Unknown option "--fromat". Did you mean "--format"?'],
  [['check', '--format', 'xml'], 'Unknown format "xml". Use text, json, sarif or github.'],
  [['check', '--agent'], '--agent needs a value.'],
  [['check', '--max-warnings', 'few'], '--max-warnings needs a whole number, not "few".'],
  [['check', '--dry-run'], '--dry-run goes with --fix.'],
  [['chekc'], 'Unknown command "chekc". Did you mean "check"?'],
  [['skills', '--cwd', 'nowhere'], 'There is no folder "nowhere".'],
  [['setup', 'extra'], 'Unexpected argument "extra". For example: loadout setup --agent codex'],
  [['check', '--json'], 'Unknown option "--json". Did you mean "--format json"?'],
  [['skills', '--codex'], 'Unknown option "--codex". Did you mean "--agent codex"?'],
  [['explain', '--command', ''], '--command needs a value.'],
  [
    ['--fix', 'check'],
    'A command must come before "--fix". Use check, instructions, skills, setup, explain, compare, new, hook or lsp.',
  ],
  [['explain'], 'Give exactly one of --command, --read, --edit and --tool.'],
])('%j is an error that names the mistake', async (args, message) => {
  const { status, stdout, stderr } = await loadout(MISSPELT, ...args);
  expect([status, stdout, stderr.split('\n')[0]]).toEqual([2, '', `loadout: ${message}`]);
});

test.each(COMMANDS.map(({ name }) => name))('%s has help with an example', async (name) => {
  expect((await loadout('', name, '--help')).stdout).toMatch(RegExp(`Example:\n  (.* \\| )?loadout ${name}`));
});

test('--version names the agent versions that were checked', async () => {
  expect((await loadout('', '--version')).stdout).toMatch(/Checked against Claude Code [\d.]+ and Codex [\d.]+/);
});

describe('.loadout.json', () => {
  const withOptions = (options) => `${MISSPELT}${FATAL}//- .loadout.json\n${JSON.stringify(options)}\n`;

  test.each([
    [{ rules: { 'unknown-key': 'error', 'invalid-value': 'off' } }, ['error unknown-key /repo/.claude/settings.json']],
    [{ ignore: ['.codex/'] }, ['warning unknown-key /repo/.claude/settings.json']],
    [{ agents: ['codex'] }, ['error invalid-value /repo/.codex/config.toml']],
    [
      {
        rules: { 'unknown-key': 'off', 'invalid-value': 'off' },
        overrides: [{ paths: ['*.toml'], rules: { 'invalid-value': 'information' } }],
      },
      ['information invalid-value /repo/.codex/config.toml'],
    ],
    [{ ignore: ['.claude', '.codex'], hints: 'yes please' }, ['error wrong-type /repo/.loadout.json']],
  ])('%j', async (options, expected) => {
    expect(await rulesOf(withOptions(options))).toEqual(expected);
  });

  test('hints are off until their group is asked for', async () => {
    const skill = '//- .claude/skills/My_Skill/SKILL.md\n---\nname: My_Skill\ndescription: Deploys.\n---\n';
    expect(await rulesOf(skill)).toEqual([]);
    expect(await rulesOf(`${skill}//- .loadout.json\n{ "hints": ["specification"] }\n`)).toEqual([
      expect.stringMatching(/^hint spec-/),
    ]);
  });
});

describe('the built command', () => {
  const cli = resolve('dist/cli.js');
  const projectWith = (files) => {
    const folder = mkdtempSync(join(tmpdir(), 'loadout test '));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(join(folder, path, '..'), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    return folder;
  };
  const runIn = (cwd, ...args) =>
    spawnSync(process.execPath, [cli, ...args], { cwd, encoding: 'utf8', env: { HOME: cwd, CI: 'true' } });

  test('--fix repairs in rounds, and keeps line ends, the byte order mark and the mode', () => {
    const before = '\uFEFF{\r\n  "langauge": "Japanese",\r\n}\r\n';
    const folder = projectWith({ '.claude/settings.json': before });
    const path = join(folder, '.claude/settings.json');
    chmodSync(path, 0o600);
    expect(runIn(folder, 'check', '--fix', '--dry-run').stderr).toContain('Would apply 2 fixes; nothing was written.');
    expect(readFileSync(path, 'utf8')).toBe(before);
    expect(runIn(folder, 'check', '--fix').stdout).toBe('Checked 1 file: no problems.\n');
    expect(readFileSync(path, 'utf8')).toBe('\uFEFF{\r\n  "language": "Japanese"\r\n}\r\n');
    expect([statSync(path).mode & 0o777, readdirSync(join(folder, '.claude'))]).toEqual([0o600, ['settings.json']]);
  });

  test.each([
    ['revive an allow rule', '{ "permissions": { "allow": ["Bash(rm *)"] }, }'],
    [
      'revive a hook',
      '{ "verbose": "true", "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "true" }] }] } }',
    ],
    [
      'switch on a misspelt event',
      '{ "hooks": { "stop": [{ "hooks": [{ "type": "command", "command": "true" }] }] } }',
    ],
    ['switch on misspelt permissions', '{ "permisions": { "allow": ["Bash(rm *)"] } }'],
  ])('--fix does not %s', (_about, text) => {
    const folder = projectWith({ '.claude/settings.json': text });
    expect(runIn(folder, 'check', '--fix').stderr).toBe('Applied 0 fixes.\n');
    expect(readFileSync(join(folder, '.claude/settings.json'), 'utf8')).toBe(text);
  });

  test('--fix does not write through a link that leaves the project', () => {
    const folder = projectWith({ 'outside.json': '{ "langauge": "x" }', 'project/.claude/keep': '' });
    symlinkSync('../../outside.json', join(folder, 'project/.claude/settings.json'));
    runIn(join(folder, 'project'), 'check', '--fix');
    expect(readFileSync(join(folder, 'outside.json'), 'utf8')).toBe('{ "langauge": "x" }');
  });

  test('colours are off in a pipe and under NO_COLOR', () => {
    const cwd = projectWith({ '.claude/settings.json': '{ "langauge": "x" }' });
    const isColoured = (env) =>
      execFileSync(process.execPath, [cli, 'check'], { cwd, env, encoding: 'utf8' }).includes('\u001B[');
    expect([{ CI: 'true' }, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }].map(isColoured)).toEqual([
      false,
      true,
      false,
    ]);
  });
});
