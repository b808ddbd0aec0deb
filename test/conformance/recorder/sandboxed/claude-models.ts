// Prints the ids of the models in Claude Code's picker, as it tells them to the Agent SDK.
import { execFileSync } from 'node:child_process';
import { CLAUDE_ENVIRONMENT, eventsIn, programOf } from './plumbing';

interface Reply {
  readonly response?: { readonly response?: { readonly models?: readonly { readonly resolvedModel?: string }[] } };
}

const stdout = execFileSync(
  programOf('claude'),
  ['-p', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'],
  {
    input: `${JSON.stringify({ type: 'control_request', request_id: '1', request: { subtype: 'initialize' } })}\n`,
    encoding: 'utf8',
    env: { ...process.env, ...CLAUDE_ENVIRONMENT },
  },
);
const models = eventsIn<Reply>(stdout).flatMap(({ response }) => response?.response?.models ?? []);
console.log(JSON.stringify(models.flatMap(({ resolvedModel }) => resolvedModel ?? [])));
