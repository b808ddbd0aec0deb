import type { ParsedFile } from '../../../../model/agent-file';
import type { Fix, Problem } from '../../../../model/finding';
import { nearMiss } from '../../../../model/spelling';
import { didYouMean, quote } from '../../../../model/wording';
import { boolean, either, record, text } from '../../../../schema/forms';
import type { Consequence, MapSchema, Place, Schema, Traits } from '../../../../schema/schema';
import { renameKey } from '../../../../syntax/edits';
import { booleanAt, entryOf, type Node } from '../../../../syntax/tree';
import { removalFixes } from '../../../shared/fixes';
import {
  DEPRECATED_FEATURES,
  FEATURE_MEANINGS,
  FEATURE_STAGES,
  RENAMED_FEATURES,
  TABLE_FEATURES,
} from './feature-stages';
import { deprecated, flag, openTable, unsigned } from './forms';

const STAGE_TRAITS: Record<keyof typeof FEATURE_STAGES, Traits<Node>> = {
  on: { description: 'A stable feature.', default: true },
  off: { description: 'A stable feature.', default: false },
  experimental: { description: 'An experimental feature.' },
  unfinished: { description: 'A feature that is still under development.', check: unfinishedProblems },
  removed: { description: 'A flag that was removed. It does nothing.', deprecated: true, check: removedProblems },
};

export function featuresSchema(onInvalid: Consequence): MapSchema {
  const fields: Record<string, Schema> = {};
  for (const [stage, traits] of Object.entries(STAGE_TRAITS)) {
    for (const name of FEATURE_STAGES[stage as keyof typeof STAGE_TRAITS]) {
      const description = [FEATURE_MEANINGS[name], traits.description].join(' ').trim();
      const table = name === 'multi_agent_v2' ? subagentToolsTable(onInvalid) : TABLE_FEATURES.includes(name) && TABLE;
      const own = { ...traits, description, guarded: name === 'hooks' || undefined };
      fields[name] = table ? either([boolean(), table], description, own) : boolean(description, own);
    }
  }
  for (const [name, advice] of Object.entries(DEPRECATED_FEATURES)) {
    fields[name] = boolean(`Deprecated: ${advice}.`, deprecated(`Codex has deprecated ${quote(name)}: ${advice}.`));
  }
  for (const [name, present] of Object.entries(RENAMED_FEATURES)) {
    fields[name] = boolean(`The old name of \`${present}\`.`, { deprecated: true, check: renamedProblems });
  }
  fields.tool_registry = record(
    {
      error_on_tool_collisions: flag('Whether two tools of one name are an error.'),
      turn_metadata_includes_tool_info: flag("Whether a turn's metadata describes its tools."),
    },
    'How tools are registered.',
    { onUnknownKey: onInvalid },
  );
  // An unknown name is skipped, but only after its value has been read as a boolean (config-slipped-under-features).
  return record(fields, 'Switches features on and off.', {
    others: boolean(undefined, { check: unknownProblems }),
    example: { '${1:memories}': true },
  });
}

/** In requirements.toml every feature is a plain switch. */
export function pinnedFeaturesSchema(onInvalid: Consequence): MapSchema {
  const schema = featuresSchema(onInvalid);
  const switches = Object.entries(schema.fields).flatMap(([name, field]): [string, Schema][] =>
    field.form === 'map' ? [] : [[name, field.form === 'union' ? boolean(field.description) : field]],
  );
  return { ...schema, fields: Object.fromEntries(switches), description: 'Features that users cannot change.' };
}

const TABLE = openTable('The feature with its options.', { fields: { enabled: flag('Whether the feature is on.') } });

const UNDOCUMENTED_SWITCHES = [
  'preserve_fork_prefix',
  'interrupt_at_item_boundary',
  'disable_native_tools',
  'disable_direct_message',
  'message_board_in_memory',
];

