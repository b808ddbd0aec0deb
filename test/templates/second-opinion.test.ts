import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createProject } from './project';

/** Records every timer. Waits between attempts end at once, and a time limit when a fake says that it hangs. */
const CLOCK = `
const { appendFileSync, existsSync } = require('node:fs');
const real = setTimeout;
globalThis.setTimeout = (action, delay) => {
  appendFileSync('timers', delay + '\\n');
  if (delay <= 8000) return real(action);
  const watch = setInterval(() => existsSync('hangs') && (clearInterval(watch), action()), 5);
  return watch;
};`;

const print = (...values) => values.map((value) => `echo '${JSON.stringify(value)}'`).join('\n');
const said = (text) => ({ type: 'item.completed', item: { type: 'agent_message', text } });
const HANG = ': > hangs; sleep 1000';
const FAKES = {
  codex: {
    answer: `echo notice\n${print(said('Let me look.'), { type: 'error', message: '429' }, said('Yes.'), { type: 'turn.completed' })}`,
    fail: (message) => `${print(said('Let me look.'), { type: 'turn.failed', error: { message } })}; exit 1`,
  },
  gemini: {
    answer: `echo Loaded cached credentials.\necho '${JSON.stringify({ response: 'Yes.', stats: {} }, null, 2)}'`,
    fail: (message) => `${print({ error: { message } })} >&2; exit 1`,
  },
};

/** `fakes` are the bodies of shell scripts. They alone are on the script's PATH, so no real agent can start. */
async function consult(words, fakes, { env = {}, input = 'Is `é` $right?', script = 'consult.mjs' } = {}) {
  const project = createProject({ 'clock.cjs': CLOCK, timers: '' });
  await project.loadout('new', 'second-opinion');
  for (const [name, body] of Object.entries(fakes))
    project.write(
      `bin/${name}`,
      `#!/bin/sh\nPATH='${process.env.PATH}'\necho "$@" > ${name}.args\ncat > ${name}.input\n${String(body)}\n`,
      0o755,
    );
  const result = spawnSync(
    process.execPath,
    ['-r', './clock.cjs', `.claude/skills/second-opinion/scripts/${script}`, ...words],
    {
      cwd: project.root,
      env: { PATH: join(project.root, 'bin'), HOME: project.home, ...env },
      input,
      encoding: 'utf8',
      timeout: 50_000,
    },
  );
  const seconds = project
    .read('timers')
    .split('\n')
    .filter(Boolean)
    .map((delay) => delay / 1000);
  return {
    ...result,
    read: project.read,
    waits: seconds.filter((each) => each <= 8),
    limit: Math.ceil(seconds[0] / 10) * 10,
  };
}

describe.each(['codex', 'gemini'])('%s', (name) => {
  const { answer, fail } = FAKES[name];

  test('announces the service, passes the prompt on stdin and prints the answer', async () => {
    const { status, stdout, stderr, read, limit } = await consult([name], { [name]: answer });
    expect({ status, limit }).toEqual({ status: 0, limit: 120 });
    expect(stdout).toMatch(/^## \w+\n\nYes\.\n$/);
    expect(stderr).toMatch(/to (OpenAI|Google), an outside service/);
    expect(read(`${name}.input`)).toBe('Is `é` $right?');
    expect(read(`${name}.args`)).toMatch(/--sandbox read-only|--policy \S+gemini-policy.toml/);
  });

  test.each([
    ['not_installed', undefined, []],
    ['auth_failed', fail('unexpected status 401 Unauthorized'), []],
    ['rate_limited', fail('last status: 429 Too Many Requests'), [1, 2, 4]],
    ['invalid_output', 'echo "<html>"', [1, 2, 4]],
    ['timeout', HANG, []],
    ['unknown', 'echo "Boom\n    at run (a.js:429:1)" >&2; exit 3', []],
    ['unknown', fail('503 Service Unavailable'), [1, 2, 4]],
  ])('%s (%#)', async (failure, fake, waits) => {
    expect(await consult([name], fake ? { [name]: fake } : {})).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(`failed: ${failure}`),
      waits,
    });
  });

  test('recovers from a passing failure', async () => {
    const fake = `if [ ! -e tried ]; then : > tried; ${fail('Quota exceeded')}; fi\n${answer}`;
    expect(await consult([name], { [name]: fake })).toMatchObject({ status: 0, waits: [1] });
  });
});

test("Gemini's exit code 41 is a failed sign-in", async () => {
  expect((await consult(['gemini'], { gemini: 'exit 41' })).stdout).toContain('auth_failed');
});

test('a rate limit that outlasts the time is still a rate limit', async () => {
  const gemini = `yes 'Attempt failed with status 429.' | head -n 50000 >&2; ${HANG}`;
  expect((await consult(['gemini'], { gemini }, { env: { CLAUDE_SKILL_RETRY: '0' } })).stdout).toContain(
    'rate_limited',
  );
});

test('both run at once, and one may fail', async () => {
  const meet = (own, other) => `: > ${own}; until [ -e ${other} ]; do sleep 0.01; done\n`;
  const result = await consult(['both'], {
    codex: meet('a', 'b') + FAKES.codex.fail('Boom'),
    gemini: meet('b', 'a') + FAKES.gemini.answer,
  });
  expect(result).toMatchObject({ status: 0, limit: 180 });
  expect(result.stdout).toMatch(/^## Codex failed: unknown\n\nBoom\n[^]*## Gemini\n\nYes\./);
});

test('the environment sets the time limit and the retries', async () => {
  const env = { CLAUDE_SKILL_TIMEOUT: '50', CLAUDE_SKILL_RETRY: '1' };
  expect(await consult(['codex'], { codex: FAKES.codex.fail('429') }, { env })).toMatchObject({
    limit: 50,
    waits: [1],
  });
});

test.each([
  [['claude'], {}, 'Usage'],
  [['codex'], { input: ' \n' }, 'The prompt is empty'],
  [['codex'], { env: { CLAUDE_SKILL_TIMEOUT: 'soon' } }, 'CLAUDE_SKILL_TIMEOUT must be'],
])('bad usage: %j %j', async (words, options, message) => {
  expect(await consult(words, {}, options)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('the status script tells installed, version and signed in', async () => {
  const status = async (fakes, env) => (await consult([], fakes, { script: 'status.mjs', env })).stdout;
  expect(await status({ codex: 'echo codex-cli 1.2.3; [ "$1" = --version ]' })).toMatch(
    /^Codex: installed, version 1.2.3, no sign-in found.*\nGemini: not installed/,
  );
  expect(await status({ codex: 'echo 1.2.3', gemini: 'echo 0.7.0' }, { GEMINI_API_KEY: 'k' })).toBe(
    'Codex: installed, version 1.2.3, signed in.\nGemini: installed, version 0.7.0, signed in.\n',
  );
});
