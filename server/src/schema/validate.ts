import type { ParsedFile } from '../model/agent-file';
import { MAX_FINDINGS, notChecked, type Problem, TOO_MANY_FINDINGS } from '../model/finding';
import type { Node, SyntaxProblem } from '../syntax/tree';
import { IGNORES_KEY, IGNORES_VALUE } from './consequences';
import { type Fault, faultsAt } from './faults';
import { placesOf, traitsAt } from './places';
import type { Place, Schema } from './schema';

/** A syntax error is the file's only finding, with the consequence of an invalid root. */
export function validate(schema: Schema, file: ParsedFile): Problem[] {
  const { problem, root, span } = file.document;
  const node: Node = root ?? { kind: 'map', start: span.start, end: span.start, entries: [], layout: 'implied' };
  const places = placesOf(schema, node);
  if (problem) return places.slice(0, 1).map((top) => syntaxProblem(problem, file, top));
  const problems: Problem[] = [];
  let findings = 0;
  for (const place of places) {
    const faults = faultsAt(place, file.document);
    const isValueSound = place.node.kind === 'map' || faults.length === 0;
    const checked = isValueSound ? traitsAt(place).flatMap(({ check }) => check?.(place.node, file, place) ?? []) : [];
    for (const each of [...faults.map((fault) => describeFault(fault, file)), ...checked]) {
      if (each.severity !== 'hint' && ++findings > MAX_FINDINGS) return [...problems, TOO_MANY_FINDINGS];
      problems.push(each);
    }
  }
  return problems;
}

export function describeFault(fault: Fault, file: ParsedFile): Problem {
  const { rule, place, span, reason, fixes, keys } = fault;
  const { severity, effect } = fault.consequence ?? (rule === 'unknown-key' ? IGNORES_KEY : IGNORES_VALUE);
  const lead = typeof effect === 'string' ? effect : effect(file, place);
  return {
    rule,
    severity: severity === 'hint' && fault.isLikelyMistake ? 'warning' : severity,
    span,
    message: `${lead}: ${typeof reason === 'string' ? reason : reason(`version ${file.agent.version}`)}`,
    fixes,
    keys,
  };
}

function syntaxProblem({ kind, span, message, repair }: SyntaxProblem, file: ParsedFile, top: Place): Problem {
  if (kind === 'limit') return notChecked(message, span);
  const fixes = repair ? [{ ...repair, automatic: kind === 'trailing-comma' }] : [];
  const consequence = top.policy.onInvalid;
  return describeFault({ rule: 'syntax-error', place: top, span, consequence, reason: `${message}.`, fixes }, file);
}
