import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** The agent's path in the sandbox. Anywhere else there is none, so these programs cannot start one with a real home. */
export function programOf(agent: 'claude' | 'codex'): string {
  const path = `/opt/agents/node_modules/.bin/${agent}`;
  if (!existsSync(path)) throw new Error('This program runs only in the sandbox of `npm run replay`.');
  return path;
}

export const CLAUDE_ENVIRONMENT = { ANTHROPIC_API_KEY: 'mock-key', CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };

/** Otherwise every run of Codex waits 5 s for an upload that cannot succeed. */
export const WITHOUT_ANALYTICS = ['--config', 'analytics.enabled=false'];

/** Plays an API on the sandbox's own loopback for as long as `use` takes. */
export async function withMockApi<Result>(
  answer: (request: IncomingMessage, body: string, response: ServerResponse) => void,
  use: (url: string) => Promise<Result>,
  port = 0,
): Promise<Result> {
  const server = createServer((request, response) => {
    void text(request).then((body) => answer(request, body, response));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  try {
    return await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close();
  }
}

export function sendEvents(response: ServerResponse, events: readonly { readonly type: string }[]): void {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
}

/** Runs an agent to its end. Its events are the lines of JSON that it printed. */
export async function runAgent<Event>(
  agent: 'claude' | 'codex',
  args: readonly string[],
  env: Readonly<Record<string, string>> = {},
): Promise<{ events: Event[]; stderr: string }> {
  const child = spawn(programOf(agent), args, {
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: 90_000,
    env: { ...process.env, ...env },
  });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
  if (child.killed) throw new Error(`${agent} did not finish in time`);
  return { events: eventsIn(stdout), stderr };
}

export function eventsIn<Event>(stdout: string): Event[] {
  return stdout.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line) as Event] : []));
}
