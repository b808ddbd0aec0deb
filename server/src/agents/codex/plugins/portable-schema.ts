// A root plugin.json in the Agent Plugins format (plugin-portable-author, plugin-portable-version).
import { OWN_KEY } from '../../../schema/consequences';
import { anything, list, oneOf, record, text } from '../../../schema/forms';
import type { MapSchema } from '../../../schema/schema';
import { parentOf } from '../../../workspace/paths';
import { checkParsable } from '../strict-json';
import { CANNOT_INSTALL, listedNameProblems } from './manifest-schema';
import { PORTABLE_SCHEMA } from './plugin';

export const portableSchema: MapSchema = record(
  {
    $schema: oneOf([PORTABLE_SCHEMA], 'The version of the format.'),
    name: text("The plugin's id, and the prefix of its skills. It must equal the name in the marketplace.", {
      check: (node, file) => listedNameProblems(node, file, parentOf(file.path)),
      requires: (value) =>
        /^[a-z0-9.-]+$/.test(value) ? undefined : 'of lower-case ASCII letters, digits, "." and "-"',
    }),
    version: text("The plugin's version."),
    description: text('What the plugin does.'),
    author: record(
      { name: text('Their name.'), email: text('Their address.'), url: text('Their home page.') },
      'Who made the plugin.',
      { onUnknownKey: CANNOT_INSTALL, example: { name: '${1:Name}' } },
    ),
    homepage: text("The URL of the plugin's documentation."),
    repository: text("The URL of the plugin's source."),
    license: text('An SPDX identifier.'),
    keywords: list(text(), 'Words to find the plugin by.'),
    extensions: anything('Settings for single agents.', { secret: true }),
  },
  'A manifest in the Agent Plugins format. Its skills are in `skills/`, and its servers in `mcp.json`.',
  { required: ['name'], onInvalid: CANNOT_INSTALL, onUnknownKey: OWN_KEY, check: checkParsable },
);
