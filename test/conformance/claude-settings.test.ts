import { testVerdicts } from './verdicts';

testVerdicts('claude', /^(settings|rule|style)-/);
