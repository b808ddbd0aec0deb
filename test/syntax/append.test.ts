import fc from 'fast-check';
import { parse, stringify } from 'smol-toml';
import { expect, test } from 'vitest';
import { append } from '../../server/src/syntax/append';
import { parseJson } from '../../server/src/syntax/json';
import { applyEdits } from '../../server/src/syntax/span';
import { parseToml } from '../../server/src/syntax/toml';

const item = fc.record({ name: fc.string() });
const optional = (fields) => fc.record(fields, { requiredKeys: [] });
const data = optional({
  first: fc.string(),
  hooks: optional({ Stop: fc.array(item), Other: fc.array(item) }),
  last: item,
});

test.each([
  ['JSON', parseJson, JSON.parse, (value, indent) => JSON.stringify(value, null, indent)],
  ['TOML', parseToml, parse, (value) => stringify(value)],
])('an item is added to %s last, by a pure insertion', (_, parseTree, read, write) => {
  const layout = [fc.constantFrom('', '\t', '    '), fc.constantFrom('\n', '\r\n')];
  const property = fc.property(data, item, ...layout, (before, value, indent, lineEnd) => {
    const text = `${write(before, indent)}\n`.replaceAll('\n', lineEnd);
    const edit = append(parseTree(text), { keys: ['hooks', 'Stop'], value, asItem: true });
    const after = applyEdits(text, [edit]);
    expect(edit.end).toBe(edit.start);
    expect(after.replaceAll(lineEnd, '')).not.toMatch(/[\r\n]/);
    expect(read(after)).toEqual({
      ...before,
      hooks: { ...before.hooks, Stop: [...(before.hooks?.Stop ?? []), value] },
    });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a value of another kind leaves no place', () => {
  expect(append(parseJson('{"hooks": []}'), { keys: ['hooks', 'Stop'], value: 1, asItem: true })).toBeUndefined();
});
