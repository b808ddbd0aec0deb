import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, loadout, open, replace, row, run, visibleReport } from './editor';

const SKILL = '.claude/skills/release-notes/SKILL.md';
const END_OF_DESCRIPTION = 'breaking changes first.';

describe('skills', () => {
  beforeEach(() => run('loadout.skills.focus'));

  it('changes the gutter and the tree when a description goes over budget', async () => {
    const skill = await open(SKILL);
    const within = await eventually(() => {
      const shown = loadout().annotations(skill);
      assert.equal(shown?.gauge?.fate, 'listed');
      assert.match(skill.lineAt(shown.gauge.line).text, /^description:/);
      assert.ok(shown.gauge.fill > 0.9 && shown.gauge.fill <= 1);
      return shown;
    });

    await replace(skill, END_OF_DESCRIPTION, END_OF_DESCRIPTION + ' Mention every author.'.repeat(20));
    await eventually(() => {
      const over = loadout().annotations(skill);
      assert.equal(over?.gauge?.fate, 'name-only');
      assert.ok(over.gauge.fill > 1);
      assert.notEqual(over.gaugeStyle, within.gaugeStyle);
      assert.equal(row('skills', 'Claude Code', 'release-notes').tone, 'warning');
    });
  });

  it('dims the end of a description that is too long', async () => {
    const skill = await open('.agents/skills/triage-issue/SKILL.md');
    await replace(skill, 'Use for new issues.', `${'Use for new issues. '.repeat(60)}The very end`);
    await eventually(() => {
      const { start, end } = loadout().annotations(skill)!.dimmed[0]!.range;
      const dimmed = skill.getText(new vscode.Range(start.line, start.character, end.line, end.character));
      assert.match(dimmed, /The very end$/);
      assert.doesNotMatch(dimmed, /Reproduce/);
    });
  });

  it('shows the listing as it is sent', async () => {
    await open(SKILL);
    await run('loadout.showSkillListing');
    await eventually(() =>
      assert.match(visibleReport(/Skill Listing/).getText(), /^- release-notes: Draft release notes/m),
    );
  });

  it('sorts by cost, and back', async () => {
    const position = (name: string) => JSON.stringify(row('skills', 'Claude Code')).indexOf(`"label":"${name}"`);
    await open(SKILL);
    await run('loadout.sortSkillsByCost');
    await eventually(() => assert.ok(position('deploy') > position('release-notes')));
    await run('loadout.sortSkillsByListing');
    await eventually(() => assert.ok(position('deploy') < position('release-notes')));
  });
});