function subagentToolsTable(onInvalid: Consequence): MapSchema {
  return record(
    {
      ...TABLE.fields,
      max_concurrent_threads_per_session: unsigned('How many threads may run at once.', { min: 1 }),
      min_wait_timeout_ms: unsigned('The shortest wait for a subagent that the model may ask for.'),
      max_wait_timeout_ms: unsigned('The longest wait for a subagent that the model may ask for.', { max: 3_600_000 }),
      default_wait_timeout_ms: unsigned('The wait for a subagent when the model names none.'),
      usage_hint_enabled: boolean('Kept so that older files load.', { deprecated: true }),
      usage_hint_text: text('Advice to the model on using subagents.'),
      root_agent_usage_hint_text: text('Advice on using subagents, for the main agent.'),
      subagent_usage_hint_text: text('Advice on using subagents, for subagents themselves.'),
      subagent_developer_instructions: text('Developer instructions for subagents.'),
      multi_agent_mode_hint_text: text('Advice to the model on when to delegate.'),
      tool_namespace: text('The namespace of the subagent tools.'),
      hide_spawn_agent_metadata: flag("Whether the spawn tool hides an agent's metadata."),
      expose_spawn_agent_model_overrides: flag('Whether the spawn tool lets the model choose a model.'),
      wait_agent_enabled: flag('Whether the model gets the tool that waits for a subagent.'),
      expose_spawn_agent_environment_ids: flag('Whether the spawn tool lets the model choose an environment.'),
      expose_spawn_agent_service_tier: flag('Whether the spawn tool lets the model choose a service tier.'),
      ...Object.fromEntries(
        UNDOCUMENTED_SWITCHES.map((name) => [name, flag('A switch that Codex does not document.')]),
      ),
      message_board_remote: openTable('A remote message board for the agents.', { secret: true }),
      non_code_mode_only: flag('Whether the subagent tools stay out of code mode.'),
    },
    undefined,
    {
      // Any unknown key here is fatal, but Codex does not list the ones that it knows.
      onUnknownKey: { severity: 'warning', effect: 'Codex refuses this table if it holds a key that it does not know' },
      foreignKeys: {
        max_threads: {
          reason: 'in this table the key is "max_concurrent_threads_per_session"',
          renameTo: 'max_concurrent_threads_per_session',
          consequence: onInvalid,
        },
        max_depth: { reason: '"max_depth" belongs under [agents]', consequence: onInvalid },
      },
    },
  );
}

function unfinishedProblems(node: Node, { document }: ParsedFile, { key }: Place): Problem[] {
  const isOn = booleanAt(node) ?? booleanAt(node, 'enabled');
  if (!key || !isOn || booleanAt(document.root, 'suppress_unstable_features_warning')) return [];
  const message = `Codex warns about ${quote(key.value)} at each start: the feature is still under development.`;
  return [{ rule: 'config-feature-unfinished', severity: 'information', span: key, message }];
}

/** (features-removed) */
function removedProblems(_: Node, { document }: ParsedFile, { key, parent }: Place): Problem[] {
  if (!key) return [];
  const message = `Codex ignores this: the ${quote(key.value)} flag was removed, so it switches nothing on or off.`;
  const fixes = removalFixes(document, parent?.node, key.value);
  return [{ rule: 'config-feature-removed', severity: 'warning', span: key, message, fixes }];
}

function renamedProblems(_: Node, file: ParsedFile, place: Place): Problem[] {
  const { key } = place;
  const present = key && RENAMED_FEATURES[key.value];
  if (!present) return [];
  const message = `${quote(key.value)} still works in Codex; its name is now ${quote(present)}.`;
  const fixes = isCurrent(present) ? renameFixes(file, place, present).map((fix) => ({ ...fix, automatic: true })) : [];
  return [{ rule: 'config-deprecated', severity: 'information', span: key, message, fixes }];
}

/** (features-unknown) */
function unknownProblems(_: Node, file: ParsedFile, place: Place): Problem[] {
  const { key } = place;
  if (!key) return [];
  const { on, off, experimental, unfinished } = FEATURE_STAGES;
  const meant = nearMiss(key.value, [...on, ...off, ...experimental, ...unfinished]);
  const message = `Codex ignores this key: version ${file.agent.version} has no feature ${quote(key.value)}.${didYouMean(meant)}`;
  const fixes = meant ? renameFixes(file, place, meant) : removalFixes(file.document, place.parent?.node, key.value);
  return [{ rule: 'unknown-key', severity: 'warning', span: key, message, fixes }];
}

function isCurrent(name: string): boolean {
  return !FEATURE_STAGES.removed.includes(name) && !Object.hasOwn(DEPRECATED_FEATURES, name);
}

function renameFixes({ document }: ParsedFile, { key, parent }: Place, name: string): Fix[] {
  if (!key || entryOf(parent?.node, name)) return [];
  return [{ title: `Rename to ${quote(name)}`, edits: [renameKey(document, key, name)] }];
}
