import { expect, it, vi } from 'vitest';
import { oneAtATime } from '../../client/src/one-at-a-time';

it('answers a burst with one more refresh, which starts after the first has ended', async () => {
  const pending: (() => void)[] = [];
  const shown: number[] = [];
  let version = 0;
  const refresh = oneAtATime(async () => {
    const asked = version;
    await new Promise<void>((resolve) => pending.push(resolve));
    shown.push(asked);
  });

  for (let keystrokes = 0; keystrokes < 5; keystrokes++) {
    version++;
    refresh();
  }
  expect(pending).toHaveLength(1);
  pending[0]!();
  await vi.waitFor(() => expect(pending).toHaveLength(2));
  pending[1]!();
  await vi.waitFor(() => expect(shown).toEqual([1, 5]));
  expect(pending).toHaveLength(2);
});
