import { posix } from 'node:path';
import * as vscode from 'vscode';
import type { ReportParams, ToolCall } from '../../../server/src/protocol';
import type { ActiveFile } from '../active-file';
import type { Server } from '../server';
import { askForToolCall } from './ask-for-tool-call';
import { REPORT_SCHEME, reportUri } from './uri';

export function registerReportCommands(server: Server, activeFile: ActiveFile): vscode.Disposable {
  /** Menus pass a URI, CodeLenses a string, and view titles the selected row. */
  const fileFrom = (argument: unknown): vscode.Uri | undefined => {
    const uri = typeof argument === 'string' ? vscode.Uri.parse(argument) : argument;
    return uri instanceof vscode.Uri && uri.scheme === 'file' ? uri : activeFile.uri;
  };

  return vscode.Disposable.from(
    vscode.commands.registerCommand('loadout.showInstructions', (argument?: unknown) =>
      showReport('Instructions', fileFrom(argument), { report: 'instructions' }),
    ),
    vscode.commands.registerCommand('loadout.showSkillListing', (argument?: unknown) =>
      showReport('Skill listing', fileFrom(argument), { report: 'listing' }),
    ),
    vscode.commands.registerCommand('loadout.explain', async (argument?: unknown) => {
      const call = isToolCall(argument) ? argument : await askForToolCall(activeFile.uri);
      if (!call) return;
      await showBeside(
        reportUri(`Explain ${subjectOf(call)}`, { report: 'explain', uri: activeFile.uri?.toString(), call }),
      );
    }),
    vscode.commands.registerCommand('loadout.compare', async (argument?: unknown) => {
      const file = fileFrom(argument);
      const column = reportColumn();
      await showMergedDiff(server, file, column);
      await showReport('Comparison', file, { report: 'compare' }, column);
    }),
  );
}

function showReport(
  title: string,
  file: vscode.Uri | undefined,
  params: ReportParams,
  column?: vscode.ViewColumn,
): Promise<void> {
  return showBeside(reportUri(titleFor(title, file), { ...params, uri: file?.toString() }), column);
}

async function showBeside(uri: vscode.Uri, viewColumn = reportColumn()): Promise<void> {
  await vscode.window.showTextDocument(uri, { viewColumn, preserveFocus: true, preview: true });
}

async function showMergedDiff(
  server: Server,
  file: vscode.Uri | undefined,
  viewColumn: vscode.ViewColumn,
): Promise<void> {
  const uri = file?.toString();
  const [left, right] = (await server.request('loadout/launchOptions', { uri }))?.agents ?? [];
  if (!left || !right) return;
  const sides = [left, right].map(({ id, title }) => reportUri(title, { report: 'merged', agent: id, uri }));
  const title = titleFor(`${left.title} ↔ ${right.title}`, file);
  await vscode.commands.executeCommand('vscode.diff', ...sides, title, {
    viewColumn,
    preserveFocus: true,
    preview: false,
  });
}

/** Reports share one column, so that asking again from a report does not split the window further. */
function reportColumn(): vscode.ViewColumn {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  const withReport = all.find(({ activeTab }) => {
    const input = activeTab?.input;
    return input instanceof vscode.TabInputText && input.uri.scheme === REPORT_SCHEME;
  });
  return withReport?.viewColumn ?? activeTabGroup.viewColumn + (activeTabGroup.tabs.length > 0 ? 1 : 0);
}

function titleFor(title: string, file: vscode.Uri | undefined): string {
  return file ? `${title} for ${posix.basename(file.path).replace(/\.md$/, '')}` : title;
}

function isToolCall(argument: unknown): argument is ToolCall {
  return typeof argument === 'object' && argument !== null && 'kind' in argument;
}

function subjectOf(call: ToolCall): string {
  if (call.kind === 'command') return call.command.slice(0, 30);
  return call.kind === 'tool' ? call.name : `${call.kind} ${posix.basename(vscode.Uri.file(call.path).path)}`;
}
