import { setImmediate } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { InitializationOptions, LaunchChoices, Requests, Settings } from '../../server/src/protocol';

/** `idle`: nothing has needed the server yet. `failed`: it crashed too often to be restarted unasked. */
export type ServerState = 'idle' | 'starting' | 'running' | 'failed';

const CHOICES_KEY = 'launchChoices';

/** The language server's life, and typed requests to it. */
export class Server {
  private readonly changed = new vscode.EventEmitter<void>();
  private client: Promise<LanguageClient> | undefined;
  private currentClient: LanguageClient | undefined;
  private currentState: ServerState = 'idle';
  private channel: vscode.LogOutputChannel | undefined;

  /** Earlier answers may be out of date, or `state` has changed. */
  readonly onDidChange = this.changed.event;

  constructor(private readonly context: vscode.ExtensionContext) {
    context.subscriptions.push(
      this.changed,
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.client && this.restart()),
    );
  }

  get state(): ServerState {
    return this.currentState;
  }

  get processId(): number | undefined {
    return this.currentClient?.serverProcess?.pid;
  }

  get output(): vscode.LogOutputChannel {
    if (!this.channel) {
      this.channel = vscode.window.createOutputChannel('Agent Loadout', { log: true });
      this.context.subscriptions.push(this.channel);
    }
    return this.channel;
  }

  get choices(): LaunchChoices {
    return this.context.workspaceState.get<LaunchChoices>(CHOICES_KEY, {});
  }

  async setChoices(choices: LaunchChoices): Promise<void> {
    await this.context.workspaceState.update(CHOICES_KEY, choices);
    const client = await this.client;
    if (client?.isRunning()) await client.sendNotification('loadout/choices', choices);
  }

  start(): void {
    this.client ??= this.launch();
  }

  async restart(): Promise<void> {
    this.client = this.stop().then(() => this.launch());
    await this.client;
  }

  async stop(): Promise<void> {
    const client = await this.client;
    this.currentClient = undefined;
    // Stopping a crashed or hung server rejects, after the client has logged why and ended the process.
    await client?.dispose().catch(() => undefined);
  }

  /** Starts the server if need be. Without an answer the result is undefined, and the reason is in the output. */
  async request<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method]['params'],
  ): Promise<Requests[Method]['result'] | undefined> {
    this.start();
    const client = await this.client;
    if (this.state === 'failed') return undefined;
    try {
      return await client?.sendRequest<Requests[Method]['result']>(method, params);
    } catch (error) {
      this.output.error(`${method} failed: ${String(error)}`);
      return undefined;
    }
  }

  private async launch(): Promise<LanguageClient> {
    // The protocol library is twenty times the size of the rest. It has its own bundle, loaded after activation.
    await setImmediate();
    const { createLanguageClient } = await import('./language-client');
    const client = createLanguageClient({
      module: this.context.asAbsolutePath('dist/server.js'),
      output: this.output,
      initializationOptions: () => this.initializationOptions(),
      onState: (state) => {
        if (client === this.currentClient) this.setState(state);
      },
    });
    this.currentClient = client;
    client.onNotification('loadout/changed', () => this.changed.fire());
    // A failed start is logged by the client, and arrives here as a state.
    await client.start().catch(() => undefined);
    return client;
  }

  private initializationOptions(): InitializationOptions {
    const settings = vscode.workspace.getConfiguration().get<Settings>('loadout');
    return { trusted: vscode.workspace.isTrusted, runsCommands: true, settings, choices: this.choices };
  }

  private setState(state: ServerState): void {
    this.currentState = state;
    void vscode.commands.executeCommand('setContext', 'loadout.server', state);
    this.changed.fire();
  }
}
