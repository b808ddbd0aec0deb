import * as vscode from 'vscode';
import type { Row, RowAction, RowIcon } from '../../../server/src/protocol';
import { shortened } from './shortened';

// Not `file` or `folder`: for those two, VS Code draws the file icon theme's instead.
const ICONS: Record<RowIcon, string> = {
  agent: 'hubot',
  folder: 'folder-opened',
  model: 'chip',
  profile: 'account',
  trust: 'shield',
  group: 'layers',
  file: 'markdown',
  import: 'mention',
  'path-rule': 'filter',
  memory: 'history',
  skill: 'book',
  hook: 'zap',
  allow: 'check',
  ask: 'question',
  deny: 'circle-slash',
  'mcp-server': 'plug',
  subagent: 'person',
  plugin: 'extensions',
  setting: 'settings-gear',
  notice: 'info',
  advice: 'lightbulb',
  refusal: 'error',
};

const TONE_SCHEME = 'loadout-row';
const TONE_COLORS = { warning: 'loadout.warningForeground', inactive: 'list.deemphasizedForeground' };

/** A tree item has no colour of its own. It takes that of its resource, so a row's resource is its tone. */
export const rowToneDecorations: vscode.FileDecorationProvider = {
  provideFileDecoration: (uri) =>
    uri.scheme === TONE_SCHEME ? { color: new vscode.ThemeColor(uri.query) } : undefined,
};

export function toTreeItem(row: Row): vscode.TreeItem {
  const color = row.tone && TONE_COLORS[row.tone];
  const summary = [row.label, row.description].filter(Boolean).join(': ');
  return {
    id: row.id,
    ...shortened(row),
    // A narrow side bar cuts the description off.
    tooltip: row.tooltip ?? summary,
    accessibilityInformation: { label: [summary, row.tone].filter(Boolean).join(', ') },
    iconPath: new vscode.ThemeIcon(ICONS[row.icon], color ? new vscode.ThemeColor(color) : undefined),
    resourceUri: color ? vscode.Uri.from({ scheme: TONE_SCHEME, path: '/', query: color }) : undefined,
    collapsibleState: collapsibleState(row),
    contextValue: contextValue(row),
    command: row.action && toCommand(row.action),
  };
}

/** Decides the row's buttons. A row offers the choices that are folded under it, so that each takes one click. */
function contextValue({ startHere, children = [] }: Row): string {
  const choices = children.flatMap(({ action }) => (action && action.kind !== 'open' ? action.kind : []));
  return startHere === undefined ? choices.join(' ') : 'start-here';
}

function collapsibleState(row: Row): vscode.TreeItemCollapsibleState {
  if (!row.hasChildren && !row.children?.length) return vscode.TreeItemCollapsibleState.None;
  return row.expanded ? vscode.TreeItemCollapsibleState.Expanded : vscode.TreeItemCollapsibleState.Collapsed;
}

function toCommand(action: RowAction): vscode.Command {
  switch (action.kind) {
    case 'open': {
      const selection = new vscode.Range(action.line, 0, action.line, 0);
      return { title: 'Open', command: 'vscode.open', arguments: [vscode.Uri.file(action.path), { selection }] };
    }
    case 'pick-folder':
      return { title: 'Change Start Folder', command: 'loadout.pickStartFolder' };
    case 'pick-model':
      return { title: 'Change Model', command: 'loadout.pickModel', arguments: [action.agent] };
    case 'pick-profile':
      return { title: 'Change Profile', command: 'loadout.pickProfile', arguments: [action.agent] };
  }
}
