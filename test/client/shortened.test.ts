import { expect, it } from 'vitest';
import { shortened } from '../../client/src/views/shortened';

it.each([
  ['hook', 'node "${CLAUDE_PROJECT_DIR}/.claude/hooks/guard.mjs" --strict', 'node …/guard.mjs --strict'],
  ['hook', 'https://example.com/hooks/log.php', 'https://example.com/hooks/log.php'],
  [
    'hook',
    '# Format the edited file if it is a source file; then stop; fi',
    '# Format the edited file if it is a sou…',
  ],
  ['file', 'packages/storefront/src/components/checkout/AGENTS.md', 'packages/storefront/…/checkout/AGENTS.md'],
] as const)('keeps what tells a %s apart: %s', (icon, label, shown) => {
  expect(shortened({ label, icon, description: 'project' }).label).toBe(shown);
});
