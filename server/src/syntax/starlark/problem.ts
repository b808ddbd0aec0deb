import type { Span, TextEdit } from '../span';

export interface StarlarkProblem extends Span {
  /** `limit`: the file may be valid, but is too much for us. */
  readonly kind: 'syntax' | 'name' | 'runtime' | 'limit';
  /** A clause, such as "this string is not closed". */
  readonly message: string;
  readonly repair?: { readonly title: string; readonly edits: TextEdit[] };
}

export function problemAt(
  kind: StarlarkProblem['kind'],
  { start, end }: Span,
  message: string,
  repair?: StarlarkProblem['repair'],
): StarlarkProblem {
  return { kind, start, end, message, repair };
}
