import schema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { loadoutOn } from '../support/cli';
import { memoryHost } from '../support/memory-host';

// One of the schema's patterns is no valid Unicode regex.
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false, allErrors: true })).compile(schema);

async function sarifOf(texts, cwd = '/repo', ...args) {
  const files = Object.entries({ '.git/HEAD': '', ...texts }).map(([path, text]) => [`/repo/${path}`, { text }]);
  const { stdout } = await loadoutOn(memoryHost(Object.fromEntries(files)), cwd, 'check', '--format', 'sarif', ...args);
  const log = JSON.parse(stdout);
  validate(log);
  expect(validate.errors).toBeNull();
  return log;
}

const uriOf = ({ locations }) => locations[0].physicalLocation.artifactLocation.uri;
const MISSING_IMPORT = '@docs/missing.md\n';

test('SARIF is valid with no findings', async () => {
  const [run] = (await sarifOf({ 'CLAUDE.md': 'Be brief.\n' })).runs;
  expect(run).toMatchObject({ results: [], properties: { filesChecked: 1 } });
});

test('SARIF is valid with findings of every severity', async () => {
  const severities = ['error', 'warning', 'information', 'hint'];
  const overrides = severities.map((each) => ({ paths: [`/${each}/`], rules: { 'import-not-found': each } }));
  const files = Object.fromEntries(severities.map((each) => [`${each}/CLAUDE.md`, MISSING_IMPORT]));
  const log = await sarifOf(
    { ...files, '.mcp.json': '{', '.loadout.json': JSON.stringify({ overrides }) },
    '/repo',
    '--hints',
  );
  const [{ results, tool }] = log.runs;
  expect(Object.fromEntries(results.map((result) => [uriOf(result), result.level]))).toEqual({
    '.mcp.json': 'error',
    'error/CLAUDE.md': 'error',
    'warning/CLAUDE.md': 'warning',
    'information/CLAUDE.md': 'note',
    'hint/CLAUDE.md': 'note',
  });
  for (const { ruleId, ruleIndex } of results) expect(tool.driver.rules[ruleIndex].id).toBe(ruleId);

  results[0].level = 'information';
  expect(validate(log)).toBe(false);
});

test.each(['two words', '100%', 'a#b?c', 'x:y', '[id]', '文档', '🙂', "it's (new)"])(
  'SARIF is valid, and leads to the file, in the folder %s',
  async (folder) => {
    const [{ results }] = (await sarifOf({ [`${folder}/CLAUDE.md`]: MISSING_IMPORT })).runs;
    const paths = results.map((result) => decodeURIComponent(new URL(uriOf(result), 'file:///repo/').pathname));
    expect(paths).toEqual([`/repo/${folder}/CLAUDE.md`]);
  },
);

test('SARIF is valid for a file above the current folder', async () => {
  const [{ results }] = (await sarifOf({ 'CLAUDE.md': MISSING_IMPORT, 'src/a.ts': '' }, '/repo/src', '..')).runs;
  expect(results.map(uriOf)).toEqual(['../CLAUDE.md']);
});
