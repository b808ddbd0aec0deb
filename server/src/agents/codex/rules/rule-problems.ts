import type { Fix, Problem } from '../../../model/finding';
import type { RuleId } from '../../../model/rules';
import { replace, type Span } from '../../../syntax/span';
import type { Value } from '../../../syntax/starlark/values';

export type StringValue = Extract<Value, { type: 'string' }>;

/**
 * Any error in any file costs every rule (rules-decision-deny, rules-bad-file-app-server). A fix revives the rules that
 * allow, so none is automatic.
 */
export function fatal(rule: RuleId, span: Span, why: string, fixes: readonly Fix[] = [], advice = ''): Problem {
  const message = `Codex drops all of its rules, and "codex exec" does not start: ${why}.${advice}`;
  return { rule, severity: 'error', span, message, fixes };
}

export function invalid(span: Span, why: string, fixes?: readonly Fix[], advice?: string): Problem {
  return fatal('execution-rule-invalid', span, why, fixes, advice);
}

/** Empty unless the string stands in the file as it is: a computed one cannot be rewritten. */
export function rewriteLiteral(text: string, { span, value }: StringValue, title: string, source: string): Fix[] {
  const written = text.slice(span.start, span.end);
  return written === `"${value}"` || written === `'${value}'` ? [{ title, edits: [replace(span, source)] }] : [];
}

export function literalsOf(words: readonly string[]): string {
  return words.map((word) => JSON.stringify(word)).join(', ');
}
