import type { Launch } from '../case';
import { askProgram, type Sandbox } from '../sandbox';

export interface Request {
  readonly model: string;
  readonly input: readonly {
    readonly type?: string;
    readonly role?: string;
    readonly content?: readonly { readonly text: string }[];
    readonly output?: string | readonly { readonly text: string }[];
  }[];
}

export interface Event {
  readonly message?: string;
  readonly item?: { readonly type: string; readonly message?: string };
}

export interface Turn {
  readonly requests: readonly Request[];
  readonly events: readonly Event[];
  readonly stderr: string;
}

export function captureTurn(sandbox: Sandbox, launch: Launch): Turn {
  const { model, prompt = 'hello', args = [] } = launch;
  return askProgram(sandbox, launch, 'codex-requests', [...(model ? ['--model', model] : []), ...args, prompt]);
}
