// Built on first use: the key tables are large, and some lead back here through their suggestions.
import { quote } from '../../../model/wording';
import { anything, either, mapOf, record, text } from '../../../schema/forms';
import type { Consequence, Fields, MapSchema, Schema } from '../../../schema/schema';
import { once } from '../../../workspace/memo';
import { hooksSchema } from '../hooks/schema';
import { EXTENSION_FIELDS } from './keys/extensions';
import { featuresSchema, pinnedFeaturesSchema } from './keys/features';
import { FOREIGN_KEYS } from './keys/foreign';
import { WILL_NOT_START } from './keys/forms';
import { HOUSEKEEPING_FIELDS } from './keys/housekeeping';
import { mcpServerSchema } from './keys/mcp-server';
import { INSTRUCTION_FIELDS, MODEL_FIELDS } from './keys/models';
import { PERMISSION_FIELDS } from './keys/permissions';
import { PROVIDER_FIELDS } from './keys/providers';
import { REQUIREMENT_FIELDS } from './keys/requirements';
import { agentsTable } from './keys/roles';
import { type LayerRole, STRIPPED_FROM_PROJECTS } from './scope';

/** The top-level keys of config.toml, which an agent's file takes too. */
export function configFields(onInvalid: Consequence): Fields {
  const { approval_policy, approvals_reviewer, sandbox_mode, web_search } = PERMISSION_FIELDS;
  const profileFields = { approval_policy, approvals_reviewer, sandbox_mode, web_search, ...MODEL_FIELDS };
  return {
    ...MODEL_FIELDS,
    ...INSTRUCTION_FIELDS,
    ...PERMISSION_FIELDS,
    ...PROVIDER_FIELDS,
    ...EXTENSION_FIELDS,
    ...HOUSEKEEPING_FIELDS,
    agents: agentsTable,
    features: featuresSchema(onInvalid),
    hooks: hooksSchema('config'),
    mcp_servers: mapOf(mcpServerSchema(onInvalid), 'MCP servers, by name.'),
    profile: text('Removed. Choose a profile with `--profile NAME`.', { deprecated: true }),
    profiles: mapOf(
      record(profileFields as Fields, undefined, { others: anything() }),
      'No longer applied. A profile is now a file, `~/.codex/NAME.config.toml`.',
      { deprecated: true },
    ),
  };
}

const personalSchema = once(() =>
  record(configFields(WILL_NOT_START), "Codex's configuration.", {
    onInvalid: WILL_NOT_START,
    foreignKeys: FOREIGN_KEYS,
  }),
);

const projectSchema = once((): MapSchema => {
  const fields = Object.entries(personalSchema().fields).map(([key, field]): [string, Schema] => [
    key,
    STRIPPED_FROM_PROJECTS.has(key) ? stripped(field) : field,
  ]);
  return { ...personalSchema(), fields: Object.fromEntries(fields) };
});

/** Hover still explains it, but no value is a fault, and completion does not offer it. */
function stripped({ description = '' }: Schema): Schema {
  return either([anything()], `${description} Ignored in a project's file.`, { deprecated: true, secret: true });
}

export function configSchema(role: LayerRole): MapSchema {
  return role === 'project' ? projectSchema() : personalSchema();
}

const LIMITED_BY = new Map([
  ['approval_policy', 'allowed_approval_policies'],
  ['approvals_reviewer', 'allowed_approvals_reviewers'],
  ['sandbox_mode', 'allowed_sandbox_modes'],
  ['web_search', 'allowed_web_search_modes'],
]);

/** The list of requirements.toml that limits a key of config.toml. */
export function limitOf(key: string): string | undefined {
  return LIMITED_BY.get(key);
}

export const requirementsSchema = once((): MapSchema => {
  const features = pinnedFeaturesSchema(WILL_NOT_START);
  const fields = {
    ...REQUIREMENT_FIELDS,
    features,
    feature_requirements: features,
    hooks: hooksSchema('requirements'),
  };
  // (requirements-config-key)
  const foreign = Object.keys(personalSchema().fields)
    .filter((key) => !Object.hasOwn(fields, key))
    .map((key) => {
      const limit = limitOf(key);
      return [key, { reason: `it belongs in config.toml${limit ? `. Here, ${quote(limit)} limits it` : ''}` }] as const;
    });
  return record(fields, 'What an administrator requires of Codex.', {
    onInvalid: WILL_NOT_START,
    foreignKeys: Object.fromEntries(foreign),
    guarded: true,
  });
});
