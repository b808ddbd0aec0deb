import type { Launch } from '../case';
import { askProgram, type Sandbox } from '../sandbox';

export type Content = string | readonly { readonly text?: string; readonly content?: Content }[];

export interface Request {
  readonly model: string;
  readonly tools?: readonly unknown[];
  readonly system?: readonly { readonly text: string }[];
  readonly messages: readonly { readonly content: Content }[];
}

/** Of the fields that are read, all but the last two are those of the `init` event. */
export interface Event {
  readonly subtype?: string;
  readonly model?: string;
  readonly tools?: readonly string[];
  readonly skills?: readonly string[];
  readonly mcp_servers?: readonly { readonly name: string }[];
  readonly plugins?: readonly { readonly name: string; readonly path: string }[];
  readonly plugin_errors?: readonly unknown[];
  readonly result?: string;
  readonly permission_denials?: readonly { readonly tool_input: unknown }[];
}

export interface Turn {
  readonly requests: readonly Request[];
  readonly events: readonly Event[];
  readonly stderr: string;
  readonly debug: readonly string[];
}

export function captureTurn(sandbox: Sandbox, launch: Launch): Turn {
  const { file, tools = [], prompt, model, args = [] } = launch;
  return askProgram(sandbox, launch, 'claude-requests', [
    ...(file ? ['--read', file] : []),
    ...tools.flatMap(({ name, input }) => ['--tool', `${name}=${JSON.stringify(input)}`]),
    ...(prompt ? ['--prompt', prompt] : []),
    '--',
    ...(model ? ['--model', model] : []),
    ...args,
  ]);
}

export function initOf({ events }: Turn): Event | undefined {
  return events.find(({ subtype }) => subtype === 'init');
}
