import * as vscode from 'vscode';
import type { Row, ViewName } from '../../server/src/protocol';
import { ActiveFile } from './active-file';
import { startWhenNeeded } from './agent-files';
import { Annotator, type ShownAnnotations } from './gutter/annotator';
import { handBackLanguages } from './languages';
import { registerLaunchCommands } from './launch-commands';
import { registerNewCommand } from './new-command';
import { registerReportCommands } from './reports/commands';
import { ReportDocuments } from './reports/documents';
import { registerRuleReference } from './rule-reference';
import { Server } from './server';
import { StatusItem } from './status-item';
import { registerViews } from './views/register';

/** What is on screen. VS Code has no way to read trees, decorations or the status bar back, so the editor tests ask here. */
export interface Inspection {
  rows(view: ViewName): readonly Row[];
  annotations(document: vscode.TextDocument): ShownAnnotations | undefined;
  status(): string | undefined;
  serverProcessId(): number | undefined;
}

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): Inspection {
  const server = (running = new Server(context));
  const activeFile = new ActiveFile();
  const annotator = new Annotator(server);
  const statusItem = new StatusItem(server, activeFile);
  const trees = registerViews(context, server, activeFile);

  context.subscriptions.push(
    activeFile,
    annotator,
    statusItem,
    new ReportDocuments(server),
    registerReportCommands(server, activeFile),
    registerLaunchCommands(server, activeFile),
    registerNewCommand(server, activeFile),
    registerRuleReference(context),
    handBackLanguages(),
    vscode.commands.registerCommand('loadout.restart', () => server.restart()),
    vscode.commands.registerCommand('loadout.showOutput', () => server.output.show()),
    startWhenNeeded(context, () => server.start()),
  );

  return {
    rows: (view) => trees[view].rows,
    annotations: (document) => annotator.shownIn(document),
    status: () => statusItem.text,
    serverProcessId: () => server.processId,
  };
}

export function deactivate(): Promise<void> | undefined {
  return running?.stop();
}
