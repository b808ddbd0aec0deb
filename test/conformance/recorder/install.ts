import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Recorder } from './recorder';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'agent-loadout/agents');

export function npm(cwd: string, ...args: string[]): string {
  return execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

/** Turns a tag such as `latest` into a version. */
export function exactVersion({ npmPackage }: Recorder, wanted: string): string {
  if (/^\d+\.\d+\.\d+(-[\w.]+)?$/.test(wanted)) return wanted;
  const version = /^[a-z]+$/.test(wanted) && npm('.', 'view', `${npmPackage}@${wanted}`, 'version');
  if (!version) throw new Error(`"${wanted}" is neither a version nor a tag of ${npmPackage}`);
  return version;
}

/** Returns the folder, which lies outside the checkout and is kept for the next run. */
export function install(recorder: Recorder, version: string): string {
  const folder = join(CACHE, `${recorder.agent.id}-${version}`);
  if (existsSync(folder)) return folder;
  console.error(`Installing ${recorder.npmPackage}@${version} in ${folder}`);
  const unfinished = `${folder}.${process.pid}`;
  mkdirSync(unfinished, { recursive: true });
  try {
    writeFileSync(join(unfinished, 'package.json'), '{ "private": true }\n');
    // An install script would be the agent's code, run outside the sandbox.
    npm(unfinished, 'install', '--ignore-scripts', '--no-audit', '--no-fund', `${recorder.npmPackage}@${version}`);
    recorder.finishInstalling?.(unfinished, version);
    renameSync(unfinished, folder);
  } finally {
    rmSync(unfinished, { recursive: true, force: true });
  }
  return folder;
}
