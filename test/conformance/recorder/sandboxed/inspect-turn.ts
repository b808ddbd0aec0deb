// One turn of `codex exec`, in which a mock model makes the given tool calls.
import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Event, Request } from '../codex/turn';
import { sortedSet } from '../reducing';
import { runAgent, sendEvents, withMockApi, WITHOUT_ANALYTICS } from './plumbing';

/** Cases that choose their own provider name this port. */
const PORT = 8099;
const BUILT_IN_ROLES = new Set(['default', 'explorer', 'worker']);
/** Codex's own, and those of the shell's `time` (explain-prefixes). */
const TIMINGS = /Wall time.*\n|\nreal\t.*\nuser\t.*\nsys\t.*\n?/g;
const DONE = { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'done' }] };

export const MOCK_PROVIDER = [
  '-c',
  'model_provider="mock"',
  '-c',
  `model_providers.mock={name="mock",base_url="http://127.0.0.1:${PORT}/v1"}`,
];

export function codeStep(source: string): object {
  return { type: 'custom_tool_call', name: 'exec', input: source };
}

export function shellStep(cmd: string): object {
  return codeStep(`text((await tools.exec_command(${JSON.stringify({ cmd, login: false })})).output)`);
}

export function callStep(call: string): object {
  const [, namespace, name, input] = /^(?:(\w+)\.)?(\w+)=(.*)$/s.exec(call) ?? [];
  if (!name) throw new Error(`--call takes NAME=JSON, not ${call}`);
  return { type: 'function_call', namespace, name, arguments: input };
}

interface Inspected {
  readonly started: boolean;
  readonly warnings: readonly string[];
  readonly [field: string]: unknown;
}

export async function inspectTurn(steps: readonly object[], args: readonly string[]): Promise<Inspected> {
  const [requests, subagents]: [Request[], Request[]] = [[], []];
  const answer = ({ method, headers }: IncomingMessage, body: string, response: ServerResponse): void => {
    if (method !== 'POST') return void response.writeHead(404).end();
    const request = JSON.parse(body) as Request;
    const subagentKind = headers['x-openai-subagent'];
    if (subagentKind === 'collab_spawn') subagents.push(request);
    const step = subagentKind ? undefined : steps[requests.push(request) - 1];
    const events = [
      { type: 'response.output_item.done', item: step ? { ...step, call_id: `call${requests.length}` } : DONE },
      { type: 'response.completed', response: { id: 'r' } },
    ];
    sendEvents(response, events);
  };
  const command = ['exec', '--json', ...WITHOUT_ANALYTICS, ...args, 'hi'];
  const { events, stderr } = await withMockApi(answer, () => runAgent<Event>('codex', command), PORT);

  const warnings = events
    .flatMap((event) => (event.item ?? event).message ?? [])
    .filter((message) => !message.includes('bypass-hook-trust'));
  const [first, last] = [requests[0], requests.at(-1)];
  if (!first || !last) {
    const refusal = stderr.replace(/^(\S+Z +[A-Z]+ .*|Reading additional input.*)\n/gm, '').trim();
    return { started: false, refusal, warnings };
  }
  return {
    started: true,
    warnings,
    agents: rolesIn(first),
    subagents: subagents.map(({ model, input }) => ({
      model,
      sandbox: [...JSON.stringify(input).matchAll(/`sandbox_mode` is `([\w-]+)`/g)].at(-1)?.[1],
    })),
    toolResults: toolResultsIn(last),
    fired: existsSync('/tmp/fired') ? sortedSet(readFileSync('/tmp/fired', 'utf8').trim().split('\n')) : [],
  };
}

function rolesIn(request: Request): object[] {
  const escaped = /Available roles:(.*?[^\\])"/.exec(JSON.stringify(request))?.[1] ?? '';
  return [...(JSON.parse(`"${escaped}"`) as string).matchAll(/^(.+): \{\n([^]*?)\n\}$/gm)]
    .map(([, name = '', description = '']) => ({ name, description }))
    .filter(({ name, description }) => !(BUILT_IN_ROLES.has(name) && /^(Default agent|Use )/.test(description)));
}

function toolResultsIn({ input }: Request): string[] {
  return input
    .filter(({ type }) => type?.endsWith('_call_output'))
    .map(({ output = '' }) => (typeof output === 'string' ? output : output.map(({ text }) => text).join('')))
    .map((output) => output.replace(TIMINGS, '').trim());
}
