import assert from 'node:assert/strict';
import { eventually, findings, loadout, open, replace, row, run } from './editor';

describe('recovery', () => {
  const stops = {
    'is killed': () => process.kill(loadout().serverProcessId()!, 'SIGKILL'),
    'is restarted': () => run('loadout.restart'),
  };
  for (const [how, stop] of Object.entries(stops)) {
    it(`answers again, unsaved edits included, after the server ${how}`, async () => {
      await run('loadout.instructions.focus');
      const instructions = await open('CLAUDE.md');
      await replace(instructions, 'Plan first', '@docs/missing.md Plan first');
      await eventually(() => assert.equal(findings(instructions.uri).length, 1));
      const before = loadout().serverProcessId();

      await stop();
      await eventually(() => assert.notEqual(loadout().serverProcessId() ?? before, before));
      await replace(instructions, 'missing', 'payments');
      await eventually(() => {
        assert.equal(row('instructions', 'Claude Code', /payments\.md/).tone, undefined);
        assert.deepEqual(findings(instructions.uri), []);
      });
    });
  }
});
