// How each agent's CLI is started and read.
import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const isWindows = process.platform === 'win32';
const geminiHome = join(process.env.GEMINI_CLI_HOME ?? homedir(), '.gemini');
// Naming a policy leaves out the user's own, unless they are named too.
const geminiPolicies = [
  relative('.', fileURLToPath(new URL('gemini-policy.toml', import.meta.url))),
  join(geminiHome, 'policies'),
];

export const AGENTS = {
  codex: {
    title: 'Codex',
    company: 'OpenAI',
    args: ['exec', '--json', '--sandbox', 'read-only', '--ephemeral', '--skip-git-repo-check', '-'],
    install: 'npm install -g @openai/codex',
    signIn: 'run "codex login", or set CODEX_API_KEY',
    read({ stdout }) {
      const events = stdout.split('\n').map(parseJson);
      const last = (type) => events.findLast((event) => event?.type === type);
      const said = events.findLast((event) => event?.type === 'item.completed' && event.item?.type === 'agent_message');
      if (last('turn.completed')) return { answer: said?.item.text };
      return { error: last('turn.failed')?.error?.message ?? last('error')?.message };
    },
    isSignedIn: async () => Boolean(process.env.CODEX_API_KEY) || (await run('codex', ['login', 'status'])).code === 0,
  },
  gemini: {
    title: 'Gemini',
    company: 'Google',
    args: [
      '--output-format',
      'json',
      '--approval-mode',
      'default',
      '--skip-trust',
      '--policy',
      geminiPolicies.join(','),
    ],
    install: 'npm install -g @google/gemini-cli',
    signIn: 'run "gemini" once, or set GEMINI_API_KEY',
    authExitCode: 41,
    read({ stdout, stderr }) {
      // Notices may come before the object, and an error object goes to stderr.
      const result = lastObjectIn(stdout) ?? lastObjectIn(stderr);
      if (!result?.error) return { answer: result?.response };
      return { error: [result.error.message, result.error.code && `(${result.error.code})`].filter(Boolean).join(' ') };
    },
    isSignedIn: async () =>
      ['GEMINI_API_KEY', 'GOOGLE_GENAI_USE_VERTEXAI', 'GOOGLE_GENAI_USE_GCA'].some((name) => process.env[name]) ||
      existsSync(join(geminiHome, 'oauth_creds.json')),
  },
};

function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function lastObjectIn(text) {
  const start = [...text.matchAll(/^\{/gm)].at(-1)?.index;
  return start === undefined ? undefined : parseJson(text.slice(start, text.lastIndexOf('}') + 1));
}

export function findProgram(name) {
  const names = isWindows ? [`${name}.exe`, `${name}.cmd`] : [name];
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => names.map((each) => join(folder, each))).find((path) => existsSync(path));
}

const running = new Set();

/** With its children: both CLIs are launchers that start the real program. */
function stop({ pid }) {
  try {
    if (isWindows) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => {
    running.forEach(stop);
    process.exit(1);
  });
}

/** Never rejects. The prompt travels on standard input only. */
export function run(name, args, { input = '', milliseconds = 30_000 } = {}) {
  const path = findProgram(name);
  // Windows starts npm's .cmd files only through a shell.
  const child = isWindows
    ? spawn(`"${[path, ...args].join('" "')}"`, { shell: true })
    : spawn(path, args, { detached: true });
  const output = { stdout: '', stderr: '' };
  running.add(child);
  return new Promise((resolve) => {
    const finish = (ending) => {
      clearTimeout(timer);
      running.delete(child);
      resolve({ ...output, ...ending });
    };
    const timer = setTimeout(() => {
      stop(child);
      for (const stream of child.stdio) stream.destroy();
      finish({ timedOut: true });
    }, milliseconds);
    for (const stream of ['stdout', 'stderr'])
      child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
    child.on('error', (error) => finish({ stderr: error.message }));
    child.on('close', (code) => finish({ code }));
    // A program may fail before it has read its input.
    child.stdin.on('error', () => {}).end(input);
  });
}
