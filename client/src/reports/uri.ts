import * as vscode from 'vscode';
import type { ReportParams } from '../../../server/src/protocol';

export const REPORT_SCHEME = 'loadout';

/** The address holds the whole request, so a report comes back after a reload. Its path is the tab's title. */
export function reportUri(title: string, params: ReportParams): vscode.Uri {
  return vscode.Uri.from({ scheme: REPORT_SCHEME, path: `/${title}.md`, query: JSON.stringify(params) });
}

export function reportParams(uri: vscode.Uri): ReportParams {
  return JSON.parse(uri.query) as ReportParams;
}
