import { expect, test } from 'vitest';
import { applyEdits } from '../../server/src/syntax/span';
import { findingsIn, workspaceOf } from '../support/fixture';
import { projectWith } from './places';

const findingsOf = (name, text) => findingsIn(workspaceOf(projectWith({ [name]: text })));

test.each([
  ['code fence', '.claude/settings.json', '```json\n{ "model": "opus" }\n```\n'],
  ['code fence', '.codex/config.toml', '```toml\r\nsandbox_mode = "read-only"\r\n```\r\n'],
  ['curly', '.claude/settings.json', '{ “model”: “opus” }\n'],
  ['curly', '.codex/config.toml', 'sandbox_mode = “read-only”\n'],
  ['curly', '.codex/rules/a.rules', 'prefix_rule([“git”])\n'],
  ['no-break', '.claude/settings.json', '{\n\u00A0\u00A0"model": "opus"\n}\n'],
  ['no-break', '.codex/config.toml', 'sandbox_mode =\u00A0"read-only"\n'],
  ['no-break', '.claude/skills/a/SKILL.md', '---\nname: a\ndescription:\u00A0Ships\u00A0it\n---\n'],
  ['carriage return', '.codex/config.toml', '# Mine\rsandbox_mode = "read-only"\r'],
  ['carriage return', '.claude/rules/a.md', '---\rpaths: src/**\r---\rUse tabs.\r'],
])('names and mends the cause (%s) in %s', (cause, name, text) => {
  const findings = findingsOf(name, text);
  expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining(cause)]);
  expect(findingsOf(name, applyEdits(text, findings[0].fixes[0].edits))).toEqual([]);
});

test('a code fence is named in YAML too', () => {
  const fenced = '```yaml\npolicy:\n  allow_implicit_invocation: false\n```\n';
  const files = {
    '.agents/skills/a/SKILL.md': '---\nname: a\ndescription: Ships it\n---\n',
    '.agents/skills/a/agents/openai.yaml': fenced,
  };
  const [{ message, fixes }] = findingsIn(workspaceOf(projectWith(files)));
  expect(message).toContain('code fence');
  expect(applyEdits(fenced, fixes[0].edits)).toBe('policy:\n  allow_implicit_invocation: false\n');
});

test.each([
  ['.mcp.json', '{ "mcpServers": { "a": { "type": "ｈｔｔｐ", "url": "https://example.com" } } }', 'http'],
  ['.codex/config.toml', 'model_reasoning_effort = "ｈｉｇｈ"\n', 'high'],
])('a word in full-width letters is a near miss in %s', (name, text, meant) => {
  expect(findingsOf(name, text).map(({ message }) => message)).toEqual([
    expect.stringContaining(`Did you mean "${meant}"?`),
  ]);
});

test('a no-break space within a value is not blamed for another mistake', () => {
  const [{ message }] = findingsOf('.claude/settings.json', '{\n"language": "a\u00A0b" "model": "opus"\n}');
  expect(message).toContain('comma is missing');
});
