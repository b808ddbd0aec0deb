import type { Fix } from '../../../model/finding';
import { code, series } from '../../../model/wording';
import { list } from '../../../schema/forms';
import type { ListSchema, Place, Schema } from '../../../schema/schema';
import { replaceValue } from '../../../syntax/edits';
import { insert } from '../../../syntax/span';
import { type Document, type Node, nodeAt, type Value } from '../../../syntax/tree';

/** What an event's matcher is compared with. */
export interface MatcherTarget {
  /** Completes "compared with …". */
  readonly noun: string;
  readonly kind?: 'tool' | 'subagent' | 'mcp-server';
  readonly values?: readonly string[];
  /** There may be more than `values`. */
  readonly open?: boolean;
}

export interface HookEvent {
  /** Completes "Fires …". */
  readonly when: string;
  /** Left out, the matcher is ignored. */
  readonly matcher?: MatcherTarget;
  /** Completes "Exit code 2 …". Left out, the event cannot block. */
  readonly blocks?: string;
  /** Its own fields of the JSON that a hook receives, between spaces. */
  readonly input: string;
  /** The fields that a hook may return in `hookSpecificOutput`, between spaces. */
  readonly output?: string;
}

export interface EventTable<Event extends HookEvent = HookEvent> {
  readonly events: ReadonlyMap<string, Event>;
  /** The fields that every event's hooks receive, and may return. */
  readonly commonInput: string;
  readonly commonOutput: string;
}

export interface NamedEvent<Event extends HookEvent = HookEvent> {
  readonly name: string;
  readonly event: Event;
}

export const TOOL_NAME: MatcherTarget = { noun: 'the name of the tool', kind: 'tool', open: true };
export const SUBAGENT_NAME: MatcherTarget = { noun: 'the name of the subagent', kind: 'subagent', open: true };
export const COMPACTION: MatcherTarget = { noun: 'what set off the compaction', values: ['manual', 'auto'] };

/** The event that a place lies under. */
export function eventAt<Event extends HookEvent>(
  table: EventTable<Event>,
  place: Place | undefined,
): NamedEvent<Event> | undefined {
  if (!place) return undefined;
  const name = place.key?.value ?? '';
  const event = table.events.get(name);
  return event ? { name, event } : eventAt(table, place.parent);
}

/** The list of groups under one event, with its hover and its snippet. */
export function eventSchema(table: EventTable, event: HookEvent, group: Schema): ListSchema {
  return list(group, `Fires ${event.when}.`, {
    example: exampleOf(event),
    repairs: repairGroups,
    explain: () => explainEvent(table, event),
  });
}

/** Older guides give an event a command, or one group with no list around it. */
function repairGroups(node: Node, document: Document): Fix[] {
  if (node.kind === 'string' && node.style !== 'block') {
    const groups = [{ hooks: [{ type: 'command', command: node.value }] }];
    return [{ title: 'Make it a command hook', edits: [replaceValue(document, node, groups)] }];
  }
  // A TOML table spans its header, so the same brackets make it a list of tables.
  const canBracket = node.kind === 'map' && (node.layout === 'flow' || node.layout === 'table');
  if (!canBracket || nodeAt(node, 'hooks')?.kind !== 'list') return [];
  return [{ title: 'Put it in a list', edits: [insert(node.start, '['), insert(node.end, ']')] }];
}

function exampleOf({ matcher }: HookEvent): Value {
  const usual = matcher?.kind === 'tool' ? 'Bash' : (matcher?.values?.[0] ?? '*');
  if (!matcher) return [{ hooks: [{ type: 'command', command: '${1:command}' }] }];
  return [{ matcher: `\${1:${usual}}`, hooks: [{ type: 'command', command: '${2:command}' }] }];
}

function explainEvent({ commonInput, commonOutput }: EventTable, event: HookEvent): string {
  const { matcher, blocks, input, output } = event;
  const values = matcher?.values ? `: ${series(matcher.values.map(code), 'or')}` : '';
  const fields = (names: string): string => series(names.split(' ').map(code), 'and');
  const specific = output && `; and in \`hookSpecificOutput\`, beside \`hookEventName\`, ${fields(output)}`;
  return [
    `**Matcher:** ${matcher ? `compared with ${matcher.noun}${values}` : 'ignored'}.`,
    `**Can block:** ${blocks ? `yes. Exit code 2 ${blocks}` : 'no'}.`,
    `**Receives** as JSON on stdin: ${fields(input)}. Like every hook, also ${fields(commonInput)}.`,
    `**May return** as JSON on stdout: ${fields(commonOutput)}${specific ?? ''}.`,
  ].join('\n\n');
}
