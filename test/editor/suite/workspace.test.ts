import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually, fileUri, loadout, open, row, run } from './editor';

describe('the workspace', () => {
  beforeEach(() => run('loadout.instructions.focus'));

  it('answers for a file of another project by that project', async () => {
    const project = join(homedir(), 'other project');
    mkdirSync(join(project, '.git'), { recursive: true });
    writeFileSync(join(project, 'CLAUDE.local.md'), 'Mine alone.\n');
    await vscode.window.showTextDocument(vscode.Uri.file(join(project, 'CLAUDE.local.md')));
    await eventually(() => {
      row('instructions', 'Claude Code', 'At start', 'CLAUDE.local.md');
      assert.throws(() => row('instructions', 'AGENTS.md'));
    });
  });

  it('follows an editor that is not for text', async () => {
    await open('apps/api/src/orders.ts');
    await eventually(() => assert.equal(row('instructions', /frontend\.md/).tone, 'inactive'));
    const image = fileUri('apps/web/logo.png');
    copyFileSync(join(__dirname, '../media/icon.png'), image.fsPath);
    await run('vscode.open', image);
    await eventually(() => assert.equal(row('instructions', /frontend\.md/).tone, undefined));
  });

  it('shows only the agents that the setting names', async () => {
    const showAgents = async (agents: string[] | undefined, titles: string[]) => {
      await vscode.workspace.getConfiguration('loadout').update('agents', agents, vscode.ConfigurationTarget.Global);
      await eventually(() =>
        assert.deepEqual(
          loadout()
            .rows('instructions')
            .map(({ label }) => label),
          titles,
        ),
      );
    };
    await showAgents(['codex'], ['Codex']);
    await showAgents(undefined, ['Claude Code', 'Codex']);
  });
});
