import { existsSync, linkSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CLAUDE } from '../../../../server/src/agents/claude/name';
import type { Recorder } from '../recorder';
import { fetchDeclarations } from './declarations';
import { claudeLists } from './lists';
import { summarize } from './summary';
import { captureTurn } from './turn';

const PACKAGE = '@anthropic-ai/claude-code';

export const claudeRecorder: Recorder = {
  agent: CLAUDE,
  npmPackage: PACKAGE,
  finishInstalling(folder, version) {
    placeProgram(join(folder, 'node_modules', PACKAGE));
    fetchDeclarations(folder, version);
  },
  runTurn(sandbox, launch) {
    const raw = captureTurn(sandbox, launch);
    return { raw, summarize: () => summarize(raw, launch) };
  },
  lists: claudeLists,
  inertArgs: ['--settings', '{"disableAllHooks":true}', '--strict-mcp-config'],
};

/** Does the work of the package's install script. Releases from before the native program need none. */
function placeProgram(packageFolder: string): void {
  const program = `${packageFolder}-linux-${process.arch}/claude`;
  if (!existsSync(program)) return;
  const placeholder = join(packageFolder, 'bin/claude.exe');
  rmSync(placeholder);
  linkSync(program, placeholder);
}
