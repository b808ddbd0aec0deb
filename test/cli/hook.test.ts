import { expect, test } from 'vitest';
import { pipeToLoadout } from '../support/cli';
import { memoryHost } from '../support/memory-host';

const BAD_MATCHER = '{"hooks":{"PreToolUse":[{"matcher":"bash","hooks":[{"type":"command","command":"true"}]}]}}';
const FILES = {
  '/repo/.git/HEAD': 'ref: refs/heads/main\n',
  '/repo/CLAUDE.md': 'Be brief.\n',
  '/repo/src/app.ts': '',
  '/repo/.claude/settings.json': BAD_MATCHER,
  '/repo/.claude/agents/old.md': '---\nname: old\n---\nReview.\n',
  '/repo/.codex/config.toml': 'model = \n',
  '/repo/.agents/skills/a b/SKILL.md': 'No frontmatter.\n',
  '/home/user/.claude/settings.json': '{"permissions":{"deny":"Bash"}}',
};

function pipe(input, more = {}, ...args) {
  const files = Object.entries({ ...FILES, ...more }).map(([path, text]) => [path, { text }]);
  return pipeToLoadout(input, memoryHost(Object.fromEntries(files)), '/repo', 'hook', ...args);
}

/** The lines that the model gets, without the heading. */
async function told(toolInput, { cwd = '/repo', files = {} } = {}) {
  const { status, stdout, stderr } = await pipe(JSON.stringify({ cwd, tool_input: toolInput }), files);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  if (stdout === '') return [];
  const { hookEventName, additionalContext } = JSON.parse(stdout).hookSpecificOutput;
  expect(hookEventName).toBe('PostToolUse');
  return additionalContext.split('\n').slice(1);
}

test('Claude Code hears about the file that it edited, and no other', async () => {
  expect(await told({ file_path: '/repo/.claude/settings.json' })).toEqual([
    expect.stringMatching(/^\.claude\/settings\.json:1 warning hook-matcher-never-matches: .*"Bash"/),
  ]);
});

test("Codex hears about each file of its patch, from the session's folder", async () => {
  const command = [
    '*** Begin Patch',
    '*** Update File: app.ts',
    '+*** Update File: ../.claude/settings.json',
    '*** Add File: ../.codex/config.toml',
    '*** Update File: gone.md',
    '*** Move to: ../.agents/skills/a b/SKILL.md',
    '*** End Patch',
  ].join('\r\n');
  const lines = await told({ command }, { cwd: '/repo/src' });
  expect(lines.map((line) => line.split(':')[0])).toEqual(['../.agents/skills/a b/SKILL.md', '../.codex/config.toml']);
});

test('an edit to a personal file is checked too', async () => {
  expect(await told({ file_path: '/home/user/.claude/settings.json' })).toEqual([
    expect.stringContaining('home/user/.claude/settings.json:1 error'),
  ]);
});

test.each([
  ['source code', { file_path: '/repo/src/app.ts' }],
  ['a clean agent file', { file_path: '/repo/CLAUDE.md' }],
  ['a file that is gone', { file_path: '/repo/.mcp.json' }],
  ['another tool', { command: ['ls'], file_path: 7 }],
  ['no input', null],
])('it is silent for %s', async (_, toolInput) => {
  expect(await told(toolInput)).toEqual([]);
});

test("it follows the project's options", async () => {
  const files = { '/repo/.loadout.json': '{"rules":{"hook-matcher-never-matches":"off"}}' };
  expect(await told({ file_path: '.claude/settings.json' }, { files })).toEqual([]);
});

test('a long report is cut', async () => {
  const imports = Array.from({ length: 40 }, (_, index) => `@docs/missing-${index}.md\n`).join('');
  const lines = await told({ file_path: 'CLAUDE.md' }, { files: { '/repo/CLAUDE.md': imports } });
  expect(lines).toHaveLength(16);
  expect(lines.at(-1)).toBe('Run "loadout check" for the rest.');
});

test('anything but an event is bad usage', async () => {
  expect(await pipe('')).toMatchObject({ status: 2, stderr: expect.stringContaining('JSON event on standard input') });
  expect((await pipe('{}', {}, '--all')).stderr).toContain('Unknown option "--all".\n');
});
