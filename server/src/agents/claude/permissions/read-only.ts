import type { Part } from './commands';
import {
  FIND_ACTIONS,
  READ_ONLY_FORMS,
  READ_ONLY_GIT,
  READ_ONLY_PROGRAMS,
  SOMETIMES_READ_ONLY,
  WRITING_OPTIONS,
} from './shell-data';

/** Whether Claude Code runs the command without any rule, wherever its files lie. */
export function isReadOnly({ words, isPlain }: Part): boolean {
  // Nothing but assignments or redirections.
  if (words.length === 0) return true;
  const values = words.map(({ value }) => value);
  const [program = '', ...operands] = values;
  const writing = WRITING_OPTIONS.get(program);
  if (!isPlain || hasFindAction(values) || operands.some((operand) => writing?.test(operand))) return false;
  if (READ_ONLY_PROGRAMS.has(program) || (program === 'git' && READ_ONLY_GIT.has(operands[0] ?? ''))) return true;
  return READ_ONLY_FORMS.some((form) => form.test(values.join(' ')));
}

export function mayBeReadOnly({ words, isPlain }: Part): boolean {
  return isPlain && SOMETIMES_READ_ONLY.test(words.map(({ value }) => value).join(' '));
}

export function hasFindAction(values: readonly string[]): boolean {
  return values[0] === 'find' && values.some((value) => FIND_ACTIONS.has(value));
}
