// The only place where an agent is started: on a throwaway disk, with no network, no inherited environment, and none
// of this machine's files beyond /usr, Node and the agent itself.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Launch } from './case';
import { layOut } from './lay-out';

export interface Sandbox {
  /** Where the agent is installed. */
  readonly installation: string;
  /** Further folders to show, by their path inside. */
  readonly readOnly?: Readonly<Record<string, string>>;
}

export interface Output {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Where the bundles of sandboxed/ appear. Recorded commands name it. */
const PROGRAMS = '/opt/recorder';

/** One case may start the agent 200 times (rules-language). */
const TIME_LIMIT = 600_000;

const BASE_FILES = {
  '/home/user': { dir: true },
  '/repo': { dir: true },
  '/etc/passwd': 'user:x:1000:1000::/home/user:/bin/bash\n',
  '/etc/hosts': '127.0.0.1 localhost\n',
} as const;

export function runSealed(
  sandbox: Sandbox,
  { files, cwd = '/repo', env = {} }: Launch,
  command: readonly string[],
): Output {
  const root = mkdtempSync(join(tmpdir(), 'loadout-case-'));
  try {
    layOut({ ...files, ...BASE_FILES }, root);
    const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
    const { error, status, stdout, stderr } = spawnSync(
      'bwrap',
      [...isolation(sandbox, root), '--chdir', cwd, 'env', ...variables, ...command],
      // bwrap's own environment can be read from inside, as that of process 1.
      { env: { PATH: process.env.PATH }, encoding: 'utf8', maxBuffer: 1 << 28, timeout: TIME_LIMIT },
    );
    if (error) throw error;
    if (stderr.startsWith('bwrap: ')) throw new Error(stderr.trim());
    return { status, stdout, stderr };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

function isolation({ installation, readOnly = {} }: Sandbox, root: string): string[] {
  const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const shown = {
    ...readOnly,
    '/opt/agents': installation,
    [PROGRAMS]: resolve('out/recorder/sandboxed'),
    '/opt/bin/node': realpathSync(process.execPath),
  };
  return [
    ...'--unshare-all --die-with-parent --uid 1000 --gid 1000'.split(' '),
    ...'--ro-bind /usr /usr --symlink usr/bin /bin --symlink usr/lib /lib --symlink usr/lib64 /lib64'.split(' '),
    ...'--proc /proc --dev /dev --tmpfs /tmp'.split(' '),
    ...folders.flatMap(({ name }) => ['--bind', join(root, name), `/${name}`]),
    ...Object.entries(shown).flatMap(([inside, outside]) => ['--ro-bind', outside, inside]),
    ...'--clearenv --setenv HOME /home/user --setenv LANG C.UTF-8 --setenv SHELL /bin/bash'.split(' '),
    ...'--setenv PATH /opt/bin:/opt/agents/node_modules/.bin:/usr/bin'.split(' '),
  ];
}

/** What a command prints. It is an error if it prints nothing. */
export function outputOf(sandbox: Sandbox, launch: Launch, command: readonly string[]): string {
  const { stdout, stderr } = runSealed(sandbox, launch, command);
  if (!stdout) throw new Error(stderr.trim() || `${command.join(' ')} printed nothing`);
  return stdout;
}

/** Runs one of the programs in sandboxed/. */
export function askProgram<Answer>(
  sandbox: Sandbox,
  launch: Launch,
  name: string,
  args: readonly string[] = [],
): Answer {
  return JSON.parse(outputOf(sandbox, launch, ['node', `${PROGRAMS}/${name}.mjs`, ...args])) as Answer;
}

export function assertSandboxAvailable(): void {
  if (spawnSync('bwrap', ['--version']).status === 0) return;
  throw new Error('The sandbox needs Linux and bubblewrap: apt-get install bubblewrap');
}
