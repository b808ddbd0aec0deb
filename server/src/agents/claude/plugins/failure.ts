import type { RuleId } from '../../../model/rules';
import type { Session } from '../../../model/session';
import { anything, mapOf } from '../../../schema/forms';
import type { Schema } from '../../../schema/schema';
import { validate } from '../../../schema/validate';
import type { Document } from '../../../syntax/tree';
import { memoize } from '../../../workspace/memo';
import { jsonDocument } from '../../shared/documents';
import type { Declaration } from '../../shared/plugins';
import { pluginHooksFailure } from '../hooks/voiding';
import { CLAUDE } from '../name';
import { manifestSchema } from './manifest-schema';
import { conflictsWithManifest, entrySchema } from './marketplace-schema';
import type { Plugin } from './plugin';

/** Errors of other rules cost one component. */
const FAULTS: ReadonlySet<RuleId> = new Set<RuleId>([
  'syntax-error',
  'unknown-key',
  'missing-key',
  'wrong-type',
  'invalid-value',
  'mcp-type-missing',
  'plugin-path-malformed',
]);

/** Most faults in hooks cost only those hooks, so they are judged apart. */
const UNCHECKED_HOOKS = mapOf(anything());

/** Why no part of the plugin loads. */
export function failureOf(session: Session, plugin: Plugin): string | undefined {
  const { manifest, listing } = plugin;
  if (manifest && isInvalidManifest(session, manifest.path)) return 'its manifest is not valid';
  if (listing && isInvalidEntry(session, listing)) return 'its marketplace entry is not valid';
  if (manifest && listing && conflictsWithManifest(listing.node))
    return 'its marketplace entry conflicts with its manifest';
  return pluginHooksFailure(session.workspace, plugin.hooks);
}

const isInvalidManifest = memoize((session: Session, path): boolean =>
  hasFault(session, path, jsonDocument(session.workspace, path), manifestSchema(UNCHECKED_HOOKS)),
);

function isInvalidEntry(session: Session, { path, document, node }: Declaration): boolean {
  // The source and the conflicts are the loader's to judge.
  const entry = entrySchema(UNCHECKED_HOOKS);
  const schema = { ...entry, fields: { ...entry.fields, source: anything() }, check: undefined };
  return hasFault(session, path, { ...document, root: node }, schema);
}

function hasFault(session: Session, path: string, document: Document, schema: Schema): boolean {
  const problems = validate(schema, { agent: CLAUDE, session, path, text: document.text, document });
  return problems.some(({ rule, severity }) => severity === 'error' && FAULTS.has(rule));
}
