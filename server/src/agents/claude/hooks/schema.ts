// The one definition of hooks, for settings, plugins and frontmatter.
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { quote } from '../../../model/wording';
import { IGNORES_KEY } from '../../../schema/consequences';
import { anything, either, list, record, text } from '../../../schema/forms';
import type { Consequence, ForeignKey, MapSchema, Place, Schema } from '../../../schema/schema';
import type { Entry, MapNode, Node } from '../../../syntax/tree';
import { eventSchema } from '../../shared/hooks/events';
import { matcherTraits } from '../../shared/hooks/matcher-schema';
import { checkNotes, NOTE_FIELDS } from '../../shared/hooks/notes';
import { eventsIn, groupOrBareHandler, outsideWrapper, unknownEvent, withStrays } from '../../shared/hooks/shapes';
import { costing, type Mistake } from '../../shared/mistakes';
import { checkGroupCondition } from './condition';
import { CLAUDE_EVENTS, GUARD_EVENTS } from './events';
import { handlerSchema } from './handler-schema';
import { type HookHost, IGNORES_EVENT, SKIPS_ENTRY, SKIPS_HOOKS, VOIDS_HOST } from './hosts';
import { CLAUDE_MATCHERS, moveRuleToCondition } from './matcher';
import { checkSubagentName, ownNames, ownReferences } from './own-names';
import { guardInGroup, guardWithin, isEmpty, lacksEvents, mayHoldGuard, strayGuards } from './strays';

const DESCRIPTION = 'Commands and other handlers that run at set points of a session, by event.';

// (hook-matcher-bad-regex)
const NEVER_FIRES: Consequence = { severity: 'warning', effect: 'Claude Code never fires this hook' };

const GROUP_FOREIGN_KEYS: Record<string, ForeignKey> = {
  timeout: { reason: '"timeout" belongs on each handler' },
  async: { reason: '"async" belongs on each handler' },
};

/** The value of a `hooks` key: a map from events to groups. */
export function hooksSchema(host: HookHost): Schema {
  const voids = VOIDS_HOST[host];
  const group = groupSchema(host);
  const fields = [...CLAUDE_EVENTS.events].map(([name, event]) => {
    const groups = eventSchema(CLAUDE_EVENTS, event, group);
    const choose = (node: Node): Schema | undefined => {
      if (node.kind !== 'list' && guardWithin(node)) return { ...groups, onInvalid: voids };
      return GUARD_EVENTS.has(name) && !isEmpty(node) ? { ...groups, onInvalid: voids } : groups;
    };
    return [name, either([groups], groups.description, { example: groups.example, choose })] as const;
  });
  const others = anything(undefined, {
    check: (node, file, place) => {
      const cost = mayHoldGuard(node) ? voids : node.kind === 'list' || node.kind === 'map' ? SKIPS_HOOKS : IGNORES_KEY;
      return [costing(cost, unknownEvent(CLAUDE_EVENTS, file, place), file, place)];
    },
  });
  const events = record(Object.fromEntries(fields), DESCRIPTION, { others, onInvalid: SKIPS_ENTRY, check: checkNotes });
  const withoutEvent = anything(DESCRIPTION, {
    check: (node, file, place) => [costing(voids, noEvent(place.key ?? node), file, place)],
  });
  return either([events], DESCRIPTION, {
    choose: (node) => (lacksEvents(node) ? withoutEvent : undefined),
    // (agent-hooks-not-a-map, plugin-hooks-not-a-map)
    onInvalid: host === 'subagent' || host === 'plugin' ? voids : SKIPS_HOOKS,
    onUnknownKey: IGNORES_KEY,
    allowsNull: host === 'skill' || host === 'subagent',
    guarded: true,
  });
}

function groupSchema(host: HookHost): Schema {
  const group = record(
    {
      matcher: text(
        'Which occurrences of the event count: exact names between `|` or `,`, or else a regular expression. Empty or `*` means all.',
        matcherTraits({
          table: CLAUDE_EVENTS,
          dialect: CLAUDE_MATCHERS,
          onInvalidPattern: NEVER_FIRES,
          ownNames,
          ownReferences,
          ruleFixes: moveRuleToCondition,
          checkFurther: checkSubagentName,
        }),
      ),
      hooks: list(handlerSchema(host), 'The handlers. All that match run at the same time.'),
      if: anything(undefined, { deprecated: true, check: checkGroupCondition }),
      ...NOTE_FIELDS,
    },
    'Handlers that share a matcher.',
    {
      required: ['hooks'],
      foreignKeys: GROUP_FOREIGN_KEYS,
      allowsNull: false,
      example: { hooks: [{ type: 'command', command: '${1:command}' }] },
    },
  );
  const usual = groupOrBareHandler(group);
  const withGuard = anything(undefined, {
    check: (node, file, place) => {
      const { key } = guardInGroup(node) ?? {};
      if (!key) return [];
      const reason = `${quote(key.value)} stands under another event, not directly in "hooks".`;
      return [costing(VOIDS_HOST[host], { rule: 'hook-outside-wrapper', span: key, reason }, file, place)];
    },
  });
  return { ...usual, choose: (node) => (guardInGroup(node) ? withGuard : usual.choose?.(node)) };
}

function noEvent(span: Mistake['span']): Mistake {
  const reason = 'these hooks name no event. "hooks" must map events, such as "PreToolUse", to lists of groups.';
  return { rule: 'hook-outside-wrapper', span, reason };
}

/** The root of a settings file or of a plugin's hooks file, with findings for hooks that stand outside its `hooks` key. */
export function withStrayHooks(
  root: MapSchema,
  host: 'settings' | 'plugin',
  costOfEvents: (root: MapNode) => Consequence = () => IGNORES_EVENT,
): Schema {
  const straysOf = (node: Node): Entry[] => [...eventsIn(CLAUDE_EVENTS, node), ...strayGuards(node)];
  return withStrays(root, straysOf, (node, file, place) =>
    strayProblems(node, file, place, VOIDS_HOST[host], costOfEvents(node)),
  );
}

function strayProblems(
  root: MapNode,
  file: ParsedFile,
  place: Place,
  voids: Consequence,
  unread: Consequence,
): Problem[] {
  const events = eventsIn(CLAUDE_EVENTS, root);
  const guards = strayGuards(root);
  // (hook-no-wrapper, hook-guard-no-wrapper)
  const guard = events.find((entry) => guards.includes(entry));
  const shown = guard ?? events[0];
  const elsewhere = guards
    .filter((entry) => !events.includes(entry))
    .map(({ key, value }): Mistake => ({
      rule: 'hook-outside-wrapper',
      span: key,
      reason: `${quote(key.value)} holds ${guardWithin(value)?.key.value ?? 'what may be PreToolUse'} hooks, which must stand in the top-level "hooks" or be removed.`,
    }));
  return [
    ...(shown
      ? [costing(guard ? voids : unread, outsideWrapper(file.document, root, events, shown), file, place)]
      : []),
    ...elsewhere.map((mistake) => costing(voids, mistake, file, place)),
  ];
}
