// The one definition of hooks, for hooks.json, config.toml, requirements.toml and plugins.
import { IGNORES_KEY } from '../../../schema/consequences';
import { anything, boolean, list, mapOf, record, text } from '../../../schema/forms';
import type { Consequence, Fields, ForeignKey, MapSchema, Schema } from '../../../schema/schema';
import { once } from '../../../workspace/memo';
import { eventSchema } from '../../shared/hooks/events';
import { matcherTraits } from '../../shared/hooks/matcher-schema';
import { checkNotes, NOTE_FIELDS } from '../../shared/hooks/notes';
import { eventsIn, groupOrBareHandler, outsideWrapper, unknownEvent, withStrays } from '../../shared/hooks/shapes';
import { costing } from '../../shared/mistakes';
import { WILL_NOT_START } from '../config/keys/forms';
import { checkWholeCharacters } from '../strict-json';
import { CODEX_EVENTS } from './events';
import { handlerSchema } from './handler-schema';
import { checkSpawnName, CODEX_MATCHERS } from './matcher';
import { checkAgentName, ownNames } from './own-names';

export type HookHost = 'file' | 'config' | 'requirements';

export const DROPS_FILE: Consequence = { severity: 'error', effect: 'Codex drops every hook in this file' };
// (hooks-matcher-lookahead)
const DROPS_GROUP: Consequence = { severity: 'error', effect: 'Codex drops the hooks of this group' };
const IGNORES_HOOK: Consequence = { severity: 'warning', effect: 'Codex never runs this hook' };
const IGNORES_HOOKS: Consequence = { severity: 'warning', effect: 'Codex never runs these hooks' };

// (hooks-managed-dir-in-config)
const MANAGED_ONLY: ForeignKey = { reason: 'it counts only in requirements.toml' };

const OWN_FIELDS: Record<HookHost, Fields> = {
  file: {},
  config: {
    state: mapOf(
      record({
        trusted_hash: text('The hash of the hook as it was trusted. A hook that has changed since does not run.'),
        trusted_content_hash: text('A further hash that Codex records with it.'),
        enabled: boolean('Whether the hook runs.', { default: true }),
      }),
      'What `/hooks` has recorded about each hook, under `FILE:event:GROUP:HANDLER`. Only the personal configuration counts.',
    ),
  },
  requirements: {
    managed_dir: text('The folder that holds the scripts of managed hooks.'),
    windows_managed_dir: text('The same folder on Windows.'),
  },
};

/** The value of a `hooks` key. An invalid value costs what it does in the schema around it (hooks-inline-bad-type). */
export function hooksSchema(host: HookHost): MapSchema {
  const group = record(
    {
      matcher: text(
        'Which occurrences of the event count: exact names between `|`, or else a Rust regular expression. Empty or `*` means all.',
        {
          allowsNull: true,
          ...matcherTraits({
            table: CODEX_EVENTS,
            dialect: CODEX_MATCHERS,
            onInvalidPattern: host === 'requirements' ? WILL_NOT_START : DROPS_GROUP,
            ownNames,
            checkFurther: (...found) => [...checkSpawnName(...found), ...checkAgentName(...found)],
          }),
        },
      ),
      hooks: list(handlerSchema(), 'The handlers. All that match run at the same time.'),
      ...NOTE_FIELDS,
    },
    'Handlers that share a matcher.',
    { example: { hooks: [{ type: 'command', command: '${1:command}' }] } },
  );
  // (hooks-handler-without-group)
  const item = groupOrBareHandler(group, IGNORES_HOOK);
  const events = [...CODEX_EVENTS.events].map(
    ([name, event]) => [name, eventSchema(CODEX_EVENTS, event, item)] as const,
  );
  return record(
    { ...Object.fromEntries(events), ...OWN_FIELDS[host] },
    'Commands and MCP tools that run at set points of a session, by event.',
    {
      // (hooks-unknown-event)
      others: anything(undefined, {
        check: (node, file, place) => {
          if (/^(windows_)?managed_dir$/.test(place.key?.value ?? '')) return [];
          const cost = node.kind === 'list' || node.kind === 'map' ? IGNORES_HOOKS : IGNORES_KEY;
          return [costing(cost, unknownEvent(CODEX_EVENTS, file, place), file, place)];
        },
      }),
      foreignKeys: host === 'requirements' ? {} : { managed_dir: MANAGED_ONLY, windows_managed_dir: MANAGED_ONLY },
      check: checkNotes,
      onUnknownKey: IGNORES_KEY,
      allowsNull: false,
      guarded: true,
    },
  );
}

export const hooksFileSchema = once(() => wrappedHooksSchema(DROPS_FILE));

/** A whole hooks.json, or the same object written into a plugin's manifest. */
export function wrappedHooksSchema(loss: Consequence): Schema {
  const root = record(
    { description: text('What these hooks are for.', { allowsNull: true }), hooks: hooksSchema('file') },
    'Hooks, inside a `hooks` object.',
    {
      // (hooks-schema-key)
      foreignKeys: { $schema: { reason: 'only "description" and "hooks" may stand at the top level' } },
      onInvalid: loss,
      onUnknownKey: loss,
      onDuplicateKey: loss,
      allowsNull: false,
      guarded: true,
      check: checkWholeCharacters,
    },
  );
  return withStrays(
    root,
    (node) => eventsIn(CODEX_EVENTS, node),
    (node, file, place) => {
      // (hooks-no-wrapper)
      const strays = eventsIn(CODEX_EVENTS, node);
      return strays
        .slice(0, 1)
        .map((first) => costing(loss, outsideWrapper(file.document, node, strays, first), file, place));
    },
  );
}
