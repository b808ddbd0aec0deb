import { describe } from 'vitest';
import { testRuleExamples } from '../support/rule-suite';

for (const [file, { examples }] of Object.entries(import.meta.glob('./*.examples.ts', { eager: true }))) {
  describe(file, () => testRuleExamples(examples));
}
