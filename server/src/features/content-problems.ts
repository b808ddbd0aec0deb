// What is wrong with a file's bytes, before any agent's rules apply.
import { notChecked, type Problem } from '../model/finding';
import { firstLine } from '../syntax/span';
import type { Workspace } from '../workspace/workspace';
import type { Reading } from './readings';

/** Claude Code takes no instruction file over 4 MiB and no skill over 1 MB. */
const MAX_CHECKED_BYTES = 5 * 1024 * 1024;

/** Why none of the file can be checked. */
export function unreadableProblem(workspace: Workspace, path: string): Problem | undefined {
  const content = workspace.read(path);
  if (!content) return workspace.resolve(path).info?.kind === 'other' ? notChecked('it is no regular file') : undefined;
  const { text, size, fault } = content;
  if (size > MAX_CHECKED_BYTES)
    return notChecked(`it is larger than ${MAX_CHECKED_BYTES / 1024 / 1024} MiB`, firstLine(text));
  return fault === 'unreadable' ? notChecked('it cannot be read') : undefined;
}

/** An error if the agent gets nothing out of the file, and a warning if it only garbles a character. */
export function encodingProblem({ agent, kind, file: { session, path, text } }: Reading): Problem | undefined {
  // Without a byte order mark, English text in UTF-16 is valid UTF-8.
  const isUtf16 = /^(?:\uFFFD{2}[^\0]{0,200}\0|[^\0]\0[^\0]\0|\0[^\0]\0[^\0])/.test(text);
  if (!isUtf16 && session.workspace.read(path)?.fault !== 'not-utf8') return undefined;
  const stray = isUtf16 ? -1 : text.indexOf('\uFFFD');
  const isLost = kind.needsUtf8 === true || (isUtf16 && path.endsWith('.json'));
  const effect = isLost ? 'cannot load this file' : 'gets garbled text from this file';
  return {
    rule: 'file-not-utf8',
    severity: isLost || isUtf16 ? 'error' : 'warning',
    span: stray < 0 ? firstLine(text) : { start: stray, end: stray + 1 },
    message: `${agent.title} ${effect}: it is not saved as UTF-8${isUtf16 ? ', but as UTF-16' : ''}.`,
  };
}
