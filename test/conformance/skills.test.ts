import { describe } from 'vitest';
import { testVerdicts } from './verdicts';

describe('Claude Code', () => testVerdicts('claude', /^(skill|command|agent)-/));
describe('Codex', () => testVerdicts('codex', /^skill-/));
