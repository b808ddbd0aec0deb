import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually, fileUri, loadout, open, replace, row, run, visibleReport } from './editor';

const CHECKOUT = 'apps/web/src/checkout.ts';
const MIGRATION = 'packages/db/migrations/0001_orders.sql';

const claudeRow = (label: RegExp) => row('instructions', 'Claude Code', label);

describe('instructions', () => {
  beforeEach(() => run('loadout.instructions.focus'));

  it('changes the tree with the active file', async () => {
    await open(CHECKOUT);
    await eventually(() => {
      assert.equal(claudeRow(/frontend\.md/).tone, undefined);
      assert.equal(claudeRow(/migrations\.md/).tone, 'inactive');
    });
    await open(MIGRATION);
    await eventually(() => {
      assert.equal(claudeRow(/frontend\.md/).tone, 'inactive');
      assert.equal(claudeRow(/migrations\.md/).tone, undefined);
    });
    await eventually(() => assert.match(loadout().status() ?? '', /≈\d/));
  });

  it('keeps the last real file while a report has the focus', async () => {
    await open(MIGRATION);
    await run('loadout.showInstructions');
    await vscode.window.showTextDocument(await eventually(() => visibleReport(/Instructions/)), vscode.ViewColumn.Two);
    await run('loadout.showSkillListing');
    assert.match((await eventually(() => visibleReport(/Skill Listing/))).uri.query, /0001_orders/);
    assert.equal(vscode.window.tabGroups.all.length, 2);
  });

  it('follows an unsaved edit in the merged document, which links to the source', async () => {
    await run('loadout.showInstructions', fileUri(CHECKOUT).toString());
    const report = await eventually(() => visibleReport(/Instructions/));
    assert.match(report.getText(), /Money is an integer[^]*design tokens/);

    const source = await vscode.workspace.openTextDocument(fileUri('AGENTS.md'));
    await replace(source, 'Money is an integer', 'Money is a whole');
    await vscode.window.showTextDocument(report, { viewColumn: vscode.ViewColumn.Two });
    await eventually(() => assert.match(report.getText(), /Money is a whole/));
    assert.doesNotMatch(report.getText(), /Money is an integer/);

    const links = await run<vscode.DocumentLink[]>('vscode.executeLinkProvider', report.uri);
    assert.ok(links.some(({ target }) => target?.path === source.uri.path));
  });

  it('follows an unsaved edit in an imported file of any type', async () => {
    await replace(await open('CLAUDE.md'), '@AGENTS.md', `@${MIGRATION}`);
    const imported = await open(MIGRATION);
    await run('loadout.showInstructions');
    await replace(imported, 'create table orders', 'create table invoices');
    await eventually(() => assert.match(visibleReport(/Instructions/).getText(), /create table invoices/));
  });

  it('says above an instruction file who loads it, and opens the merged text from there', async () => {
    const { uri } = await open('AGENTS.md');
    const [claude] = await eventually(async () => {
      const lenses = await run<vscode.CodeLens[]>('vscode.executeCodeLensProvider', uri);
      assert.match(lenses.map(({ command }) => command?.title).join('\n'), /^Claude Code: imported.*\nCodex: loads/);
      return lenses;
    });
    await run(claude!.command!.command, ...claude!.command!.arguments!);
    await eventually(() => visibleReport(/Instructions/));
  });

  it('sees a file appear in the home folder and go again', async () => {
    await open(CHECKOUT);
    await eventually(() => claudeRow(/frontend\.md/));
    const rules = join(homedir(), '.claude/rules');
    mkdirSync(rules);
    writeFileSync(join(rules, 'personal.md'), 'Write British English.\n');
    await eventually(() => claudeRow(/personal\.md/));
    rmSync(rules, { recursive: true });
    await eventually(() => assert.throws(() => claudeRow(/personal\.md/)));
  });

  it('loads a nested AGENTS.md after Start Here on its row', async () => {
    const nested = () => row('instructions', 'Codex', /web\/AGENTS\.md/);
    await open(CHECKOUT);
    await eventually(() => assert.ok(nested().startHere));
    try {
      await run('loadout.startHere', nested());
      await eventually(() => assert.equal(nested().tone, undefined));
    } finally {
      await run('loadout.startHere', fileUri(''));
    }
    await eventually(() => assert.equal(nested().tone, 'inactive'));
  });
});
