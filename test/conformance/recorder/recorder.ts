import type { AgentName } from '../../../server/src/model/agent-file';
import type { Launch } from './case';
import type { List } from './lists';
import { runSealed, type Sandbox } from './sandbox';

/** All that is particular to recording one agent. */
export interface Recorder {
  /** Its `version` is the one that the cases were recorded with. */
  readonly agent: AgentName;
  readonly npmPackage: string;
  readonly finishInstalling?: (folder: string, version: string) => void;
  /** Runs one turn against a mock API. */
  readonly runTurn: (sandbox: Sandbox, launch: Launch) => { readonly raw: unknown; readonly summarize: () => object };
  readonly lists: (sandbox: Sandbox) => readonly List[];
  /** Keep a real checkout's own hooks and MCP servers from running. */
  readonly inertArgs: readonly string[];
}

/** What a case's `observed` would be today, or with `raw` all that the agent sent and printed. */
export function observe(recorder: Recorder, sandbox: Sandbox, launch: Launch, raw = false): unknown {
  if (launch.command) return runSealed(sandbox, launch, launch.command);
  const turn = recorder.runTurn(sandbox, launch);
  return raw ? turn.raw : JSON.parse(JSON.stringify(turn.summarize()));
}
