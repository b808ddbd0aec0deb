import { describe, expect, it } from 'vitest';
import { shownInEditor, shownInTerminal, sightings } from './everything-shown';
import { DESCRIBED_FILES, type Planter, plantedTexts, PROJECT } from './planting';

/** Written for the model to read, and shown as it is sent. */
const PROSE = /^(?:name|description|when_to_use|claudeMd|(?:developer_)?instructions)$/;
/** A file or a model goes by its name. */
const NAME = /(?:file|paths?|dir|directory|_json|model)$/i;
/** Keys that hold a secret whatever their schema says. */
const HOLDS_SECRETS =
  /^(?:env|set|(?:http_)?headers|query_params|pluginConfigs|\w*(?:_token|_?secret|password|api_?key))$/i;

let planted = 0;
const secret = () => `hunter${++planted}x`;

/** Any text may be a command or an address. */
const inCommand = () => `deploy --token ${secret()}`;
const inUrl = () => `https://me:${secret()}@example.com/mcp?k=${secret()}`;

function planter(carrier: () => string, spoil?: Planter['spoil']): Planter {
  const holdsSecret = (keys, isSecret) => isSecret || keys.some((key) => HOLDS_SECRETS.test(key));
  return {
    text: (keys, isSecret) =>
      holdsSecret(keys, isSecret) ? secret() : PROSE.test(keys.at(-1)) || NAME.test(keys.at(-1)) ? 'helper' : carrier(),
    spoil: spoil && ((value, keys, isSecret) => spoil(value, keys, holdsSecret(keys, isSecret))),
  };
}

const PLANTERS = {
  'in commands': planter(inCommand),
  'in addresses': planter(inUrl),
  'of the wrong type': planter(inCommand, (value, keys, isSecret) => {
    if (typeof value === 'string') return PROSE.test(keys.at(-1)) ? value : [value];
    return isSecret ? `KEY=${secret()}` : typeof value === 'object' ? value : inUrl();
  }),
};

// An output style holds prose alone.
describe.each(DESCRIBED_FILES.filter((path) => !path.includes('/output-styles/')))('%s', (path) => {
  it.each(Object.keys(PLANTERS))('shows no secret %s', { timeout: 120_000 }, async (name) => {
    const texts = plantedTexts(path, PLANTERS[name]);
    const found = [];
    for (const text of texts) {
      const files = { ...PROJECT, [path]: text };
      const shown = [...(await shownInEditor(files, [path], { at: /hunter/g })), ...(await shownInTerminal(files))];
      found.push(...sightings(shown, /hunter\d+x?/));
    }
    expect(texts.join('')).toContain('hunter');
    expect(found).toEqual([]);
  });
});
