import type { ParsedFile } from '../../../model/agent-file';
import type { Refusal } from '../../../model/loadout';
import { displayPath, type Session } from '../../../model/session';
import { reasonIn } from '../../../model/wording';
import type { Schema } from '../../../schema/schema';
import { describeFault, validate } from '../../../schema/validate';
import type { Span } from '../../../syntax/span';
import { memoize } from '../../../workspace/memo';
import { linesOf } from '../../shared/documents';
import type { Layer } from '../../shared/layers';
import { codexHome } from '../locations';
import { CODEX } from '../name';
import { policyOf } from '../rules/policy';
import { entryFlaws } from './entry-flaws';
import { type Flaw, isCertain } from './flaw';
import { WILL_NOT_START } from './keys/forms';
import { type ConfigLayer, configFiles, configLayers, requirementsLayers } from './layers';
import { mergedFaults } from './merged-faults';
import { PROFILE_FILE, PROFILE_NAME_REQUIREMENT } from './places';
import { configSchema, requirementsSchema } from './schema';
import { startFlaws } from './start-flaws';

/** Why `codex exec` would not start. Other clients survive a bad rules file (rules-bad-file-app-server). */
export function refusalOf(session: Session): Refusal | undefined {
  const refusal = configRefusalOf(session);
  const broken = refusal === undefined ? policyOf(session).broken : undefined;
  return refusal ?? (broken === undefined ? undefined : about(session, broken, 'has an error'));
}

/** Why no client of Codex would open a thread. */
export const configRefusalOf = memoize((session: Session): Refusal | undefined => {
  const home = codexHome(session);
  // (codex-home-missing)
  if (home !== undefined && session.env.CODEX_HOME && !session.workspace.isFolder(home))
    return { reason: `CODEX_HOME is ${displayPath(session, home)}, which is no folder` };
  if (session.profile && !PROFILE_FILE.test(`${session.profile}.config.toml`))
    return { reason: PROFILE_NAME_REQUIREMENT };
  const isPresent = ({ path }: Layer): boolean => session.workspace.read(path) !== undefined;
  const layers = configLayers(session).filter(isPresent);
  const requirements = requirementsLayers(session).filter(isPresent);
  const [first] = [
    ...configFiles(session).flatMap((layer) => notText(session, layer)),
    ...requirements.flatMap((layer) => notText(session, layer)),
    ...[...layers, ...requirements].flatMap((layer) => unparsable(session, layer)),
    ...layers.flatMap((layer) => invalid(session, configSchema(layer.role), layer, layers)),
    ...requirements.flatMap((layer) => invalidRequirements(session, layer)),
    ...flawsOf(session, layers).flatMap((flaw) =>
      isCertain(session, flaw) ? [at(session, flaw.layer, flaw.span, flaw.reason)] : [],
    ),
  ];
  return first;
});

export function flawsOf(session: Session, layers: readonly ConfigLayer[]): Flaw[] {
  return [...entryFlaws(session, layers), ...startFlaws(session, layers)];
}

/** Codex reads a project's file before it asks about trust (untrusted-config-not-utf8). */
function notText(session: Session, { path }: Layer): Refusal[] {
  const { workspace } = session;
  if (workspace.isFolder(path)) return [{ reason: `${displayPath(session, path)} is a folder` }];
  return workspace.read(path)?.fault === 'not-utf8' ? [about(session, path, 'is not UTF-8')] : [];
}

function unparsable(session: Session, layer: Layer): Refusal[] {
  const { problem } = layer.document;
  return problem && problem.kind !== 'limit' ? [at(session, layer, problem.span, problem.message)] : [];
}

function invalid(session: Session, schema: Schema, layer: Layer, layers: readonly Layer[]): Refusal[] {
  return mergedFaults(schema, layer, layers)
    .filter((merged) => !merged.isCompleted && !merged.overriddenBy && isCertain(session, merged))
    .map(({ fault }) => at(session, layer, fault.span, reasonIn(describeFault(fault, fileOf(session, layer)).message)));
}

/** Here the conditions count too: a matcher that does not compile is fatal. */
function invalidRequirements(session: Session, layer: Layer): Refusal[] {
  return validate(requirementsSchema(), fileOf(session, layer))
    .filter(({ message }) => message.startsWith(WILL_NOT_START.effect))
    .map(({ span, message }) => at(session, layer, span, reasonIn(message)));
}

function fileOf(session: Session, { path, document }: Layer): ParsedFile {
  return { agent: CODEX, session, path, text: document.text, document };
}

function at(session: Session, { path }: Layer, span: Span, reason: string): Refusal {
  const line = linesOf(session.workspace, path).positionAt(span.start).line + 1;
  const place = `${displayPath(session, path)}:${line}`;
  return { reason: `${place}: ${reason.replace(/\.$/, '')}`, source: { path, offset: span.start } };
}

function about(session: Session, path: string, fault: string): Refusal {
  return { reason: `${displayPath(session, path)} ${fault}`, source: { path, offset: 0 } };
}
