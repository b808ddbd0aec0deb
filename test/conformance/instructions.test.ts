import { describe, expect } from 'vitest';
import { claudeComparison, codexComparison } from './instructions';
import { recordedCases, testCases } from './recorded';

const casesOf = (agent) => [...recordedCases(`${agent}-instructions`), ...recordedCases(`${agent}-instructions-more`)];

function agrees(compare) {
  return (recorded) => {
    const [ours, observed] = compare(recorded);
    expect(ours, recorded.about).toEqual(observed);
  };
}

describe('Claude Code', () => testCases(casesOf('claude'), agrees(claudeComparison)));

describe('Codex', () =>
  testCases(casesOf('codex'), agrees(codexComparison), {
    'symlinked-cd-flag': 'a launch has no --cd flag',
    'layers-managed': 'a launch has no --config flag',
  }));
