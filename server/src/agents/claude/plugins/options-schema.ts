// The values that a plugin asks its user for.
import type { ParsedFile } from '../../../model/agent-file';
import type { Problem } from '../../../model/finding';
import { boolean, either, list, mapOf, number, oneOf, record, text } from '../../../schema/forms';
import type { Consequence, MapSchema, Place } from '../../../schema/schema';
import { booleanAt, entryOf, type MapNode, nodeAt, stringAt, stringsAt } from '../../../syntax/tree';
import { violation } from '../../shared/mistakes';

const option = record(
  {
    type: oneOf(['string', 'number', 'boolean', 'directory', 'file'], 'What kind of value is asked for.'),
    title: text('The label in the dialog.'),
    description: text('The help text in the dialog.'),
    sensitive: boolean('Hides the input, and keeps the value in secure storage instead of the settings.'),
    required: boolean('Whether the user must give a value.'),
    default: either([text(), number(), boolean(), list(text())], 'The value if the user gives none.', { secret: true }),
    multiple: boolean('Lets a `string` option take several values.'),
    min: number('The least value of a `number` option.'),
    max: number('The greatest value of a `number` option.'),
    options: list(text(), 'The choices of a `string` option. It then needs a `default` among them, or `required`.'),
  },
  'An option. Servers and hooks get it as `${user_config.NAME}`.',
  {
    required: ['type', 'title', 'description'],
    foreignKeys: { enum: { reason: 'the choices of an option go in "options"', renameTo: 'options' } },
    check: checkChoices,
    example: { type: 'string', title: '${1:Title}', description: '${2:What to enter}' },
  },
);

/** (plugin-user-config, plugin-user-config-unknown-key) */
export function userConfigSchema(loss: Consequence): MapSchema {
  return mapOf(option, 'Values that Claude Code asks the user for when the plugin is enabled.', {
    onUnknownKey: loss,
    check: ({ entries }, file, place) =>
      entries
        .filter(({ key }) => !/^[A-Za-z_]\w*$/.test(key.value))
        .map(({ key }) => {
          const reason = "an option's name must be of letters, digits and underscores, and not start with a digit.";
          return violation(file, place, { span: key, reason });
        }),
  });
}

function checkChoices(node: MapNode, file: ParsedFile, place: Place): Problem[] {
  const choices = entryOf(node, 'options');
  if (choices?.value.kind !== 'list') return [];
  if (stringAt(node, 'type') !== 'string' || booleanAt(node, 'multiple') || booleanAt(node, 'sensitive')) {
    const reason = '"options" is only for a "string" option that is neither "multiple" nor "sensitive".';
    return [violation(file, place, { span: choices.key, reason })];
  }
  const fallback = nodeAt(node, 'default');
  if (
    fallback ? stringsAt(choices.value).some(({ value }) => value === stringAt(fallback)) : booleanAt(node, 'required')
  )
    return [];
  const reason = fallback
    ? '"default" must be one of the "options".'
    : '"options" needs a "default", or "required": true.';
  return [violation(file, place, { span: fallback ?? choices.key, reason })];
}
