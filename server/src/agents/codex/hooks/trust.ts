// Codex runs a hook only while its hash is the one that the user trusted (hooks-trusted-hash, hooks-hash-fields).
import { createHash } from 'node:crypto';
import { booleanAt, type Node, nodeAt, numberAt, stringAt, type Value, valueOf } from '../../../syntax/tree';
import type { WrittenHandler } from '../../shared/hooks/handlers';
import type { CodexEvent } from './events';
import { MAX_HURRIED_SECONDS, takesContext } from './options';

const DEFAULT_CONTEXT_LIMIT = 2500;

/** The hook's name in `[hooks.state]`. */
export function stateKeyOf(source: string, { event, groupIndex, handlerIndex }: WrittenHandler): string {
  return `${source}:${snakeCase(event)}:${groupIndex}:${handlerIndex}`;
}

/** Of the hook as Codex would run it: defaults filled in, and what has no effect left out. */
export function hashOf({ event: name, group, handler }: WrittenHandler, event: CodexEvent, isWindows: boolean): string {
  const written = Math.max(1, numberAt(handler, 'timeout') ?? (event.isHurried ? 1 : 600));
  const normalized = {
    type: stringAt(handler, 'type'),
    timeout: event.isHurried ? Math.min(written, MAX_HURRIED_SECONDS) : written,
    statusMessage: stringAt(handler, 'statusMessage'),
    onFailure: stringAt(handler, 'onFailure'),
    ...(stringAt(handler, 'type') === 'command' ? commandFields(handler, event, isWindows) : toolFields(handler)),
  };
  const identity = {
    event_name: snakeCase(name),
    matcher: event.matcher && stringAt(group, 'matcher'),
    hooks: [normalized],
  };
  return `sha256:${createHash('sha256').update(JSON.stringify(identity, withSortedKeys)).digest('hex')}`;
}

type Fields = Record<string, Value | undefined>;

function commandFields(handler: Node, event: CodexEvent, isWindows: boolean): Fields {
  const onWindows = stringAt(handler, 'commandWindows') ?? stringAt(handler, 'command_windows');
  const limit = numberAt(handler, 'additionalContextLimit');
  return {
    command: (isWindows ? onWindows : undefined) ?? stringAt(handler, 'command'),
    async: booleanAt(handler, 'async') ?? false,
    additionalContextLimit: takesContext(event) && limit !== DEFAULT_CONTEXT_LIMIT ? limit : undefined,
  };
}

function toolFields(handler: Node): Fields {
  const input = nodeAt(handler, 'input');
  return {
    server: stringAt(handler, 'server'),
    tool: stringAt(handler, 'tool'),
    input: input ? withBoxedNumbers(input) : {},
  };
}

/** Numbers reach the hash in the private form that Rust's JSON library gives them. */
function withBoxedNumbers(node: Node): Value {
  if (node.kind === 'number') return { '$serde_json::private::Number': String(node.value) };
  if (node.kind === 'list') return node.items.map(withBoxedNumbers);
  if (node.kind !== 'map') return valueOf(node);
  return Object.fromEntries(node.entries.map(({ key, value }) => [key.value, withBoxedNumbers(value)]));
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function snakeCase(event: string): string {
  return event.replace(/\B[A-Z]/g, '_$&').toLowerCase();
}
