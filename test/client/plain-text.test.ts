import fc from 'fast-check';
import { marked } from 'marked';
import { expect, it } from 'vitest';
import { codeBlock, escapeIcons, escapeMarkdown } from '../../client/src/plain-text';

const pieces = [
  '[a](command:x)',
  '**',
  '`',
  '```',
  '\\',
  '<b>',
  '# ',
  '- ',
  '1. ',
  'https://a.example',
  '\n',
  '\n    ',
  ' ',
  'é',
];
const markup = fc.array(fc.constantFrom(...pieces)).map((parts) => `a${parts.join('')}`);

it('leaves no markup in a hover', () => {
  const onlyText = (text) => {
    expect(marked.parse(escapeMarkdown(text)).replace(/<\/?p>|<br>/g, '')).not.toContain('<');
  };
  fc.assert(fc.property(markup, onlyText), { seed: 1 });
});

it('keeps any text whole inside one code block', () => {
  const oneBlock = (text) => {
    expect([...marked.lexer(codeBlock(text))]).toMatchObject([{ type: 'code', text }]);
  };
  fc.assert(fc.property(markup, oneBlock), { seed: 1 });
});

it('escapes icons, but not a command substitution that VS Code would show as it is', () => {
  expect(escapeIcons('$(bug) $(sync~spin) $(git rev-parse HEAD)')).toBe(
    '$\u2060(bug) $\u2060(sync~spin) $(git rev-parse HEAD)',
  );
});
