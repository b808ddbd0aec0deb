import * as vscode from 'vscode';
import type { RowsParams, ViewName } from '../../../server/src/protocol';
import type { ActiveFile } from '../active-file';
import type { Server } from '../server';
import { RowTree } from './row-tree';
import { rowToneDecorations } from './tree-item';

type Sort = NonNullable<RowsParams['sort']>;

const SORT_KEY = 'loadout.skillSort';

export function registerViews(
  context: vscode.ExtensionContext,
  server: Server,
  activeFile: ActiveFile,
): Record<ViewName, RowTree> {
  const sort = (): Sort => context.workspaceState.get<Sort>(SORT_KEY, 'listing');
  const trees = {
    instructions: new RowTree('instructions', server, activeFile),
    skills: new RowTree('skills', server, activeFile, sort),
    setup: new RowTree('setup', server, activeFile),
  };
  const publishSort = (): void => void vscode.commands.executeCommand('setContext', SORT_KEY, sort());
  const sortBy = async (order: Sort): Promise<void> => {
    await context.workspaceState.update(SORT_KEY, order);
    publishSort();
    trees.skills.refresh();
  };

  publishSort();
  context.subscriptions.push(
    ...Object.values(trees),
    vscode.window.registerFileDecorationProvider(rowToneDecorations),
    vscode.commands.registerCommand('loadout.sortSkillsByCost', () => sortBy('cost')),
    vscode.commands.registerCommand('loadout.sortSkillsByListing', () => sortBy('listing')),
  );
  return trees;
}
