// The files that a command line is seen to touch. Read and Edit rules apply to them too (explain-command-files).
import type { Session } from '../../../model/session';
import type { ShellWord } from '../../../syntax/shell-tree';
import { resolveUserPath } from '../../../workspace/paths';
import type { Part } from './commands';
import { FILE_READERS, FILE_WRITERS, PATTERN_FIRST, VALUED_OPTIONS } from './shell-data';

export interface FileUse {
  readonly access: 'read' | 'edit';
  readonly path: string;
  /** A rule for the command does not cover what its output is redirected to. */
  readonly isRedirection?: boolean;
}

/** For each part, its files, with every `cd` before it followed. */
export function filesOfParts(session: Session, parts: readonly Part[]): FileUse[][] {
  const { home } = session.workspace.host;
  let folder = session.cwd;
  return parts.map((part) => {
    const resolve = ({ value }: ShellWord): string =>
      resolveUserPath(home, folder, value.replace(/^\$(?:HOME\b|\{HOME\})/, '~'));
    const operands = operandsOf(part.words).map(({ access, word }) => ({ access, path: resolve(word) }));
    const redirections = part.command.redirections.flatMap(({ operator, target }): FileUse[] => {
      if (operator.startsWith('<<') || (operator.endsWith('&') && /^[\d-]+$/.test(target.value))) return [];
      return [{ access: operator === '<' ? 'read' : 'edit', path: resolve(target), isRedirection: true }];
    });
    if (part.words[0]?.value === 'cd') folder = operands[0]?.path ?? home;
    return [...operands, ...redirections].filter(({ path }) => path !== '/dev/null');
  });
}

function operandsOf([first, ...rest]: readonly ShellWord[]): { access: FileUse['access']; word: ShellWord }[] {
  const program = first?.value ?? '';
  const firstOption = rest.findIndex(({ value }) => value.startsWith('-'));
  const candidates = program === 'find' && firstOption >= 0 ? rest.slice(0, firstOption) : rest;
  const valued = VALUED_OPTIONS.get(program);
  const operands = candidates.filter(
    ({ value }, index) => !value.startsWith('-') && !valued?.test(candidates[index - 1]?.value ?? ''),
  );
  const files = PATTERN_FIRST.has(program) || program === 'git' ? operands.slice(1) : operands;
  const editsInPlace = program === 'sed' && rest.some(({ value }) => /^(?:-i|--in-place)/.test(value));
  if (program === 'cp') return files.map((word) => ({ access: word === files.at(-1) ? 'edit' : 'read', word }));
  if (FILE_WRITERS.has(program) || editsInPlace) return files.map((word) => ({ access: 'edit', word }));
  const reads = FILE_READERS.has(program) || (program === 'git' && rest[0]?.value === 'diff');
  return reads ? files.map((word) => ({ access: 'read', word })) : [];
}
