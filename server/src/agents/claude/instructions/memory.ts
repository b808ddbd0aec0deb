// Auto memory: the notes that Claude Code keeps for each project.
import type { Cut } from '../../../model/loadout';
import type { Session } from '../../../model/session';
import { formatNumber } from '../../../model/wording';
import { booleanAt, stringAt } from '../../../syntax/tree';
import { nativePath } from '../../../workspace/host';
import { memoize } from '../../../workspace/memo';
import { child, isAbsolutePath, resolveUserPath } from '../../../workspace/paths';
import type { Workspace } from '../../../workspace/workspace';
import { strongestSetting } from '../../shared/layers';
import { isSwitchedOn, variable } from '../environment';
import { claudeFrontmatter } from '../frontmatter';
import { projectKey, userFolder } from '../locations';
import { settingsLayers } from '../settings/layers';
import { obstacleTo, UNTRUSTED } from './obstacles';
import { type Part, skip } from './part';
import { instructionSource } from './source';

const DISABLING_VARIABLE = 'CLAUDE_CODE_DISABLE_AUTO_MEMORY';
const MAX_LINES = 200;
const MAX_UNITS = 25_000;
const MAX_FOLDER_NAME = 200;

/** `chosenBy` is the settings file that moved it (memory-directory). */
export const memoryLocation = memoize((session: Session): { path: string; chosenBy?: string } | undefined => {
  const { workspace } = session;
  const user = userFolder(session);
  if (user === undefined) return undefined;
  const setting = strongestSetting(settingsLayers(session), 'autoMemoryDirectory');
  const written = stringAt(setting?.value);
  if (written !== undefined && isMemoryFolder(written)) {
    return {
      path: child(resolveUserPath(workspace.host.home, '/', written), 'MEMORY.md'),
      chosenBy: setting?.layer.path,
    };
  }
  return { path: child(user, `projects/${folderNameOf(session)}/memory/MEMORY.md`) };
});

/** Refused are the home folder and those above it by way of `~`, and paths as short as `/m` (memory-directory-refused). */
export function isMemoryFolder(written: string): boolean {
  if (isAbsolutePath(written)) return written.replace(/[/\\]+$/, '').length > 2;
  return /^~[/\\](?!\.{0,2}$|\.\.[/\\])/.test(written);
}

/** (memory-folder-name, memory-long-folder-name) */
function folderNameOf(session: Session): string {
  const { workspace } = session;
  const project = nativePath(workspace.host, workspace.realPath(projectKey(session)));
  const name = project.replace(/[^A-Za-z0-9]/g, '-');
  if (name.length <= MAX_FOLDER_NAME) return name;
  const hash = project.split('').reduce((sum, unit) => (sum * 31 + unit.charCodeAt(0)) | 0, 0);
  return `${name.slice(0, MAX_FOLDER_NAME)}-${Math.abs(hash).toString(36)}`;
}

export function memoryParts(session: Session): Part[] {
  const { workspace } = session;
  const { path, chosenBy } = memoryLocation(session) ?? {};
  if (path === undefined || !workspace.read(path)) return [];
  const row = { path, scope: 'memory', when: 'start' } as const;
  if (chosenBy !== undefined && !workspace.mayPull(chosenBy, path)) return [skip(row, UNTRUSTED)];
  if (isMemoryOff(session)) return [skip(row, { cause: 'circumstance', reason: 'auto memory is switched off' })];
  const obstacle = obstacleTo(session, path, 'memory');
  if (obstacle) return [skip(row, obstacle)];
  const { text, limit, cut } = keptMemory(workspace, path);
  return [
    { ...row, status: cut ? 'truncated' : 'loaded', reason: limit && `cut after ${limit}`, text: unquoted(text), cut },
  ];
}

/** Each line is sent behind one quote mark, which takes the place of any that it had (memory-quotes). */
function unquoted(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/^(?:> )+/gm, '');
}

/** The variable wins in both directions (memory-variable). */
function isMemoryOff(session: Session): boolean {
  if (/^(?:0|false|no|off)$/i.test(variable(session, DISABLING_VARIABLE)?.trim() ?? '')) return false;
  const setting = strongestSetting(settingsLayers(session), 'autoMemoryEnabled');
  return isSwitchedOn(session, DISABLING_VARIABLE) || booleanAt(setting?.value) === false;
}

/** (memory-line-limit, memory-size-limit) */
export const keptMemory = memoize((workspace: Workspace, path): { text: string; limit?: string; cut?: Cut } => {
  const whole = instructionSource(workspace, path).text;
  const firstLines = whole.split('\n', MAX_LINES).join('\n');
  const lastLineEnd = firstLines.lastIndexOf('\n', MAX_UNITS);
  const text =
    firstLines.length <= MAX_UNITS ? firstLines : firstLines.slice(0, lastLineEnd > 0 ? lastLineEnd : MAX_UNITS);
  if (text === whole) return { text };
  const limit = text === firstLines ? `${MAX_LINES} lines` : `${formatNumber(MAX_UNITS)} characters`;
  const span = { start: offsetAfter(workspace, path, text), end: (workspace.text(path) ?? '').trimEnd().length };
  return {
    text,
    limit,
    cut: { span, reason: `Claude Code does not send this text: it cuts MEMORY.md after ${limit}.` },
  };
});

/** Where the source goes on after `kept`, which lacks the frontmatter and comments. */
function offsetAfter(workspace: Workspace, path: string, kept: string): number {
  const source = workspace.text(path) ?? '';
  let end = claudeFrontmatter(workspace, path).bodyStart;
  for (const line of kept
    .split('\n')
    .map((each) => each.trim())
    .filter(Boolean)) {
    let found = source.indexOf(line, end);
    // Words that only recur inside a comment do not end their line.
    const endsLine = (): boolean =>
      /^[ \t]*(?:[\r\n]|<!--|$)/.test(source.slice(found + line.length, found + line.length + 80));
    while (found >= 0 && line.length < MAX_UNITS && !endsLine()) found = source.indexOf(line, found + line.length);
    if (found >= 0) end = found + line.length;
  }
  return source.length - source.slice(end).trimStart().length;
}
