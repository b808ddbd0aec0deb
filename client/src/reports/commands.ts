import * as vscode from 'vscode';
import type { ReportParams, ToolCall } from '../../../server/src/protocol';
import { type ActiveFile, resourceOf } from '../active-file';
import type { Server } from '../server';
import { askForToolCall } from './ask-for-tool-call';
import { REPORT_SCHEME, reportUri } from './uri';

export function registerReportCommands(server: Server, activeFile: ActiveFile): vscode.Disposable {
  /** Menus pass a URI, CodeLenses a string, and view titles the selected row. */
  const uriFrom = (argument: unknown): string | undefined => {
    const uri = typeof argument === 'string' ? vscode.Uri.parse(argument) : argument;
    return (uri instanceof vscode.Uri && uri.scheme === 'file' ? uri : activeFile.uri)?.toString();
  };

  return vscode.Disposable.from(
    vscode.commands.registerCommand('loadout.showInstructions', (argument?: unknown) =>
      showReport('Effective Instructions', { report: 'instructions', uri: uriFrom(argument) }),
    ),
    vscode.commands.registerCommand('loadout.showSkillListing', (argument?: unknown) =>
      showReport('Skill Listing', { report: 'listing', uri: uriFrom(argument) }),
    ),
    vscode.commands.registerCommand('loadout.explain', async (argument?: unknown) => {
      const call = isToolCall(argument) ? argument : await askForToolCall(activeFile.uri);
      if (call) await showReport('Tool Call', { report: 'explain', uri: activeFile.uri?.toString(), call });
    }),
    vscode.commands.registerCommand('loadout.compare', async (argument?: unknown) => {
      const uri = uriFrom(argument);
      const column = reportColumn();
      await showReport('Comparison', { report: 'compare', uri }, column);
      await showMergedDiff(server, uri, column);
    }),
  );
}

async function showReport(title: string, params: ReportParams, viewColumn = reportColumn()): Promise<void> {
  await vscode.window.showTextDocument(reportUri(title, params), { viewColumn, preserveFocus: true, preview: true });
}

async function showMergedDiff(server: Server, uri: string | undefined, viewColumn: vscode.ViewColumn): Promise<void> {
  const [left, right] = (await server.request('loadout/launchOptions', { uri }))?.agents ?? [];
  if (!left || !right) return;
  const sides = [left, right].map(({ id, title }) => reportUri(title, { report: 'merged', agent: id, uri }));
  // Two unrelated texts take seconds to diff. A tab in the background does not start until it is looked at.
  const options = { viewColumn, preserveFocus: true, preview: false, background: true };
  await vscode.commands.executeCommand('vscode.diff', ...sides, `${left.title} ↔ ${right.title}`, options);
}

/** Reports share one column, so that asking again from a report does not split the window further. */
function reportColumn(): vscode.ViewColumn {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  const withReport = all.find(({ activeTab }) => resourceOf(activeTab?.input)?.scheme === REPORT_SCHEME);
  return withReport?.viewColumn ?? activeTabGroup.viewColumn + (activeTabGroup.tabs.length > 0 ? 1 : 0);
}

function isToolCall(argument: unknown): argument is ToolCall {
  return typeof argument === 'object' && argument !== null && 'kind' in argument;
}
