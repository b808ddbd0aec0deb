import type { AgentFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { displayPath } from '../../../model/session';
import { reasonIn } from '../../../model/wording';
import { validate } from '../../../schema/validate';
import { asToml } from '../../shared/documents';
import { roleProblemsIn } from '../subagents/load';
import { describeFlaw, isCertain, MAY_NOT_START } from './flaw';
import { idleEntryProblems } from './idle-entries';
import { WILL_NOT_START } from './keys/forms';
import { configLayers } from './layers';
import { mergedFaults } from './merged-faults';
import { type Stack, stackAround } from './places';
import { flawsOf } from './refusal';
import { configSchema, requirementsSchema } from './schema';
import type { LayerRole } from './scope';
import { withSlippedKeys } from './slipped-keys';
import { withStringProblems } from './strings';
import { trustProblems } from './trust';

export function configProblems(file: AgentFile, role: LayerRole): Problem[] {
  const document = asToml(file);
  const stack = stackAround(file.session, file.path, role);
  const { session, own, layers } = stack;
  const parsed = { ...file, session, document };
  const schema = configSchema(role);
  const shapeProblems = asMerged(stack, validate(schema, { ...parsed, document: own.document }));
  if (!document.root) return withStringProblems(parsed, shapeProblems);
  // What a broken layer would have supplied is unknown.
  const isWhole = layers.every((layer) => !layer.document.problem);
  const flaws = flawsOf(session, layers)
    .filter((flaw) => flaw.layer === own && (isWhole || !flaw.isHalf))
    .map((flaw) => describeFlaw(session, flaw));
  const fatalStarts = new Set(flaws.map(({ span }) => span.start));
  const others = [
    ...idleEntryProblems(stack, document),
    ...(role === 'project' ? [] : trustProblems(session, document)),
    ...roleProblemsIn(session, own.path),
  ].filter(({ span }) => !fatalStarts.has(span.start));
  const problems = [...shapeProblems, ...flaws, ...others];
  return withStringProblems(
    parsed,
    withSlippedKeys(configSchema('user'), { ...parsed, document: own.document }, problems),
  );
}

/** A fault that another layer mends, or could mend, is no longer certain to stop Codex. */
function asMerged({ session, own, layers }: Stack, problems: readonly Problem[]): Problem[] {
  const faults = mergedFaults(configSchema(own.role), own, layers);
  const byPlace = new Map(faults.map((merged) => [`${merged.fault.span.start}:${merged.fault.rule}`, merged]));
  return problems.flatMap((problem): Problem[] => {
    const merged = byPlace.get(`${problem.span.start}:${problem.rule}`);
    if (merged?.isCompleted) return [];
    if (!merged || (!merged.overriddenBy && isCertain(session, merged))) return [problem];
    const effect = merged.overriddenBy
      ? `${WILL_NOT_START.effect} wherever ${displayPath(session, merged.overriddenBy.path)} does not replace this`
      : MAY_NOT_START;
    return [{ ...problem, severity: 'warning', message: `${effect}: ${reasonIn(problem.message)}` }];
  });
}

export function requirementsProblems(file: AgentFile): Problem[] {
  const { session, path } = file;
  const parsed = { ...file, document: asToml(file) };
  const flaws = flawsOf(session, configLayers(session)).filter(({ layer }) => layer.path === path);
  const problems = [...validate(requirementsSchema(), parsed), ...flaws.map((flaw) => describeFlaw(session, flaw))];
  return withStringProblems(parsed, withSlippedKeys(requirementsSchema(), parsed, problems));
}
