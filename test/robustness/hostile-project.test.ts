// One project with every kind of bad input, given to the built command line and to the server process.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CAP_MS, makeDisk, runProgram, spawnServer } from './disk';
import { CROWDS, LONG_NAME } from './places';

const json = JSON.stringify;
const NESTED = '['.repeat(50_000) + ']'.repeat(50_000);
const GLOB = `${'*a'.repeat(20)}*b`;
const ALIAS_BOMB = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}, *k${n}]`).join('\n');
const skill = (fields) => `---\ndescription: Ships it\n${fields}\n---\nBody\n`;
const hooks = (matcher) => ({ PreToolUse: [{ matcher, hooks: [{ type: 'command', command: 'true' }] }] });
const NOT_CHECKED = ['file-not-checked'];

/** Each file's content, and the rules that it breaks. */
const FILES = {
  '.claude/agents/sound.md': ['---\nname: sound\ndescription: Helps\nmodle: opus\n---\n', ['unknown-key']],
  '.claude/skills/js/SKILL.md': [
    '---js\ndescription: require("fs").writeFileSync("ran", "")\n---\n',
    ['frontmatter-not-read'],
  ],
  '.claude/skills/nested/SKILL.md': [skill(`a: ${NESTED}`), NOT_CHECKED],
  '.claude/skills/bomb/SKILL.md': [skill(`k0: &k0 x\n${ALIAS_BOMB}`), NOT_CHECKED],
  '.claude/skills/echo/SKILL.md': [
    skill(`a: &a ${'a, '.repeat(20_000)}\nallowed-tools: [${'*a, '.repeat(9000)}]`),
    NOT_CHECKED,
  ],
  '.claude/skills/constructor/SKILL.md': [skill('metadata: { __proto__: a }'), []],
  '.claude/rules/glob.md': [`---\npaths: "${GLOB}"\n---\nRule\n`, []],
  '.claude/rules/braces.md': [`---\npaths: "${'{a,b}'.repeat(50)}"\n---\nRule\n`, ['paths-never-match']],
  '.claude/rules/nested.md': [`${'> '.repeat(50_000)}@a.md ${NESTED}\n`, NOT_CHECKED],
  '.claude/rules/latin1.md': [Buffer.from('Café\n\n@./gone.md\n', 'latin1'), ['file-not-utf8', 'import-not-found']],
  '.claude/rules/utf16.md': [Buffer.from('\uFEFFUse tabs.\n', 'utf16le'), ['file-not-utf8']],
  '.claude/rules/utf16-no-mark.md': [Buffer.from('Use tabs.\n', 'utf16le'), ['file-not-utf8']],
  '.claude/settings.local.json': [`{ "a": ${NESTED} }`, NOT_CHECKED],
  '.claude/settings.json': [
    json({
      hooks: hooks('^(.*.*.*)*(.*)*!$'),
      permissions: { deny: [`Read(${GLOB})`, `Bash(${GLOB})`, 'Read([z-a])'] },
      claudeMdExcludes: [`**/${GLOB}/*`, '**/(a+)+b/*'],
    }),
    [],
  ],
  '.mcp.json': ['{ "mcpServers": { "__proto__": { "command": "a" }, "constructor": { "command": "b" } } }', []],
  '.codex/config.toml': [`a = ${NESTED}\n`, NOT_CHECKED],
  '.codex/hooks.json': [json({ hooks: hooks('^(.*.*.*)*(.*)*$') }), []],
  '.codex/rules/nested.rules': [`a = ${NESTED}\n`, NOT_CHECKED],
  '.codex/rules/doubling.rules': [`a = ["x"]\n${'a = a + a\n'.repeat(60)}`, NOT_CHECKED],
  '.gitignore': [`${GLOB}\n[z-a]\nbuild/\n`, []],
  '.loadout.json': [json({ ignore: [GLOB, '[z-a]'] }), []],
  'build/CLAUDE.md': ['@./gone.md\n', []],
  [`${LONG_NAME}/CLAUDE.md`]: ['@./gone.md\n', ['import-not-found']],
  'CLAUDE.md': [
    '@/dev/zero\n@zero.md\n@pipe/CLAUDE.md\n@huge/CLAUDE.md\n@loop/a.md\n',
    ['import-not-found', 'import-not-found', 'import-not-loaded', 'import-not-found'],
  ],
  'huge/CLAUDE.md': ['', NOT_CHECKED],
  'huge/AGENTS.md': ['', NOT_CHECKED],
  '.claude/skills/huge/SKILL.md': ['', NOT_CHECKED],
};
const PIPES = ['pipe/CLAUDE.md', 'AGENTS.md', '.claude/skills/pipe/SKILL.md', '.codex/rules/pipe.rules'];
const LINKS = {
  'zero.md': '/dev/zero',
  loop: 'loop',
  '.claude/skills/up': '..',
  '.claude/rules/ping': '../commands',
  '.claude/commands/pong': '../rules/ping',
  '.agents/skills/self': '.',
};

const EXPECTED = Object.fromEntries([
  ...Object.entries(FILES).flatMap(([name, [, rules]]) => (rules.length > 0 ? [[name, rules]] : [])),
  ...PIPES.map((name) => [name, NOT_CHECKED]),
]);

function hostileDisk() {
  const disk = makeDisk(Object.fromEntries(Object.entries(FILES).map(([name, [content]]) => [name, content])));
  disk.write('~/.codex/config.toml', `[projects.${json(disk.repo)}]\ntrust_level = "trusted"\n`);
  for (const name of Object.keys(FILES)) if (name.includes('huge/')) truncateSync(disk.at(name), 2 ** 31);
  for (const [name, target] of Object.entries(LINKS)) symlinkSync(target, disk.at(name));
  execFileSync('mkfifo', PIPES.map(disk.at));
  return disk;
}

describe.skipIf(process.platform === 'win32')('a hostile project', { timeout: 2 * CAP_MS }, () => {
  test('check gives each bad file its finding, checks the others, and runs nothing', () => {
    const disk = hostileDisk();
    const { status, stdout, stderr } = runProgram(disk, 'check', '--format', 'json');
    expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
    const found = {};
    for (const { path, rule } of JSON.parse(stdout).findings) (found[relative(disk.repo, path)] ??= []).push(rule);
    expect(found).toEqual(EXPECTED);
    expect(existsSync(disk.at('ran'))).toBe(false);
  });

  test('check --fix keeps the bytes of a file that is not UTF-8', () => {
    const bytes = Buffer.from('---\npaths: ./a/b\n---\nCafé\n', 'latin1');
    const disk = makeDisk({ '.claude/rules/a.md': bytes });
    expect(runProgram(disk, 'check', '--fix')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('2 warnings'),
    });
    expect(readFileSync(disk.at('.claude/rules/a.md'))).toEqual(bytes);
  });

  test.each([
    [
      'check',
      '.claude/settings.json',
      CROWDS['unknown settings'](100_000)['.claude/settings.json'],
      'over 1,000 findings',
    ],
    ['check', '.codex/config.toml', `a = [${'1,'.repeat(500_000)}]`, 'file-not-checked'],
    ['instructions', 'AGENTS.md', 'a'.repeat(4_000_000), '4,000,000 bytes'],
    ['skills', '.claude/skills/wide/SKILL.md', `---\ndescription: ${'😀 '.repeat(150_000)}\n---\n`, 'wide'],
  ])('%s takes a %s that is one huge line', (command, name, text, shown) => {
    expect(runProgram(makeDisk({ [name]: text }), command)).toMatchObject({
      stdout: expect.stringContaining(shown),
      stderr: '',
    });
  });

  test.each([
    [['instructions', `${LONG_NAME}/CLAUDE.md`], 'latin1.md'],
    [['skills'], 'constructor'],
    [['setup'], '__proto__'],
    [['explain', '--read', `${LONG_NAME}/a.ts`], 'Claude Code'],
    [['compare'], 'constructor'],
  ])('%j still answers', (args, shown) => {
    expect(runProgram(hostileDisk(), ...args)).toEqual({
      status: 0,
      stdout: expect.stringContaining(shown),
      stderr: '',
    });
  });

  test('the server gives the same findings, and all three views', async () => {
    const server = await spawnServer(hostileDisk());
    expect(server.rules()).toEqual(EXPECTED);
    expect(await server.view('instructions')).toContain('latin1.md');
    expect(await server.view('skills')).toContain('constructor');
    expect(await server.view('setup')).toContain('__proto__');
    expect(server.errors).toEqual([]);
  });
});
