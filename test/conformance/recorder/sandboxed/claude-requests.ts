// Runs one turn of Claude Code against a mock API, and prints what it sent and logged.
//
//   claude-requests.mjs [--read FILE]... [--tool NAME=JSON]... [--prompt TEXT] [-- CLAUDE_ARG...]
import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { parseArgs } from 'node:util';
import type { Event, Request, Turn } from '../claude/turn';
import { CLAUDE_ENVIRONMENT, runAgent, sendEvents, withMockApi } from './plumbing';

const DEBUG_FILE = '/tmp/claude-debug.log';

const { values, positionals, tokens } = parseArgs({
  allowPositionals: true,
  tokens: true,
  options: {
    read: { type: 'string', multiple: true },
    tool: { type: 'string', multiple: true },
    prompt: { type: 'string', default: 'hello' },
  },
});

const calls = tokens.flatMap((token) => {
  if (token.kind !== 'option' || token.name === 'prompt') return [];
  const { name, value } = token;
  if (name === 'read') return [{ name: 'Read', input: JSON.stringify({ file_path: value }) }];
  const split = value.indexOf('=');
  return [{ name: value.slice(0, split), input: JSON.stringify(JSON.parse(value.slice(split + 1))) }];
});

const requests: Request[] = [];

function answer({ method, url = '' }: IncomingMessage, body: string, response: ServerResponse): void {
  if (method !== 'POST' || !/^\/v1\/messages(\?|$)/.test(url)) {
    response.writeHead(404, { 'content-type': 'application/json' }).end('{}');
    return;
  }
  const request = JSON.parse(body) as Request;
  // Side requests, such as the one for a title, come without tools.
  const isAgentTurn = Boolean(request.tools?.length);
  if (isAgentTurn) requests.push(request);
  const call = isAgentTurn ? calls.shift() : undefined;
  const usage = { input_tokens: 1, output_tokens: 1 };
  const message = {
    id: `msg_${requests.length}`,
    type: 'message',
    role: 'assistant',
    model: request.model,
    content: [],
    usage,
  };
  const block = call
    ? { type: 'tool_use', id: `toolu_${requests.length}`, name: call.name, input: {} }
    : { type: 'text', text: '' };
  const delta = call ? { type: 'input_json_delta', partial_json: call.input } : { type: 'text_delta', text: 'ok' };
  const events = [
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ];
  sendEvents(response, events);
}

const args = ['-p', values.prompt, '--output-format', 'stream-json', '--verbose', '--debug-file', DEBUG_FILE];
const { events, stderr } = await withMockApi(answer, (url) =>
  runAgent<Event>('claude', [...args, ...positionals], { ...CLAUDE_ENVIRONMENT, ANTHROPIC_BASE_URL: url }),
);
const debug = existsSync(DEBUG_FILE) ? readFileSync(DEBUG_FILE, 'utf8').split('\n') : [];
// Recorded commands search this output line by line, so its layout is fixed.
console.log(JSON.stringify({ requests, events, stderr, debug } satisfies Turn, null, 1));
