import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { programOf } from './plumbing';

/** A request that fails gives only `error`. */
export type Call = <Result>(method: string, params: object) => Promise<Partial<Result> & { error?: string }>;

export async function withAppServer<Result>(use: (call: Call) => Promise<Result>): Promise<Result> {
  const codex = spawn(programOf('codex'), ['app-server'], { stdio: ['pipe', 'pipe', 'ignore'] });
  const closed = once(codex, 'close');
  const lines = createInterface({ input: codex.stdout })[Symbol.asyncIterator]();
  // If it has exited, the end of its output says so.
  codex.stdin.on('error', () => {});
  const call: Call = async <Answer>(method: string, params: object) => {
    codex.stdin.write(`${JSON.stringify({ id: method, method, params })}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const { id, result, error } = JSON.parse(line.value) as {
        id?: string;
        result?: object;
        error?: { message: string };
      };
      if (id === method) return (result ?? { error: error?.message }) as Partial<Answer> & { error?: string };
    }
    throw new Error(`codex app-server exited during ${method}`);
  };
  await call('initialize', { clientInfo: { name: 'inspect', version: '1' }, capabilities: { experimentalApi: true } });
  const result = await use(call);
  codex.stdin.end();
  await closed;
  return result;
}
