import { describe, expect } from 'vitest';
import { settingsLayers } from '../../server/src/agents/claude/settings/layers';
import { recordedCases, sessionOfCase, testCases } from './recorded';

const more = recordedCases('claude-settings-more');

describe('a file applies exactly if its control hook fired', () => {
  const cases = [...recordedCases('claude-validation'), ...more].filter(
    ({ name, files, subject }) =>
      name.startsWith('settings-') && name !== 'settings-duplicate-key' && files[subject].includes('control'),
  );
  testCases(cases, (recorded) => {
    const applies = settingsLayers(sessionOfCase(recorded)).some(({ path }) => path === recorded.subject);
    expect(applies, recorded.about).toBe(recorded.observed.fired?.includes('FIRED_control') ?? false);
  });
});
