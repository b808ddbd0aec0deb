import { expect, test } from 'vitest';
import { applyEdits } from '../../server/src/syntax/span';
import { findingsIn, workspaceOf } from '../support/fixture';

const SETTINGS = '.claude/settings.json';

test.each([
  [SETTINGS, '{ "statusLine": "date" }', '{ "statusLine": { "type": "command", "command": "date" } }'],
  [SETTINGS, '{ "statusLine": { "command": "date" } }', '{ "statusLine": { "type": "command", "command": "date" } }'],
  [SETTINGS, '{ "disableAutoMode": true }', '{ "disableAutoMode": "disable" }'],
  [SETTINGS, '{ "model": null, "verbose": true }', '{ "verbose": true }'],
  [
    SETTINGS,
    '{ "hooks": { "PreToolUse": [{ "matcher": ["Edit", "Write"], "hooks": [] }] } }',
    '{ "hooks": { "PreToolUse": [{ "matcher": "Edit|Write", "hooks": [] }] } }',
  ],
  [
    '.claude-plugin/plugin.json',
    '{ "name": "kit", "author": "Ada" }',
    '{ "name": "kit", "author": { "name": "Ada" } }',
  ],
  [
    '.mcp.json',
    '{ "mcpServers": { "docs": { "command": ["npx", "docs"] } } }',
    '{ "mcpServers": { "docs": { "command": "npx", "args": ["docs"] } } }',
  ],
  ['.codex/hooks.json', '{ "$schema": "x", "hooks": {} }', '{ "hooks": {} }'],
  ['.codex/config.toml', 'model = gpt-5.5 # fast', 'model = "gpt-5.5" # fast'],
  ['.codex/config.toml', 'model_context_window = 2e5', 'model_context_window = 200000'],
])('%s: a quick fix mends %s', (path, before, after) => {
  const fixes = findingsIn(workspaceOf(`//- ${path}\n${before}`)).flatMap((finding) => finding.fixes ?? []);
  expect(fixes.map(({ edits }) => applyEdits(before, edits))).toEqual([after]);
});
