// Runs one turn of `codex exec` against a mock API, and prints what it sent and logged.
//
//   codex-requests.mjs [CODEX_ARG...] PROMPT
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Event, Request, Turn } from '../codex/turn';
import { runAgent, sendEvents, withMockApi, WITHOUT_ANALYTICS } from './plumbing';

const args = process.argv.slice(2);
const requests: Request[] = [];

function answer({ method, url }: IncomingMessage, body: string, response: ServerResponse): void {
  if (method !== 'POST' || url !== '/v1/responses') {
    // 426 makes Codex drop from WebSocket to HTTP at once.
    response.writeHead(426).end();
    return;
  }
  // Background agents, such as the memory writer, send prompts of their own.
  if (body.includes(`"text":${JSON.stringify(args.at(-1))}`)) requests.push(JSON.parse(body) as Request);
  const done = { type: 'response.completed', response: { id: 'resp_1' } };
  sendEvents(response, [done]);
}

const { events, stderr } = await withMockApi(answer, (url) =>
  runAgent<Event>(
    'codex',
    [
      'exec',
      '--json',
      '--skip-git-repo-check',
      '--config',
      `openai_base_url="${url}/v1"`,
      ...WITHOUT_ANALYTICS,
      ...args,
    ],
    { CODEX_API_KEY: 'mock-key', HTTPS_PROXY: url, NO_PROXY: '127.0.0.1' },
  ),
);
console.log(JSON.stringify({ requests, events, stderr } satisfies Turn));
