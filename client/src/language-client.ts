import type * as vscode from 'vscode';
import {
  DidChangeTextDocumentNotification,
  DidCloseTextDocumentNotification,
  DidOpenTextDocumentNotification,
  LanguageClient,
  RevealOutputChannelOn,
  State,
  TextDocumentSyncKind,
  TransportKind,
  type Middleware,
  type RegistrationData,
  type StaticFeature,
  type TextDocumentChangeRegistrationOptions,
} from 'vscode-languageclient/node';
import type { InitializationOptions } from '../../server/src/protocol';
import { DiagnosticDisplay } from './diagnostic-display';
import { plainLabels } from './plain-labels';
import type { ServerState } from './server';

interface ClientSetup {
  module: string;
  output: vscode.LogOutputChannel;
  initializationOptions: () => InitializationOptions;
  onState: (state: ServerState) => void;
}

// By path: the language of SKILL.md, TOML and .rules files depends on the VS Code version and on other extensions.
const CONFIGURATION_FILES = [
  { scheme: 'file', pattern: '**/*.{md,MD,mdc,markdown,txt,json,jsonc,toml,yaml,yml,rules,star}' },
];

/** No agent reads a file of this many characters, so the server is left with the copy on disk. */
const LARGEST_SYNCED_DOCUMENT = 5_000_000;

const STATES: Record<State, ServerState> = {
  [State.Starting]: 'starting',
  [State.Running]: 'running',
  [State.StartFailed]: 'failed',
  [State.Stopped]: 'failed',
};

/** Failures go to the output, the status bar and the views, never to a notification. */
class QuietLanguageClient extends LanguageClient {
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}

export function createLanguageClient(setup: ClientSetup): LanguageClient {
  const run = { module: setup.module, transport: TransportKind.ipc };
  const display = new DiagnosticDisplay();
  const client = new QuietLanguageClient(
    'loadout',
    'Agent Loadout',
    { run, debug: { ...run, options: { execArgv: ['--inspect=6009'] } } },
    {
      documentSelector: CONFIGURATION_FILES,
      synchronize: { configurationSection: 'loadout' },
      initializationOptions: setup.initializationOptions,
      initializationFailedHandler: () => false,
      outputChannel: setup.output,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      middleware: { ...skipHugeDocuments(), ...plainLabels, handleDiagnostics: (...args) => display.show(...args) },
    },
  );
  client.registerFeature(syncEveryFile(client));
  client.onDidChangeState(({ newState }) => {
    if (newState !== State.Running) display.forget();
    setup.onState(STATES[newState]);
  });
  return client;
}

/** An instruction file can import a file of any type. Those get their edits sent, but no completion, hover or lenses. */
function syncEveryFile(client: LanguageClient): StaticFeature {
  const registration: RegistrationData<TextDocumentChangeRegistrationOptions> = {
    id: 'every-file',
    registerOptions: { documentSelector: [{ scheme: 'file' }], syncKind: TextDocumentSyncKind.Incremental },
  };
  return {
    // The client's own registration is switched off: an edit that matched both would be sent twice.
    preInitialize: (capabilities) => void Object.assign(capabilities, { resolvedTextDocumentSync: undefined }),
    initialize: () => {
      client.getFeature(DidOpenTextDocumentNotification.method).register(registration);
      client.getFeature(DidChangeTextDocumentNotification.method).register(registration);
      client.getFeature(DidCloseTextDocumentNotification.method).register(registration);
    },
    fillClientCapabilities: () => undefined,
    getState: () => ({ kind: 'static' }),
    clear: () => undefined,
  };
}

function skipHugeDocuments(): Middleware {
  const skipped = new WeakSet<vscode.TextDocument>();
  return {
    didOpen: async (document, next) => {
      const length = document.offsetAt(document.lineAt(document.lineCount - 1).range.end);
      if (length > LARGEST_SYNCED_DOCUMENT) skipped.add(document);
      else await next(document);
    },
    didChange: async (event, next) => (skipped.has(event.document) ? undefined : next(event)),
    didClose: async (document, next) => (skipped.delete(document) ? undefined : next(document)),
  };
}
